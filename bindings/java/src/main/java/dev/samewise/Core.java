package dev.samewise;

import java.util.List;
import java.util.Map;

/** The {@code core.*} methods. */
public final class Core {
    /** The most that one request may hold or take. */
    public record Limits(int requestBytes, int nesting, int values, int diagnostics, int memoryBytes) {}

    /** The result of {@link #info}. */
    public record Info(String version, int abi, List<String> methods, Limits limits) {}

    /** One call of a batch, as {@link Samewise#call} takes it. */
    public record Call(String method, Map<String, ?> params) {}

    /**
     * The answer to one call of a batch.
     *
     * @param result empty if the call failed
     * @param error null unless the call failed
     */
    public record Reply(Map<String, Object> result, CallError error) {}

    /** The result of {@link #batch}: one reply for each call, in order. */
    public record BatchResult(List<Reply> replies) {}

    /** The kinds of file that Samewise checks. */
    public enum FileKind implements RecordType.Lowercase {
        PIPELINE,
        INTENT,
        BEHAVIOR
    }

    /**
     * The result of {@link #detect}.
     *
     * @param kind null for any other file
     */
    public record Detection(FileKind kind) {}

    private final Caller caller;

    Core(Caller caller) {
        this.caller = caller;
    }

    /** The core's version, methods and limits. */
    public Info info() {
        return caller.call("core.info", Map.of(), Info.class);
    }

    /** Answers many calls in one crossing. A call that fails costs only its own reply. */
    public BatchResult batch(List<Call> calls) {
        return caller.call("core.batch", Params.of("calls", calls), BatchResult.class);
    }

    /** Which kind of file this is, by its name and content. */
    public Detection detect(Document document) {
        return caller.call("core.detect", document.params(), Detection.class);
    }

    /** Which kind of file this text is. */
    public Detection detect(String text) {
        return detect(Document.of(text));
    }

    /** Which kind of file these bytes are. */
    public Detection detect(byte[] bytes) {
        return detect(Document.of(bytes));
    }
}
