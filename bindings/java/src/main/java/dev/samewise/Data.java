package dev.samewise;

import java.util.List;

/** The {@code data.*} methods. */
public final class Data {
    /** The notations that the core reads. */
    public enum Format implements RecordType.Lowercase {
        JSON,
        YAML
    }

    /** The optional parameters of {@link #parse(Document, ParseOptions)}. */
    public static final class ParseOptions extends Params {
        /** No option is set. */
        public ParseOptions() {}

        /** Without it, the name's extension decides, or else the content. */
        public ParseOptions format(Format format) {
            set("format", format);
            return this;
        }
    }

    /**
     * The result of {@code parse}.
     *
     * @param documents plain values: one for JSON, any number for YAML, and none unless {@code ok}
     * @param omitted how many findings there were beyond those listed
     */
    public record ParseResult(boolean ok, List<Object> documents, List<Diagnostic> diagnostics, int omitted) {}

    private final Caller caller;

    Data(Caller caller) {
        this.caller = caller;
    }

    /** Reads JSON (RFC 8259) or YAML 1.2. */
    public ParseResult parse(Document document, ParseOptions options) {
        return caller.call("data.parse", options.with(document), ParseResult.class);
    }

    /** Reads JSON or YAML, told apart by the name's extension or else by the content. */
    public ParseResult parse(Document document) {
        return parse(document, new ParseOptions());
    }

    /** Reads JSON or YAML text, told apart by the content. */
    public ParseResult parse(String text) {
        return parse(Document.of(text));
    }

    /** Reads JSON or YAML bytes, told apart by the content. */
    public ParseResult parse(byte[] bytes) {
        return parse(Document.of(bytes));
    }
}
