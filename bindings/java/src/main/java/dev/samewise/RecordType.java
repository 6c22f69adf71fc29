package dev.samewise;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Turns a JSON object into a record and back, by the names of its components, so that a result is only declared. */
final class RecordType {
    /** In a result, a map of this name holds the members that have no component. */
    private static final String REST = "extra";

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

    /** Marks an enum whose constants are written as {@code toString} gives them. */
    interface Spelled {}

    /** Marks a record in which an absent list or map is null, since it means something else than an empty one. */
    interface Verbatim {}

    private final Class<?> type;
    private final String[] names;

    /** For a component such as {@code hasActual} that follows {@code actual}: it tells null from absent. */
    private final boolean[] isPresence;

    private final Conversion[] conversions;
    private final Method[] accessors;
    private final Constructor<?> constructor;
    private final Map<String, Conversion> extraConversions = new ConcurrentHashMap<>();

    private RecordType(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] classes = new Class<?>[components.length];
        this.type = type;
        names = new String[components.length];
        isPresence = new boolean[components.length];
        conversions = new Conversion[components.length];
        accessors = new Method[components.length];
        for (int index = 0; index < components.length; index++) {
            String name = components[index].getName();
            names[index] = memberName(name);
            isPresence[index] = index > 0 && name.equalsIgnoreCase("has" + components[index - 1].getName());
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

    /** Gives a member of {@code extra} the type of the record's method that is named for it. */
    @SuppressWarnings("unchecked")
    <T> T extra(Map<String, Object> extra, String accessor) {
        Conversion conversion = extraConversions.get(accessor);
        if (conversion == null) {
            try {
                conversion = Conversion.to(type.getMethod(accessor).getGenericReturnType());
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
            extraConversions.put(accessor, conversion);
        }
        return (T) conversion.apply(extra.get(memberName(accessor)));
    }

    /** A last underscore only keeps a name from being a keyword. */
    private String memberName(String component) {
        String name = component.endsWith("_") ? component.substring(0, component.length() - 1) : component;
        return SnakeCase.class.isAssignableFrom(type)
                ? name.replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT)
                : name;
    }

    static String nameOf(Enum<?> constant) {
        if (constant instanceof Spelled) {
            return constant.toString();
        }
        return constant instanceof Lowercase
                ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
                : constant.name();
    }

    /** The record as a JSON object. Null stands for a member that is left out. */
    Map<?, ?> members(Record record) {
        Map<Object, Object> members = new LinkedHashMap<>();
        for (int index = 0; index < names.length; index++) {
            Object value = component(record, index);
            if (names[index].equals(REST) && value != null) {
                members.putAll((Map<?, ?>) value);
            } else if (value != null && !isPresence[index]) {
                members.put(names[index], value);
            }
        }
        return members;
    }

    private Object component(Record record, int index) {
        try {
            return accessors[index].invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    Object create(Map<?, ?> members) {
        Object[] values = new Object[names.length];
        for (int index = 0; index < names.length; index++) {
            Object member = members.get(names[index]);
            if (names[index].equals(REST)) {
                values[index] = rest(members);
            } else if (isPresence[index]) {
                values[index] = members.containsKey(names[index - 1]);
            } else if (member != null || !Verbatim.class.isAssignableFrom(type)) {
                values[index] = conversions[index].apply(member);
            }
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
