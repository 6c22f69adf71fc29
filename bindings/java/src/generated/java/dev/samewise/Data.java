// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

import java.util.List;
import java.util.Map;

/** The {@code data.*} methods. JSON and YAML, read alike on every host. */
public final class Data {
    private final Caller caller;

    Data(Caller caller) {
        this.caller = caller;
    }

    /** Reads JSON (RFC 8259) or YAML 1.2. */
    public ParseResult parse(Document document) {
        return parse(document, new ParseOptions());
    }

    /** Reads JSON (RFC 8259) or YAML 1.2. */
    public ParseResult parse(Document document, ParseOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(document.params());
        return caller.call("data.parse", sent, ParseResult.class);
    }

    /** Reads JSON (RFC 8259) or YAML 1.2. */
    public ParseResult parse(String document) {
        return parse(document, new ParseOptions());
    }

    /** Reads JSON (RFC 8259) or YAML 1.2. */
    public ParseResult parse(String document, ParseOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(document).params());
        return caller.call("data.parse", sent, ParseResult.class);
    }

    /** Reads JSON (RFC 8259) or YAML 1.2. */
    public ParseResult parse(byte[] document) {
        return parse(document, new ParseOptions());
    }

    /** Reads JSON (RFC 8259) or YAML 1.2. */
    public ParseResult parse(byte[] document, ParseOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(document).params());
        return caller.call("data.parse", sent, ParseResult.class);
    }

    /** The text of a file in UTF-8 or UTF-16, for showing it. A byte that is neither becomes U+FFFD. */
    public DecodeResult decode(Document document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(document.params());
        return caller.call("data.decode", sent, DecodeResult.class);
    }

    /** The text of a file in UTF-8 or UTF-16, for showing it. A byte that is neither becomes U+FFFD. */
    public DecodeResult decode(String document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("data.decode", sent, DecodeResult.class);
    }

    /** The text of a file in UTF-8 or UTF-16, for showing it. A byte that is neither becomes U+FFFD. */
    public DecodeResult decode(byte[] document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("data.decode", sent, DecodeResult.class);
    }

    /**
     * What {@code decode} returns.
     *
     * @param text Without a byte-order mark, and with the file's own line ends.
     */
    public record DecodeResult(String text) {}

    /** Without it, the name's extension decides, or else the content. */
    public enum Format implements RecordType.Lowercase {
        JSON,
        YAML
    }

    /** The options of {@code parse}. */
    public static final class ParseOptions extends Params {
        /** Nothing is set yet. */
        public ParseOptions() {}

        /** Without it, the name's extension decides, or else the content. */
        public ParseOptions format(Format format) {
            set("format", format);
            return this;
        }
    }

    /**
     * What {@code parse} returns.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param documents One for JSON, any number for YAML; none unless {@code ok}.
     */
    public record ParseResult(boolean ok, List<Diagnostic> diagnostics, int omitted, List<Object> documents) {}
}
