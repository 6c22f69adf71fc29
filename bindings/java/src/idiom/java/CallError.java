// `npm run generate` copies these members into the generated CallError.
class CallError {
    /** An error from which no finding is omitted. */
    public CallError(String code, String message, List<Diagnostic> diagnostics) {
        this(code, message, diagnostics, 0);
    }
}
