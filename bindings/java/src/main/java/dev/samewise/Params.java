package dev.samewise;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the classes of optional parameters share. A null value takes a parameter back. */
abstract class Params {
    private final Map<String, Object> values = new LinkedHashMap<>();

    /** Names and values in turn. Unlike {@code Map.of} it keeps their order, and lets the core judge a null. */
    static Map<String, Object> of(Object... namesAndValues) {
        Map<String, Object> params = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            params.put((String) namesAndValues[index], namesAndValues[index + 1]);
        }
        return params;
    }

    /** A path as the core takes it: absolute, and with {@code /} between its parts. */
    static String pathOf(Path path) {
        return path == null
                ? null
                : path.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/');
    }

    final void set(String name, Object value) {
        if (value == null) {
            values.remove(name);
        } else {
            values.put(name, value);
        }
    }

    final Map<String, Object> copy() {
        return new LinkedHashMap<>(values);
    }
}
