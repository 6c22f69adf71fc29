// Generated from bindings/js/src by `npm run generate`. Do not edit.
// The hand-written members come from bindings/java/src/idiom/java/Step.java.
package dev.samewise;

import java.util.List;
import java.util.Map;

/**
 * A step of a chain. Those of a route or a fix can be checked as they are.
 *
 * @param parameters The parameters that make it run, and that select its output.
 * @param needs The parameters that the user must still supply.
 */
public record Step(String operation, Map<String, ?> parameters, List<String> needs) {
    /** Null parameters or needs count as none. */
    public Step {
        parameters = parameters == null ? Map.of() : parameters;
        needs = needs == null ? List.of() : needs;
    }

    /** A step without parameters. */
    public static Step of(String operation) {
        return new Step(operation, null, null);
    }

    /** A step with parameters, which are plain values. */
    public static Step of(String operation, Map<String, ?> parameters) {
        return new Step(operation, parameters, null);
    }

    /** A step whose parameters are those of a bean, a record or a Jackson tree. */
    public static Step of(String operation, Object parameters) {
        return new Step(operation, Samewise.asMap(parameters), null);
    }
}
