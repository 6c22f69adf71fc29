package dev.samewise;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Turns a JSON object into a record and back, by the names of its components, so that a result is only declared. */
final class RecordType {
    /** In a result, a map of this name holds the members that have no component. */
    private static final String REST = "extra";

    /** In a result, this tells an {@code actual} that is null from one that is absent. */
    private static final String HAS_ACTUAL = "hasActual";

    private static final ClassValue<RecordType> TYPES = new ClassValue<>() {
        @Override
        protected RecordType computeValue(Class<?> type) {
            return new RecordType(type);
        }
    };

    /** Marks an enum whose constants are written like {@code not-run}. */
    interface Lowercase {}

    /** Marks a record whose members are written like {@code duration_ms}. */
    interface SnakeCase {}

    private final String[] names;
    private final Type[] types;
    private final Method[] accessors;
    private final Constructor<?> constructor;

    private RecordType(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] classes = new Class<?>[components.length];
        names = new String[components.length];
        types = new Type[components.length];
        accessors = new Method[components.length];
        for (int index = 0; index < components.length; index++) {
            String name = components[index].getName();
            names[index] = SnakeCase.class.isAssignableFrom(type)
                    ? name.replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT)
                    : name;
            types[index] = components[index].getGenericType();
            classes[index] = components[index].getType();
            accessors[index] = components[index].getAccessor();
            accessors[index].trySetAccessible();
        }
        try {
            constructor = type.getDeclaredConstructor(classes);
            constructor.trySetAccessible();
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    static RecordType of(Class<?> type) {
        return TYPES.get(type);
    }

    /** Gives {@code value}, a part of a reply, the type {@code type}. */
    static <T> T read(Object value, Class<T> type) {
        return type.cast(convert(value, type));
    }

    static <T> List<T> readList(Object items, Class<T> type) {
        return items == null
                ? List.of()
                : ((List<?>) items).stream().map(item -> read(item, type)).toList();
    }

    static String nameOf(Enum<?> constant) {
        return constant instanceof Lowercase
                ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
                : constant.name();
    }

    /** The record as a JSON object. In our own records, null stands for a member that is left out. */
    Map<?, ?> members(Record record) {
        boolean ours = record.getClass().getPackageName().equals(RecordType.class.getPackageName());
        Map<Object, Object> members = new LinkedHashMap<>();
        for (int index = 0; index < names.length; index++) {
            Object value = component(record, index);
            if (ours && names[index].equals(REST) && value != null) {
                members.putAll((Map<?, ?>) value);
            } else if (!ours || value != null) {
                members.put(names[index], value);
            }
        }
        return members;
    }

    private Object component(Record record, int index) {
        try {
            return accessors[index].invoke(record);
        } catch (IllegalAccessException e) {
            throw SamewiseException.badRequest("Cannot read the record "
                    + record.getClass().getName() + ". Open its package to dev.samewise, or pass a map.");
        } catch (InvocationTargetException e) {
            throw new IllegalArgumentException(accessors[index] + " failed", e.getCause());
        }
    }

    private Object create(Map<?, ?> members) {
        Object[] values = new Object[names.length];
        for (int index = 0; index < names.length; index++) {
            values[index] = switch (names[index]) {
                case REST -> rest(members);
                case HAS_ACTUAL -> members.containsKey("actual");
                default -> convert(members.get(names[index]), types[index]);
            };
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Map<?, ?> rest(Map<?, ?> members) {
        Map<?, ?> rest = new LinkedHashMap<>(members);
        for (String name : names) {
            if (!name.equals(REST)) {
                rest.remove(name);
            }
        }
        return Collections.unmodifiableMap(rest);
    }

    private static Object absent(Type type) {
        if (type instanceof ParameterizedType generic) {
            return generic.getRawType() == List.class ? List.of() : Map.of();
        }
        return type == int.class ? (Object) 0 : type == boolean.class ? (Object) false : null;
    }

    private static Object convert(Object value, Type type) {
        if (value == null) {
            return absent(type);
        }
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            return generic.getRawType() == List.class
                    ? convertItems((List<?>) value, arguments[0])
                    : convertValues((Map<?, ?>) value, arguments[1]);
        }
        if (!(type instanceof Class<?> target) || target.isInstance(value)) {
            return value;
        }
        if (target.isRecord()) {
            return of(target).create((Map<?, ?>) value);
        }
        if (target.isEnum()) {
            for (Object constant : target.getEnumConstants()) {
                if (nameOf((Enum<?>) constant).equals(value)) {
                    return constant;
                }
            }
        }
        return value;
    }

    private static List<Object> convertItems(List<?> items, Type type) {
        List<Object> converted = new ArrayList<>(items.size());
        for (Object item : items) {
            converted.add(convert(item, type));
        }
        return Collections.unmodifiableList(converted);
    }

    private static Map<Object, Object> convertValues(Map<?, ?> members, Type type) {
        Map<Object, Object> converted = new LinkedHashMap<>();
        for (Map.Entry<?, ?> member : members.entrySet()) {
            converted.put(member.getKey(), convert(member.getValue(), type));
        }
        return Collections.unmodifiableMap(converted);
    }
}
