package dev.samewise;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Runs {@link #main} in a JVM with a small heap. */
class JvmLimitsTest {
    private static final Samewise SAMEWISE = Samewise.create();

    @Test
    void aSmallHeapOrStackIsALimitWhereverItIsMet() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process process = new ProcessBuilder(
                        java, "-Xmx48m", "-classpath", classPath, getClass().getName())
                .redirectErrorStream(true)
                .start();
        String heap = "limit-exceeded OutOfMemoryError";
        assertEquals(
                List.of(heap, heap, heap, "[answered, limit-exceeded StackOverflowError]", "answered"),
                process.inputReader().lines().toList());
    }

    public static void main(String[] arguments) {
        List<String> texts = Collections.nCopies(30, "x".repeat(1 << 20));
        System.out.println(outcome(() -> SAMEWISE.call("core.info", Map.of("writing", texts))));
        System.out.println(outcome(() -> SAMEWISE.data().parse("[" + "0,".repeat(1_000_000) + "0]")));
        System.out.println(outcome(() -> SAMEWISE.data().parse(new byte[25 << 20])));

        String nested = "a: " + "[".repeat(120) + "]".repeat(120);
        Supplier<Object> parse = () -> SAMEWISE.data().parse(nested);
        parse.get(); // A class whose initializer overflows is lost for good, which no library can mend.
        TreeSet<String> outcomes = new TreeSet<>();
        tryOnEverLongerStacks(parse, outcomes);
        System.out.println(outcomes);
        System.out.println(outcome(parse));
    }

    /** Fills the stack, and calls on the way back until a call is answered. Returns the frames since it was full. */
    private static int tryOnEverLongerStacks(Supplier<Object> call, TreeSet<String> outcomes) {
        int frames;
        try {
            frames = tryOnEverLongerStacks(call, outcomes) + 1;
        } catch (StackOverflowError full) {
            return 0;
        }
        if (frames >= 200 && frames % 20 == 0 && !outcomes.contains("answered")) {
            outcomes.add(outcome(call));
        }
        return frames;
    }

    private static String outcome(Supplier<Object> call) {
        try {
            call.get();
            return "answered";
        } catch (SamewiseException e) {
            Class<?> cause = e.getCause() == null ? Void.class : e.getCause().getClass();
            return e.code().concat(" ").concat(cause.getSimpleName());
        }
    }
}
