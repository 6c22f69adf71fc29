// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

import java.util.List;
import java.util.Map;

/** The {@code core.*} methods. What spans the capabilities, and facts about the core itself. */
public final class Core {
    private final Caller caller;

    Core(Caller caller) {
        this.caller = caller;
    }

    /** The core's version, methods and limits. */
    public Info info() {
        Map<String, Object> sent = Params.of();
        return caller.call("core.info", sent, Info.class);
    }

    /** Answers many calls in one crossing. A call that fails costs only its own reply. */
    public BatchResult batch(List<Call> calls) {
        Map<String, Object> sent = Params.of();
        sent.put("calls", calls);
        return caller.call("core.batch", sent, BatchResult.class);
    }

    /** Which kind of file this is, by its name and content. */
    public Detection detect(Document document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(document.params());
        return caller.call("core.detect", sent, Detection.class);
    }

    /** Which kind of file this is, by its name and content. */
    public Detection detect(String document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("core.detect", sent, Detection.class);
    }

    /** Which kind of file this is, by its name and content. */
    public Detection detect(byte[] document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("core.detect", sent, Detection.class);
    }

    /**
     * What {@code batch} returns.
     *
     * @param replies One for each call, in order.
     */
    public record BatchResult(List<Reply> replies) {}

    /** A method and its parameters, as {@code call} takes them. */
    public record Call(String method, Map<String, ?> params) implements RecordType.Verbatim {}

    /**
     * What {@code detect} returns.
     *
     * @param kind Null for any other file.
     */
    public record Detection(FileKind kind) {}

    /** The kinds of file that Samewise checks. */
    public enum FileKind implements RecordType.Lowercase {
        PIPELINE,
        INTENT,
        BEHAVIOR
    }

    /** What {@code info} returns. */
    public record Info(String version, int abi, List<String> methods, Limits limits) {}

    /** The most that one request may hold or take. */
    public record Limits(int requestBytes, int nesting, int values, int diagnostics, int memoryBytes) {}

    /** The answer to one call of a batch: a result, or an error. */
    public record Reply(Map<String, Object> result, CallError error) {}
}
