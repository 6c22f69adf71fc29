// `npm run generate` copies these members into the generated Behavior.
import java.io.IOException;
import java.util.Objects;

class Behavior {
    /**
     * Reads a bundle's folder, and those that {@code locate} names with it. Folders and files that are not YAML are listed as empty,
     * so that lint can report strays. Names that start with a dot are left out, and links are followed.
     */
    public static Map<String, Document> readProfile(Path folder) throws IOException {
        return ProfileFiles.read(folder, null);
    }

    /** Reads a bundle's folder, and the folder that holds the shared vector sets, one folder each. */
    public static Map<String, Document> readProfile(Path folder, Path shared) throws IOException {
        return ProfileFiles.read(folder, Objects.requireNonNull(shared, "shared"));
    }

    /** The files of the profile that ships under this name: {@code "token"}. */
    public static Map<String, Document> readProfile(String name) {
        Map<String, Document> files = ProfileFiles.shipped(name);
        if (files.isEmpty()) {
            throw new IllegalArgumentException("No profile ships under the name " + name + ". Give a folder as a Path");
        }
        return files;
    }
}
