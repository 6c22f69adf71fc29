package dev.samewise;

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

    /** These parameters and a required one, which stays even if it is null, for the core to judge. */
    final Map<String, Object> with(String name, Object value) {
        Map<String, Object> params = copy();
        params.put(name, value);
        return params;
    }

    final Map<String, Object> with(Document document) {
        Map<String, Object> params = copy();
        params.putAll(document.params());
        return params;
    }
}
