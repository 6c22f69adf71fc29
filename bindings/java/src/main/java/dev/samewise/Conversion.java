package dev.samewise;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a plain value of a reply the type of a record's component. An absent member comes as null. Each is worked out
 * once, since reflection on every call would cost more than a check; they are no lambdas, which are slow to start.
 */
interface Conversion {
    Object apply(Object value);

    static Conversion to(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            Conversion each = to(arguments[arguments.length - 1]);
            return generic.getRawType() == List.class ? new Items(each) : new Members(each);
        }
        if (type instanceof Class<?> target && target.isRecord()) {
            return new Nested(target);
        }
        if (type instanceof Class<?> target && target.isEnum()) {
            Map<Object, Object> constants = new HashMap<>();
            for (Object constant : target.getEnumConstants()) {
                constants.put(RecordType.nameOf((Enum<?>) constant), constant);
            }
            return new Constant(constants);
        }
        return new Plain(type == int.class ? (Object) 0 : type == boolean.class ? (Object) false : null);
    }

    record Plain(Object absent) implements Conversion {
        @Override
        public Object apply(Object value) {
            return value == null ? absent : value;
        }
    }

    /** An unknown name stays text, which the record's constructor then refuses. */
    record Constant(Map<Object, Object> byName) implements Conversion {
        @Override
        public Object apply(Object name) {
            return byName.getOrDefault(name, name);
        }
    }

    record Nested(Class<?> type) implements Conversion {
        @Override
        public Object apply(Object members) {
            return members == null ? null : RecordType.read(members, type);
        }
    }

    record Items(Conversion each) implements Conversion {
        @Override
        public Object apply(Object items) {
            if (items == null) {
                return List.of();
            }
            List<Object> converted = new ArrayList<>((List<?>) items);
            for (int index = 0; index < converted.size(); index++) {
                converted.set(index, each.apply(converted.get(index)));
            }
            return Collections.unmodifiableList(converted);
        }
    }

    record Members(Conversion each) implements Conversion {
        @Override
        public Object apply(Object members) {
            if (members == null) {
                return Map.of();
            }
            if (each instanceof Plain) {
                return Collections.unmodifiableMap((Map<?, ?>) members);
            }
            Map<Object, Object> converted = new LinkedHashMap<>((Map<?, ?>) members);
            for (Map.Entry<Object, Object> member : converted.entrySet()) {
                member.setValue(each.apply(member.getValue()));
            }
            return Collections.unmodifiableMap(converted);
        }
    }
}
