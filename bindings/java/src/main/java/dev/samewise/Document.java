package dev.samewise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** A file's content, and optionally its name. It is immutable. */
public final class Document {
    private final Object content;
    private final String name;

    private Document(Object content, String name) {
        this.content = content;
        this.name = name;
    }

    /** A document that is already text. */
    public static Document of(String text) {
        return new Document(Objects.requireNonNull(text, "text"), null);
    }

    /** A document in UTF-8, or in UTF-16 with a byte-order mark. The core works out which. */
    public static Document of(byte[] bytes) {
        return new Document(JvmLimits.within(Objects.requireNonNull(bytes, "bytes")::clone), null);
    }

    /** The bytes of a file, named by its path. */
    public static Document read(Path file) throws IOException {
        return new Document(Files.readAllBytes(file), file.toString());
    }

    /** This document under a name. Diagnostics carry it as {@code file}, and its extension tells JSON from YAML. */
    public Document named(String name) {
        return new Document(content, name);
    }

    Map<String, Object> params() {
        String key = content instanceof String ? "text" : "base64";
        return name == null ? Map.of(key, content) : Map.of(key, content, "name", name);
    }
}
