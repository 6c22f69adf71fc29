package dev.samewise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The {@code behavior.*} methods.
 *
 * <p>A profile's {@code files} are keyed by their paths inside the bundle, with {@code /} between the parts. Each is a
 * String, a {@code byte[]} or a {@link Document}. {@link #readProfile(Path)} makes such a map.
 */
public final class Behavior {
    /** The optional parameters of {@code lint}. */
    public static final class LintOptions extends Params {
        /** No option is set. */
        public LintOptions() {}

        /** The absolute path of the bundle's folder, or just its name. That of a released bundle is its version. */
        public LintOptions folder(String folder) {
            set("folder", folder);
            return this;
        }
    }

    /** The optional parameters of {@code judge}. */
    public static final class JudgeOptions extends Params {
        /** No option is set. */
        public JudgeOptions() {}

        /** The id of a vector, which supplies what the observation leaves out and adds its own expectations. */
        public JudgeOptions vector(String id) {
            set("vector", id);
            return this;
        }

        /** The ids of rules to judge without, as if the profile lacked them. */
        public JudgeOptions ignore(List<String> ids) {
            set("ignore", ids);
            return this;
        }
    }

    /** {@code ERROR}: something could not be evaluated. {@code UNEXERCISED}: the rule, or every rule, did not apply. */
    public enum RuleStatus implements RecordType.Lowercase {
        PASS,
        FAIL,
        ERROR,
        UNEXERCISED
    }

    /** {@code WARN} is a broken invariant of severity warning. */
    public enum CheckStatus implements RecordType.Lowercase {
        PASS,
        FAIL,
        WARN,
        ERROR
    }

    /**
     * The result of {@code lint}.
     *
     * @param omitted how many findings there were beyond those listed
     */
    public record LintResult(boolean ok, List<Diagnostic> diagnostics, int omitted) {}

    /** How one rule fared. */
    public record Rule(String id, RuleStatus status) {}

    /**
     * One thing that was checked.
     *
     * @param rule the id of the rule that it belongs to; the first, if several rules demand it
     * @param expected what was demanded, in words, where the check does not hold
     * @param observed what was seen instead
     */
    public record Check(String id, CheckStatus status, String message, String rule, String expected, String observed) {}

    /**
     * The result of {@code judge}.
     *
     * @param verdict the first of {@code FAIL}, {@code ERROR}, {@code UNEXERCISED} and {@code PASS} that fits
     * @param message why no rule applied, if the verdict is {@code UNEXERCISED}
     * @param rules every rule that is not ignored, in the order of behavior.yaml
     * @param omitted how many checks there were beyond those listed; the verdict covers them too
     */
    public record JudgeResult(RuleStatus verdict, String message, List<Rule> rules, List<Check> checks, int omitted) {}

    private static final Document EMPTY = Document.of("");

    private final Caller caller;

    Behavior(Caller caller) {
        this.caller = caller;
    }

    /** Checks a lone behavior.yaml, or a whole bundle with its vectors and any shared sets. */
    public LintResult lint(Map<String, ?> files) {
        return lint(files, new LintOptions());
    }

    /** Checks a profile, and the name of its folder. */
    public LintResult lint(Map<String, ?> files, LintOptions options) {
        return caller.call("behavior.lint", options.with("files", documents(files)), LintResult.class);
    }

    /** Judges one call. For many, {@link Samewise#profile(Map)} reads the files only once. */
    public JudgeResult judge(Map<String, ?> files, Observation observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, with a vector or without some rules. */
    public JudgeResult judge(Map<String, ?> files, Observation observation, JudgeOptions options) {
        return judgeWith(files, options.with("observation", observation));
    }

    /** Judges one call that is recorded in a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, Document observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call that is recorded in a document, with a vector or without some rules. */
    public JudgeResult judge(Map<String, ?> files, Document observation, JudgeOptions options) {
        return judgeWith(files, options.with(observation));
    }

    private JudgeResult judgeWith(Map<String, ?> files, Map<String, Object> params) {
        params.put("files", documents(files));
        return caller.call("behavior.judge", params, JudgeResult.class);
    }

    /**
     * Reads a bundle's folder, with its {@code vectors}. Folders and files that are not YAML are listed as empty,
     * so that lint can report strays. Names that start with a dot are left out, and links are followed.
     */
    public static Map<String, Document> readProfile(Path folder) throws IOException {
        Map<String, Document> files = new LinkedHashMap<>();
        list(folder, "", 0, files);
        if (files.containsKey("vectors/")) {
            list(folder.resolve("vectors"), "vectors/", 1, files);
        }
        return files;
    }

    /** Reads a bundle's folder, and the folder that holds the shared vector sets, one folder each. */
    public static Map<String, Document> readProfile(Path folder, Path shared) throws IOException {
        Map<String, Document> files = readProfile(folder);
        list(shared, "shared/", 2, files);
        return files;
    }

    /** Goes {@code depth} levels of folders further down. */
    private static void list(Path folder, String prefix, int depth, Map<String, Document> files) throws IOException {
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            entries = listing.sorted(Comparator.comparing(Path::toString)).toList();
        }
        for (Path entry : entries) {
            String name = entry.getFileName().toString();
            if (name.startsWith(".")) {
                continue;
            }
            if (Files.isDirectory(entry)) {
                files.put(prefix + name + "/", EMPTY);
                if (depth > 0) {
                    list(entry, prefix + name + "/", depth - 1, files);
                }
            } else {
                files.put(
                        prefix + name, name.endsWith(".yaml") || name.endsWith(".yml") ? Document.read(entry) : EMPTY);
            }
        }
    }

    /** The files as the core takes them. A file's key is its name. */
    static Map<String, Object> documents(Map<String, ?> files) {
        Map<String, Object> documents = new LinkedHashMap<>(Objects.requireNonNull(files, "files"));
        documents.replaceAll((path, file) -> {
            if (file instanceof byte[] bytes) {
                return Document.of(bytes);
            }
            return file instanceof Document document ? document.named(null) : file;
        });
        return documents;
    }
}
