package dev.samewise;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the user's own beans, records and enums, under the names that Jackson would give their properties. */
final class Bean {
    private static final Pattern GETTER = Pattern.compile("(get|is)(\\p{Lu}+)(.*)");

    private static final ClassValue<Bean> TYPES = new ClassValue<>() {
        @Override
        protected Bean computeValue(Class<?> type) {
            return new Bean(type);
        }
    };

    /** {@code include} is the name of a constant of {@code JsonInclude.Include}. */
    private record Property(String name, AccessibleObject source, String include, boolean isSpread) {}

    private final List<Property> properties = new ArrayList<>();

    /** Marked {@code JsonValue}: it stands for the whole. */
    private AccessibleObject whole;

    /** An annotation that cannot be followed, or null. */
    private String unfollowed;

    private Bean(Class<?> type) {
        Annotations ofClass = new Annotations(lineage(type));
        List<?> ignored = Arrays.asList((Object[]) ofClass.get("JsonIgnoreProperties", "value", new String[0]));
        unfollowed = ofClass.unfollowed();
        membersByProperty(type).forEach((name, members) -> add(name, members, ofClass));
        properties.removeIf(property -> ignored.contains(property.name()));
    }

    /** A map of its properties, the value that stands for it, or an {@link Values.Unfit}. */
    static Object content(Object value) {
        if (value instanceof Enum<?> constant) {
            return contentOf(constant);
        }
        String type = value.getClass().getName();
        if (hidesItsContent(value)) {
            return new Values.Unfit(type);
        }
        Bean bean = TYPES.get(value.getClass());
        if (bean.whole != null) {
            return read(bean.whole, value);
        }
        if (!(value instanceof Record) && (bean.unfollowed != null || bean.properties.isEmpty())) {
            return new Values.Unfit(bean.unfollowed == null ? type : type + " (it has @" + bean.unfollowed + ")");
        }
        return bean.members(value);
    }

    private static Object contentOf(Enum<?> constant) {
        Class<?> type = constant.getDeclaringClass();
        AccessibleObject whole = TYPES.get(type).whole;
        if (whole != null) {
            return read(whole, constant);
        }
        try {
            Annotations annotations = new Annotations(List.of(type.getField(constant.name())));
            return annotations.get("JsonProperty", "value", RecordType.nameOf(constant));
        } catch (NoSuchFieldException renamedByAnObfuscator) {
            return constant.name();
        }
    }

    /** The getters of a date, a stream or a future do not tell what it holds. */
    private static boolean hidesItsContent(Object value) {
        List<Class<?>> lineage = lineage(value.getClass());
        Class<?> base =
                lineage.isEmpty() ? null : lineage.get(lineage.size() - 1).getSuperclass();
        return (base != Object.class && base != Record.class)
                || value instanceof Iterable
                || value instanceof Iterator
                || value instanceof Future;
    }

    /** The class and its ancestors, as far as they are not the JDK's. */
    private static List<Class<?>> lineage(Class<?> type) {
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> next = type; !isOfJdk(next); next = next.getSuperclass()) {
            classes.add(next);
        }
        return classes;
    }

    private static boolean isOfJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
    }

    /** Each property's methods and then its field. Fields give the order, since that of methods changes between runs. */
    private static Map<String, List<AccessibleObject>> membersByProperty(Class<?> type) {
        Map<String, List<AccessibleObject>> members = new LinkedHashMap<>();
        List<Class<?>> lineage = lineage(type);
        for (int index = lineage.size() - 1; index >= 0; index--) {
            for (Field field : lineage.get(index).getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    members.put(field.getName(), new ArrayList<>(List.of(field)));
                }
            }
        }
        List<Method> methods = new ArrayList<>(List.of(type.getMethods()));
        lineage.stream()
                .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods()))
                .filter(method -> !Modifier.isPublic(method.getModifiers()) && method.getAnnotations().length > 0)
                .forEach(methods::add);
        methods.sort(Comparator.comparing(Method::getName).thenComparing(Method::isBridge));
        for (Method method : methods) {
            boolean givesValue = method.getParameterCount() == 0 && method.getReturnType() != void.class;
            if (givesValue && !Modifier.isStatic(method.getModifiers()) && !isOfJdk(method.getDeclaringClass())) {
                String name = type.isRecord() ? method.getName() : propertyOf(method);
                members.computeIfAbsent(name, unused -> new ArrayList<>()).add(0, method);
            }
        }
        return members;
    }

    /** {@code getURL} reads {@code url}. A method that is no getter gets a name that no field has. */
    private static String propertyOf(Method method) {
        Matcher getter = GETTER.matcher(method.getName());
        boolean isBoolean = method.getReturnType() == boolean.class || method.getReturnType() == Boolean.class;
        return getter.matches() && (isBoolean || getter.group(1).equals("get"))
                ? getter.group(2).toLowerCase(Locale.ROOT) + getter.group(3)
                : method.getName() + "()";
    }

    private void add(String ownName, List<AccessibleObject> members, Annotations ofClass) {
        Annotations annotations = new Annotations(members);
        AccessibleObject source = members.get(0);
        boolean isSpread = annotations.has("JsonAnyGetter");
        boolean isMarked = isSpread || annotations.has("JsonProperty") || annotations.has("JsonGetter");
        boolean isHidden = annotations.has("JsonIgnore")
                || annotations.get("JsonProperty", "access", "").toString().equals("WRITE_ONLY");
        if (annotations.has("JsonValue")) {
            source.trySetAccessible();
            whole = source;
        } else if (!isHidden && (isMarked || isVisible(ownName, members))) {
            source.trySetAccessible();
            Object name = annotations.get("JsonProperty", "value", annotations.get("JsonGetter", "value", null));
            Object include = annotations.get("JsonInclude", "value", ofClass.get("JsonInclude", "value", "ALWAYS"));
            String shown = name == null ? ownName.replace("()", "") : name.toString();
            properties.add(new Property(shown, source, include.toString(), isSpread));
            if (include.toString().matches("NON_DEFAULT|CUSTOM")) {
                unfollowed = "JsonInclude(" + include + ")";
            }
            unfollowed = unfollowed == null ? annotations.unfollowed() : unfollowed;
        }
    }

    private static boolean isVisible(String name, List<AccessibleObject> members) {
        Member first = (Member) members.get(0);
        if (first.getDeclaringClass().isRecord()) {
            return members.get(members.size() - 1) instanceof Field;
        }
        int modifiers = first.getModifiers();
        return Modifier.isPublic(modifiers) && !Modifier.isTransient(modifiers) && !name.endsWith("()");
    }

    private Map<Object, Object> members(Object bean) {
        Map<Object, Object> members = new LinkedHashMap<>();
        for (Property property : properties) {
            Object value = read(property.source(), bean);
            if (property.isSpread()) {
                members.putAll(value instanceof Map<?, ?> more ? more : Map.of());
            } else if (isIncluded(value, property.include())) {
                members.put(property.name(), value);
            }
        }
        return members;
    }

    private static boolean isIncluded(Object value, String include) {
        boolean isAbsent = value == null || Optional.empty().equals(value);
        return switch (include) {
            case "NON_NULL" -> value != null;
            case "NON_ABSENT" -> !isAbsent;
            case "NON_EMPTY" -> !isAbsent && !isEmpty(Values.simplify(value));
            default -> true;
        };
    }

    private static boolean isEmpty(Object simple) {
        return "".equals(simple)
                || (simple instanceof Collection<?> items && items.isEmpty())
                || (simple instanceof Map<?, ?> members && members.isEmpty());
    }

    /** A failure is a value too, so that it is refused with its place, and only if the call needs it. */
    private static Object read(AccessibleObject source, Object bean) {
        String type = bean.getClass().getName();
        try {
            return source instanceof Method getter ? getter.invoke(bean) : ((Field) source).get(bean);
        } catch (IllegalAccessException e) {
            return new Values.Unfit(type + " (its package is not open to dev.samewise)");
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            return new Values.Unfit(type + " (" + ((Member) source).getName() + " threw " + e.getCause() + ")");
        }
    }
}
