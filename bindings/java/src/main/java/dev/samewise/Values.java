package dev.samewise;

import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;

/** Which JSON each Java value stands for, as docs/values.md lists it. */
final class Values {
    /** A value that has no JSON form, by the words that name it. */
    record Unfit(String type) {}

    private Values() {}

    /** A value's outermost layer: null, a String, Boolean, Number, byte[], Map or Collection, or else an Unfit. */
    static Object simplify(Object value) {
        if (value == null
                || value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Map
                || value instanceof Collection
                || value instanceof byte[]
                || value instanceof Unfit) {
            return value;
        }
        if (value instanceof Params params) {
            return params.copy();
        }
        if (value instanceof Document document) {
            return document.params();
        }
        if (value instanceof Record record && record.getClass().getPackage() == Values.class.getPackage()) {
            return RecordType.of(record.getClass()).members(record);
        }
        if (value instanceof CharSequence || value instanceof Character || value instanceof Path) {
            return value.toString();
        }
        if (value instanceof Optional<?> optional) {
            return simplify(optional.orElse(null));
        }
        if (value.getClass().isArray()) {
            return itemsOf(value);
        }
        return simplify(JacksonTree.isNode(value) ? JacksonTree.content(value) : Bean.content(value));
    }

    /** The map that {@link #simplify} gives. Like any other, it has its keys checked when it is written. */
    @SuppressWarnings("unchecked")
    static Map<String, Object> members(Object value) {
        Object simple = simplify(value);
        if (simple == null || simple instanceof Map) {
            return (Map<String, Object>) simple;
        }
        String type =
                simple instanceof Unfit unfit ? unfit.type() : value.getClass().getName();
        throw SamewiseException.badRequest("A value of type " + type + " does not stand for a JSON object. Pass a map");
    }

    /** Whether its order is an accident of hashing, which for {@code Set.of} changes from run to run. */
    static boolean lacksOrder(Collection<?> items) {
        return !(items instanceof List)
                && (items instanceof Set || items.getClass().getName().startsWith("java.util."))
                && !items.spliterator().hasCharacteristics(Spliterator.ORDERED);
    }

    /** The name that a map's key has in JSON, or null if it can have none. */
    static String nameOf(Object key) {
        Object simple = simplify(key);
        if (simple instanceof Number number) {
            return Numbers.spell(number);
        }
        return simple == null || simple instanceof String || simple instanceof Boolean ? String.valueOf(simple) : null;
    }

    private static List<Object> itemsOf(Object array) {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return Array.get(array, index);
            }

            @Override
            public int size() {
                return Array.getLength(array);
            }
        };
    }
}
