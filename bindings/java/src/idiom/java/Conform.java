// `npm run generate` copies these members into the generated Conform.
import java.io.IOException;
import java.util.LinkedHashMap;

class Conform {
    /** A suite, and where its fixtures are. */
    public static final class Suite extends Params {
        /** A suite without fixtures. */
        public Suite(Document document) {
            document.params().forEach(this::set);
        }

        /** A suite's file, with the {@code fixtures} folder beside it. */
        public static Suite read(Path file) throws IOException {
            return new Suite(Document.read(file)).fixturesDir(file.resolveSibling("fixtures"));
        }

        /** The folder in which the cases' fixtures are. */
        public Suite fixturesDir(Path folder) {
            set("fixturesDir", folder.toAbsolutePath().normalize());
            return this;
        }

        /** Whether it was only found in a folder, and so is left out if it is something other than a suite. */
        public Suite found(boolean found) {
            set("found", found);
            return this;
        }
    }

    class CompareOptions {
        /**
         * Adds one tolerance.
         *
         * @param path a pattern, such as {@code pages[*].width}; call this again for another
         * @param abs may be null, as may {@code rel}
         */
        public CompareOptions tolerance(String path, Number abs, Number rel) {
            Map<Object, Object> all = new LinkedHashMap<>((Map<?, ?>) copy().getOrDefault("tolerances", Map.of()));
            all.put(path, new Tolerance(abs, rel));
            set("tolerances", all);
            return this;
        }
    }
}
