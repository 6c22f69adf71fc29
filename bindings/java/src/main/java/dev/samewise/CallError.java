package dev.samewise;

import java.util.List;

/**
 * Why one call of a batch failed. Outside a batch it would be a {@link SamewiseException}.
 *
 * @param code one of {@code bad-request}, {@code unknown-method}, {@code limit-exceeded} and {@code internal}
 */
public record CallError(String code, String message, List<Diagnostic> diagnostics) {}
