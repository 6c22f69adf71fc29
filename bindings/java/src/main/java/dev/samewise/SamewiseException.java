package dev.samewise;

import java.util.List;

/** A fault in a call. A fault in the user's document is no exception: it is a result that is not {@code ok}. */
public final class SamewiseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;
    private final Diagnostic[] diagnostics;

    SamewiseException(String code, String message, List<Diagnostic> diagnostics) {
        this(code, message, diagnostics, null);
    }

    SamewiseException(String code, String message, List<Diagnostic> diagnostics, Throwable cause) {
        super(message, cause);
        this.code = code;
        this.diagnostics = diagnostics.toArray(new Diagnostic[0]);
    }

    static SamewiseException badRequest(String message) {
        return new SamewiseException("bad-request", message, List.of());
    }

    static SamewiseException limitExceeded(String message) {
        return new SamewiseException("limit-exceeded", message, List.of());
    }

    /** One of {@code bad-request}, {@code unknown-method}, {@code limit-exceeded} and {@code internal}. */
    public String code() {
        return code;
    }

    /** Why a parameter, a catalog or a profile cannot be used. Empty where the message says it all. */
    public List<Diagnostic> diagnostics() {
        return List.of(diagnostics);
    }
}
