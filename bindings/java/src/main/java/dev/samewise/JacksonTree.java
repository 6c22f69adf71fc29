package dev.samewise;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a JsonNode of Jackson 2 or 3. It goes by names, so that neither is a dependency. */
final class JacksonTree {
    private static final Set<String> NODE_CLASSES =
            Set.of("com.fasterxml.jackson.databind.JsonNode", "tools.jackson.databind.JsonNode");

    private JacksonTree() {}

    static boolean isNode(Object value) {
        for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
            if (NODE_CLASSES.contains(type.getName())) {
                return true;
            }
        }
        return false;
    }

    /** What the node holds. The members of an object and the items of a list stay nodes. */
    static Object content(Object node) {
        return switch (get(node, "getNodeType").toString()) {
            case "OBJECT" -> members(node);
            case "ARRAY" -> items(node);
            case "STRING" -> get(node, "textValue");
            case "NUMBER" -> get(node, "numberValue");
            case "BOOLEAN" -> get(node, "booleanValue");
            case "BINARY" -> get(node, "binaryValue");
            case "POJO" -> get(node, "getPojo");
            default -> null;
        };
    }

    private static Map<Object, Object> members(Object node) {
        Map<Object, Object> members = new LinkedHashMap<>();
        for (Object property : (Collection<?>) get(node, "properties")) {
            Map.Entry<?, ?> member = (Map.Entry<?, ?>) property;
            members.put(member.getKey(), member.getValue());
        }
        return members;
    }

    private static List<Object> items(Object node) {
        List<Object> items = new ArrayList<>();
        ((Iterable<?>) node).forEach(items::add);
        return items;
    }

    private static Object get(Object node, String method) {
        try {
            return node.getClass().getMethod(method).invoke(node);
        } catch (ReflectiveOperationException e) {
            throw new SamewiseException(
                    "bad-request", "Cannot read a " + node.getClass().getName(), List.of(), e);
        }
    }
}
