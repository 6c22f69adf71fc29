package dev.samewise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * chain.check and chain.tool read only the parameters that select an output, which the core names for each operation.
 * The others, which may be uploads or anything else, are left where they are.
 */
record Selectors(Map<?, ?> byOperation) {
    static boolean serve(String method) {
        return "chain.check".equals(method) || "chain.tool".equals(method);
    }

    /** The params of one of those two methods, without what the core would not read. */
    Map<String, ?> slim(String method, Map<String, ?> params) {
        if (method.equals("chain.tool")) {
            return with(params, "parameters", selected(params.get("operation"), params.get("parameters")));
        }
        if (!(Values.simplify(params.get("steps")) instanceof List<?> steps)) {
            return params;
        }
        List<Object> slim = new ArrayList<>(steps.size());
        for (Object step : steps) {
            slim.add(slimStep(step));
        }
        return with(params, "steps", slim);
    }

    private Object slimStep(Object given) {
        if (given instanceof Step step) {
            return step.parameters().isEmpty()
                    ? step
                    : Step.of(step.operation(), pick(step.operation(), step.parameters()));
        }
        if (!(Values.simplify(given) instanceof Map<?, ?> step)) {
            return given;
        }
        // The core looks at the names of other members, for misspellings.
        Map<Object, Object> slim = new LinkedHashMap<>();
        step.keySet().stream().map(Values::nameOf).map(String::valueOf).sorted().forEach(name -> slim.put(name, null));
        Object operation = member(step, "operation");
        slim.replace("operation", operation);
        slim.replace("parameters", selected(operation, member(step, "parameters")));
        return slim;
    }

    private Object selected(Object operation, Object parameters) {
        return Values.simplify(parameters) instanceof Map<?, ?> all ? pick(operation, all) : parameters;
    }

    private Map<String, Object> pick(Object operation, Map<?, ?> parameters) {
        if (!(Values.simplify(operation) instanceof String name && byOperation.get(name) instanceof List<?> names)) {
            return null;
        }
        Map<String, Object> picked = new LinkedHashMap<>();
        parameters.forEach((key, value) -> {
            String parameter = Values.nameOf(key);
            if (names.contains(parameter)) {
                picked.put(parameter, value);
            }
        });
        return picked;
    }

    /** By the name that it has in JSON, whatever the type of the map's keys. */
    private static Object member(Map<?, ?> members, String name) {
        for (Map.Entry<?, ?> member : members.entrySet()) {
            if (name.equals(Values.nameOf(member.getKey()))) {
                return member.getValue();
            }
        }
        return null;
    }

    private static Map<String, ?> with(Map<String, ?> params, String name, Object value) {
        Map<String, Object> copy =
                Values.lacksOrder(params.keySet()) ? new HashMap<>(params) : new LinkedHashMap<>(params);
        copy.put(name, value);
        return copy;
    }
}
