package dev.samewise;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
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
    private final Conversion[] conversions;
    private final Method[] accessors;
    private final Constructor<?> constructor;

    private RecordType(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] classes = new Class<?>[components.length];
        names = new String[components.length];
        conversions = new Conversion[components.length];
        accessors = new Method[components.length];
        for (int index = 0; index < components.length; index++) {
            String name = components[index].getName();
            names[index] = SnakeCase.class.isAssignableFrom(type)
                    ? name.replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT)
                    : name;
            conversions[index] = Conversion.to(components[index].getGenericType());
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

    /** Gives a JSON object, a part of a reply, the record type {@code type}. */
    static <T> T read(Object members, Class<T> type) {
        return type.cast(of(type).create((Map<?, ?>) members));
    }

    /** Gives the items of a JSON list the type {@code type}. An absent list is empty. */
    @SuppressWarnings("unchecked")
    static <T> List<T> readList(Object items, Class<T> type) {
        return (List<T>) new Conversion.Items(Conversion.to(type)).apply(items);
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

    Object create(Map<?, ?> members) {
        Object[] values = new Object[names.length];
        for (int index = 0; index < names.length; index++) {
            values[index] = switch (names[index]) {
                case REST -> rest(members);
                case HAS_ACTUAL -> members.containsKey("actual");
                default -> conversions[index].apply(members.get(names[index]));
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
}
