// Generated from bindings/js/src by `npm run generate`. Do not edit.
// The hand-written members come from bindings/java/src/idiom/java/Intent.java.
package dev.samewise;

import java.util.List;
import java.util.Map;

/** The {@code intent.*} methods. What does this intent.md say, and is it valid? */
public final class Intent {
    private final Caller caller;

    Intent(Caller caller) {
        this.caller = caller;
    }

    /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
    public NormalizeResult normalize(Document document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(document.params());
        return caller.call("intent.normalize", sent, NormalizeResult.class);
    }

    /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
    public NormalizeResult normalize(String document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("intent.normalize", sent, NormalizeResult.class);
    }

    /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
    public NormalizeResult normalize(byte[] document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("intent.normalize", sent, NormalizeResult.class);
    }

    /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
    public LintResult lint(Document intent) {
        return lint(intent, new LintOptions());
    }

    /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
    public LintResult lint(Document intent, LintOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(intent.params());
        return caller.call("intent.lint", sent, LintResult.class);
    }

    /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
    public LintResult lint(String intent) {
        return lint(intent, new LintOptions());
    }

    /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
    public LintResult lint(String intent, LintOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(intent).params());
        return caller.call("intent.lint", sent, LintResult.class);
    }

    /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
    public LintResult lint(byte[] intent) {
        return lint(intent, new LintOptions());
    }

    /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
    public LintResult lint(byte[] intent, LintOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(intent).params());
        return caller.call("intent.lint", sent, LintResult.class);
    }

    /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
    public LintResult lint(Map<String, ?> intent) {
        return lint(intent, new LintOptions());
    }

    /** Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors. */
    public LintResult lint(Map<String, ?> intent, LintOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("intent", intent);
        return caller.call("intent.lint", sent, LintResult.class);
    }

    /**
     * What should happen in one scenario.
     *
     * @param extra The other members, as plain values.
     */
    public record EdgeCase(String scenario, String expectedBehavior, String id, Map<String, Object> extra) {}

    /**
     * Why the intent is worth building.
     *
     * @param anchors {@code objective}, {@code userGoal}, or {@code outcome:N}, {@code edgeCase:N}, {@code
     *     constraint:N} or {@code healthMetric:N}, counted from 0.
     * @param extra The other members, as plain values.
     */
    public record Evidence(
            String type, String excerpt, String id, String source, List<String> anchors, Map<String, Object> extra) {}

    /** The options of {@code lint}. */
    public static final class LintOptions extends Params {
        /** Nothing is set yet. */
        public LintOptions() {}

        /**
         * Maps {@code code} or {@code code/reason} to a level. A finding that stopped the reading of a file stays an
         * error.
         */
        public LintOptions rules(Map<String, RuleLevel> rules) {
            set("rules", rules);
            return this;
        }

        /**
         * The ids that other files have, each with that file's name. An intent with one of them gets {@code
         * duplicate-id}.
         */
        public LintOptions taken(Map<String, String> taken) {
            set("taken", taken);
            return this;
        }
    }

    /**
     * What {@code lint} returns. If it is {@code ok}, the intent has the types that the schema promises.
     *
     * @param omitted How many findings there were beyond those listed.
     * @param intent Empty if the document cannot be read.
     */
    public record LintResult(boolean ok, List<Diagnostic> diagnostics, int omitted, Map<String, Object> intent) {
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

    /**
     * What {@code normalize} returns.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param intent Empty if the document cannot be read, which is when {@code ok} is false.
     */
    public record NormalizeResult(boolean ok, List<Diagnostic> diagnostics, int omitted, Map<String, Object> intent) {}

    /**
     * What an intent covers, and what it leaves out.
     *
     * @param extra The other members, as plain values.
     */
    public record Scope(List<String> inScope, List<String> outOfScope, Map<String, Object> extra) {}

    /**
     * An intent that fits the IntentSpec 1.2 schema. Keys that the schema does not name are kept, at every level.
     *
     * @param outcomes At least one.
     * @param title Text, unless the frontmatter gives something else: the schema does not cover it.
     * @param extra The other members, as plain values.
     */
    public record Spec(
            String id,
            Status status,
            String objective,
            List<String> outcomes,
            Object title,
            String userGoal,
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

    /** How far an intent has come. */
    public enum Status implements RecordType.Lowercase {
        DRAFT,
        VALIDATED,
        APPROVED,
        SHIPPED,
        VERIFIED
    }
}
