// `npm run generate` copies these members into the generated Behavior.
import java.io.IOException;

class Behavior {
    /**
     * Reads a bundle's folder, with its {@code vectors}. Folders and files that are not YAML are listed as empty,
     * so that lint can report strays. Names that start with a dot are left out, and links are followed.
     */
    public static Map<String, Document> readProfile(Path folder) throws IOException {
        return ProfileFiles.read(folder);
    }

    /** Reads a bundle's folder, and the folder that holds the shared vector sets, one folder each. */
    public static Map<String, Document> readProfile(Path folder, Path shared) throws IOException {
        return ProfileFiles.read(folder, shared);
    }
}
