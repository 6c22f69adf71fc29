package dev.samewise;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A profile's files: how they are read from a folder, and how they are sent. */
final class ProfileFiles {
    private static final Document EMPTY = Document.of("");

    private ProfileFiles() {}

    /** Reads the folders that the core names. {@code shared} may be null. */
    static Map<String, Document> read(Path folder, Path shared) throws IOException {
        Path root = folder.toAbsolutePath().normalize();
        Behavior.LocateOptions options = new Behavior.LocateOptions();
        if (shared != null) {
            options.shared(shared.toAbsolutePath().toString());
        }
        Map<String, Document> files = new LinkedHashMap<>();
        for (Behavior.BundlePart part :
                Locator.BEHAVIOR.locate(root.toString(), options).folders()) {
            Path path = root.resolve(part.path()).normalize();
            if (part.required() || Files.isDirectory(path)) {
                list(path, part.prefix(), part.depth(), files);
            }
        }
        return files;
    }

    /** Reading a folder is static, so it has an instance of its own, made when it is first needed. */
    private static final class Locator {
        static final Behavior BEHAVIOR = Samewise.create().behavior();
    }

    /** The profile that ships under this name; empty if none does. A jar's folders cannot be listed, hence the index. */
    static Map<String, Document> shipped(String name) {
        String prefix = Objects.requireNonNull(name, "name") + "/";
        Map<String, Document> files = new LinkedHashMap<>();
        for (String path : new String(Engine.resource("profiles/index.txt"), StandardCharsets.UTF_8)
                .lines()
                .toList()) {
            if (path.startsWith(prefix)) {
                files.put(path.substring(prefix.length()), Document.of(Engine.resource("profiles/" + path)));
            }
        }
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
            } else if (!name.endsWith(".yaml") && !name.endsWith(".yml")) {
                files.put(prefix + name, EMPTY);
            } else if (Files.exists(entry) && !Files.isRegularFile(entry)) { // Reading a pipe might never end.
                throw new IOException(entry + " is a pipe or a device");
            } else {
                files.put(prefix + name, Document.read(entry));
            }
        }
    }

    /** A name that no profile ships under goes as it is, for the core to refuse. */
    static Object documents(String name) {
        Map<String, Document> files = shipped(name);
        return files.isEmpty() ? name : documents(files);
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
