package dev.samewise;

import java.util.List;
import java.util.Map;

/** The {@code intent.*} methods. */
public final class Intent {
    /** The optional parameters of {@code lint}. */
    public static final class LintOptions extends Params {
        /** No option is set. */
        public LintOptions() {}

        /** The ids that other files have, each with that file's name. An intent with one gets {@code duplicate-id}. */
        public LintOptions taken(Map<String, String> ids) {
            set("taken", ids);
            return this;
        }
    }

    /** How far an intent has come. */
    public enum Status implements RecordType.Lowercase {
        DRAFT,
        VALIDATED,
        APPROVED,
        SHIPPED,
        VERIFIED
    }

    /** A situation, and what must happen in it. */
    public record EdgeCase(String id, String scenario, String expectedBehavior, Map<String, Object> extra) {}

    /**
     * What an intent rests on.
     *
     * @param type {@code friction}, {@code quote}, {@code observation}, {@code metric} or {@code request}
     * @param anchors {@code objective}, {@code userGoal}, or such as {@code outcome:0}
     */
    public record Evidence(
            String id, String type, String excerpt, String source, List<String> anchors, Map<String, Object> extra) {}

    /** What an intent covers, and what it leaves out. */
    public record Scope(List<String> inScope, List<String> outOfScope, Map<String, Object> extra) {}

    /**
     * An intent that fits the IntentSpec 1.2 schema. What it leaves out is null, or empty if it is a list.
     *
     * @param title text, unless the frontmatter gives something else: the schema does not cover it
     * @param problemSeverity {@code low}, {@code medium}, {@code high} or {@code critical}
     * @param strategicAlignment {@code high}, {@code medium}, {@code low} or {@code deviation}
     * @param extra the keys that the schema does not name
     */
    public record Spec(
            String id,
            Status status,
            Object title,
            String objective,
            String userGoal,
            List<String> outcomes,
            List<String> constraints,
            List<EdgeCase> edgeCases,
            List<String> healthMetrics,
            List<String> verification,
            Scope scope,
            List<Evidence> evidence,
            String problemSeverity,
            String strategicAlignment,
            String alignmentNotes,
            Number version,
            Number createdAt,
            Number updatedAt,
            Map<String, Object> extra) {}

    /**
     * The result of {@code normalize}.
     *
     * @param ok false only if the document cannot be read
     * @param intent as it was written, so any field may be missing or hold any type; empty unless {@code ok}
     * @param omitted how many findings there were beyond those listed
     */
    public record NormalizeResult(boolean ok, Map<String, Object> intent, List<Diagnostic> diagnostics, int omitted) {}

    /**
     * The result of {@code lint}.
     *
     * @param intent as it was written; empty if the document cannot be read
     * @param omitted how many findings there were beyond those listed
     */
    public record LintResult(boolean ok, Map<String, Object> intent, List<Diagnostic> diagnostics, int omitted) {
        /**
         * The intent with the types that the schema promises.
         *
         * @throws IllegalStateException unless {@link #ok}
         */
        public Spec spec() {
            if (!ok) {
                throw new IllegalStateException("The intent has errors, so it has no typed form. Test ok() first.");
            }
            return RecordType.read(intent, Spec.class);
        }
    }

    private final Caller caller;

    Intent(Caller caller) {
        this.caller = caller;
    }

    /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
    public NormalizeResult normalize(Document document) {
        return caller.call("intent.normalize", document.params(), NormalizeResult.class);
    }

    /** What the text of an intent.md says. */
    public NormalizeResult normalize(String text) {
        return normalize(Document.of(text));
    }

    /** What the bytes of an intent.md say. */
    public NormalizeResult normalize(byte[] bytes) {
        return normalize(Document.of(bytes));
    }

    /** Normalizes an intent.md, and checks it against schema 1.2, its own anchors and the ids of other files. */
    public LintResult lint(Document document, LintOptions options) {
        return caller.call("intent.lint", options.with(document), LintResult.class);
    }

    /** Normalizes an intent.md, and checks it against schema 1.2 and its own anchors. */
    public LintResult lint(Document document) {
        return lint(document, new LintOptions());
    }

    /** Checks the text of an intent.md. */
    public LintResult lint(String text) {
        return lint(Document.of(text));
    }

    /** Checks the bytes of an intent.md. */
    public LintResult lint(byte[] bytes) {
        return lint(Document.of(bytes));
    }

    /** Checks an intent that is already plain data, also against the ids of other files. */
    public LintResult lint(Map<String, ?> intent, LintOptions options) {
        return caller.call("intent.lint", options.with("intent", intent), LintResult.class);
    }

    /** Checks an intent that is already plain data. */
    public LintResult lint(Map<String, ?> intent) {
        return lint(intent, new LintOptions());
    }
}
