package dev.samewise;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Jackson's annotations on a class, or on a property's getter and field. They go by name, and need no dependency. */
final class Annotations {
    /** These change what Jackson writes, in ways that only Jackson can follow. */
    private static final List<String> UNFOLLOWED = List.of(
            "JsonAutoDetect",
            "JsonBackReference",
            "JsonFilter",
            "JsonFormat",
            "JsonIdentityInfo",
            "JsonIncludeProperties",
            "JsonNaming",
            "JsonRawValue",
            "JsonSerialize",
            "JsonTypeInfo",
            "JsonUnwrapped");

    private final Map<String, Annotation> byName = new HashMap<>();

    /** Of two that have one name, the first counts. */
    Annotations(Collection<? extends AnnotatedElement> elements) {
        for (AnnotatedElement element : elements) {
            for (Annotation annotation : element.getAnnotations()) {
                if (annotation.annotationType().getName().contains(".jackson.")) {
                    byName.putIfAbsent(annotation.annotationType().getSimpleName(), annotation);
                }
            }
        }
    }

    boolean has(String name) {
        return byName.containsKey(name) && !Boolean.FALSE.equals(get(name, "value", null));
    }

    /** An annotation's element, or {@code otherwise} if the annotation or the element is missing or empty. */
    Object get(String name, String element, Object otherwise) {
        Annotation annotation = byName.get(name);
        try {
            Object value = annotation == null
                    ? ""
                    : annotation.annotationType().getMethod(element).invoke(annotation);
            return value.equals("") ? otherwise : value;
        } catch (ReflectiveOperationException e) {
            return otherwise;
        }
    }

    /** The name of one that cannot be followed, or null. */
    String unfollowed() {
        return UNFOLLOWED.stream().filter(byName::containsKey).findFirst().orElse(null);
    }
}
