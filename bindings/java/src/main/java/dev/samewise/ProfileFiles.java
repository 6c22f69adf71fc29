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

/** A profile's files: how they are read from a folder, and how they are sent. */
final class ProfileFiles {
    private static final Document EMPTY = Document.of("");

    private ProfileFiles() {}

    static Map<String, Document> read(Path folder) throws IOException {
        Map<String, Document> files = new LinkedHashMap<>();
        list(folder, "", 0, files);
        if (files.containsKey("vectors/")) {
            list(folder.resolve("vectors"), "vectors/", 1, files);
        }
        return files;
    }

    static Map<String, Document> read(Path folder, Path shared) throws IOException {
        Map<String, Document> files = read(folder);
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
