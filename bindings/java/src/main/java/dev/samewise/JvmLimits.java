package dev.samewise;

import java.util.List;
import java.util.function.Supplier;

/** The heap and a thread's stack are limits like the core's own, and a call that passes one is refused alike. */
final class JvmLimits {
    private JvmLimits() {}

    static <T> T within(Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError e) {
            throw refusal("The Java heap is too small for this request. Raise it with -Xmx.", e);
        } catch (StackOverflowError e) {
            throw refusal("This thread's stack is too small for this request. Raise it with -Xss.", e);
        }
    }

    /** Endive wraps a stack overflow as a trap, although it is no fault of the core's. */
    static void rethrowIfPassed(RuntimeException trap) {
        if (trap.getCause() instanceof StackOverflowError overflow) {
            throw overflow;
        }
    }

    private static SamewiseException refusal(String message, Error cause) {
        return new SamewiseException("limit-exceeded", message, List.of(), cause);
    }
}
