// Generated from bindings/js/src by `npm run generate`. Do not edit.
// The hand-written members come from bindings/java/src/idiom/java/CallError.java.
package dev.samewise;

import java.util.List;

/**
 * The {@code error} of a reply.
 *
 * @param diagnostics What is wrong with the parameters, the catalog or the profile.
 * @param omitted How many findings there were beyond those listed.
 */
public record CallError(String code, String message, List<Diagnostic> diagnostics, int omitted) {
    /** An error from which no finding is omitted. */
    public CallError(String code, String message, List<Diagnostic> diagnostics) {
        this(code, message, diagnostics, 0);
    }
}
