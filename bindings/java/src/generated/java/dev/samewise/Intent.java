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
        return normalize(document, new NormalizeOptions());
    }

    /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
    public NormalizeResult normalize(Document document, NormalizeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(document.params());
        return caller.call("intent.normalize", sent, NormalizeResult.class);
    }

    /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
    public NormalizeResult normalize(String document) {
        return normalize(document, new NormalizeOptions());
    }

    /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
    public NormalizeResult normalize(String document, NormalizeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(document).params());
        return caller.call("intent.normalize", sent, NormalizeResult.class);
    }

    /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
    public NormalizeResult normalize(byte[] document) {
        return normalize(document, new NormalizeOptions());
    }

    /** What an intent.md says: its frontmatter and its sections as one object, valid or not. */
    public NormalizeResult normalize(byte[] document, NormalizeOptions options) {
        Map<String, Object> sent = options.copy();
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

        /** Also say which stretches of the file reach no field. */
        public LintOptions unread(boolean unread) {
            set("unread", unread);
            return this;
        }

        /** Give only the {@code id} of {@code intent}, which saves time where many files are checked. */
        public LintOptions idOnly(boolean idOnly) {
            set("idOnly", idOnly);
            return this;
        }
    }

    /**
     * What {@code lint} returns. If it is {@code ok}, the intent has the types that the schema promises.
     *
     * @param omitted How many findings there were beyond those listed.
     * @param unread With {@code unread}: all that reaches no field but comments, rules and markup, in order and without
     *     overlaps.
     * @param bodyLine With {@code unread}: the first line after the frontmatter.
     * @param intent Empty if the document cannot be read.
     */
    public record LintResult(
            boolean ok,
            List<Diagnostic> diagnostics,
            int omitted,
            List<UnreadSpan> unread,
            Integer bodyLine,
            Map<String, Object> intent) {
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

    /** The options of {@code normalize}. */
    public static final class NormalizeOptions extends Params {
        /** Nothing is set yet. */
        public NormalizeOptions() {}

        /** Also say which stretches of the file reach no field. */
        public NormalizeOptions unread(boolean unread) {
            set("unread", unread);
            return this;
        }

        /** Also give the intent as indented JSON, in which every number keeps its digits. */
        public NormalizeOptions asText(boolean asText) {
            set("asText", asText);
            return this;
        }
    }

    /**
     * What {@code normalize} returns.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param unread With {@code unread}: all that reaches no field but comments, rules and markup, in order and without
     *     overlaps.
     * @param bodyLine With {@code unread}: the first line after the frontmatter.
     * @param intent Empty if the document cannot be read, which is when {@code ok} is false.
     * @param text With {@code asText}: the intent as JSON.
     */
    public record NormalizeResult(
            boolean ok,
            List<Diagnostic> diagnostics,
            int omitted,
            List<UnreadSpan> unread,
            Integer bodyLine,
            Map<String, Object> intent,
            String text) {}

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

    /**
     * Why text reaches no field: it is {@code FREE} text outside the known sections, {@code OVERRIDDEN} by the same
     * field elsewhere, {@code IGNORED} with a warning, a {@code FRAME} such as a label that says nothing of its own, or
     * code that is an {@code EXAMPLE}.
     */
    public enum UnreadReason implements RecordType.Lowercase {
        FREE,
        OVERRIDDEN,
        IGNORED,
        FRAME,
        EXAMPLE
    }

    /** A stretch of an intent's file that reaches no field. */
    public record UnreadSpan(int line, int column, int endLine, int endColumn, UnreadReason reason) {}
}
