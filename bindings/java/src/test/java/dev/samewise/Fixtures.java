package dev.samewise;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.function.Executable;

/** What the tests share. They run in the project's root. */
final class Fixtures {
    static final Samewise SAMEWISE = Samewise.create();

    private Fixtures() {}

    /** A catalog of one tool, {@code convert}, which makes {@code format}. */
    static Map<String, Object> catalogMaking(String format) {
        return Map.of("convert", Map.of("accepts", List.of("WAV"), "produces", format, "arity", "SISO"));
    }

    static String formatMadeBy(Chain catalog) {
        return catalog.check(List.of(Step.of("convert"))).output().format();
    }

    /** The value as the core sees it: lint gives a step's parameters back. */
    static Object echo(Object value) {
        Step step = Step.of("anything", Collections.singletonMap("value", value));
        return SAMEWISE.chain().lint(List.of(step)).steps().get(0).parameters().get("value");
    }

    static SamewiseException assertRefused(String code, Executable call) {
        SamewiseException refusal = assertThrows(SamewiseException.class, call);
        assertEquals(code, refusal.code(), refusal.getMessage());
        return refusal;
    }
}
