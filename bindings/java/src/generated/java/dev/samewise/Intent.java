// Generated from bindings/js/src by `npm run generate`. Do not edit.
// The hand-written members come from bindings/java/src/idiom/java/Intent.java.
package dev.samewise;

import java.util.List;
import java.util.Map;

/**
 * The {@code intent.*} methods. What does this intent.md say, is it valid and ready to build from, and what did a
 * change do to it?
 */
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

    /** Whether an intent is concrete enough to build from, by six gates that judge its English wording. */
    public ReadyResult ready(Document document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(document.params());
        return caller.call("intent.ready", sent, ReadyResult.class);
    }

    /** Whether an intent is concrete enough to build from, by six gates that judge its English wording. */
    public ReadyResult ready(String document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("intent.ready", sent, ReadyResult.class);
    }

    /** Whether an intent is concrete enough to build from, by six gates that judge its English wording. */
    public ReadyResult ready(byte[] document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("intent.ready", sent, ReadyResult.class);
    }

    /**
     * What changed in meaning between two versions of an intent. An empty text stands for a file that does not exist.
     */
    public IntentDiffResult diff(Document before, Document after) {
        Map<String, Object> sent = Params.of();
        sent.put("before", before);
        sent.put("after", after);
        return caller.call("intent.diff", sent, IntentDiffResult.class);
    }

    /**
     * What should happen in one scenario.
     *
     * @param scenario The unusual thing that happens.
     * @param expectedBehavior What should happen then.
     * @param id A name that stays when the wording changes.
     * @param extra The other members, as plain values.
     */
    public record EdgeCase(String scenario, String expectedBehavior, String id, Map<String, Object> extra) {}

    /**
     * Why the intent is worth building.
     *
     * @param type What kind of evidence it is.
     * @param excerpt What was said, seen or measured.
     * @param id A name that stays when the wording changes.
     * @param source Where it comes from.
     * @param anchors {@code objective}, {@code userGoal}, or {@code outcome:N}, {@code edgeCase:N}, {@code
     *     constraint:N} or {@code healthMetric:N}, counted from 0.
     * @param extra The other members, as plain values.
     */
    public record Evidence(
            String type, String excerpt, String id, String source, List<String> anchors, Map<String, Object> extra) {}

    /**
     * What one gate found.
     *
     * @param gate Which gate it is.
     * @param label Its name for people, such as "Edge cases".
     * @param state Whether it passes.
     * @param read The entries that it read, in the order of the file.
     * @param advice How to pass, if it is {@code unconfirmed} or {@code null}.
     * @param waiver Why it is {@code not_applicable}.
     * @param line The line of its section's heading, if the file has one.
     * @param column Where that heading starts.
     * @param endLine The line on which it ends.
     * @param endColumn The column after its end.
     */
    public record Gate(
            GateName gate,
            String label,
            GateState state,
            List<GateEntry> read,
            String advice,
            String waiver,
            Integer line,
            Integer column,
            Integer endLine,
            Integer endColumn) {}

    /**
     * An item or a paragraph that a gate read.
     *
     * @param text What it says, without its bullet or checkbox.
     * @param concrete Whether it meets the gate's rule.
     * @param why What it lacks, if it is not concrete.
     */
    public record GateEntry(
            int line, int column, int endLine, int endColumn, String text, boolean concrete, String why) {}

    /** One of the six things that an intent must make concrete. {@code GOAL} is its title. */
    public enum GateName implements RecordType.Spelled {
        GOAL("goal"),
        OBJECTIVE("objective"),
        OUTCOMES("outcomes"),
        CONSTRAINTS("constraints"),
        EDGE_CASES("edgeCases"),
        VERIFICATION("verification");

        private final String spelling;

        GateName(String spelling) {
            this.spelling = spelling;
        }

        /** As the core spells it. */
        @Override
        public String toString() {
            return spelling;
        }
    }

    /**
     * A gate is {@code UNCONFIRMED} if there is text that its rules do not take for concrete, {@code ABSENT} if there
     * is none, and {@code NOT_APPLICABLE} if the frontmatter's {@code waivedGates} says why.
     */
    public enum GateState implements RecordType.Spelled {
        PASS("pass"),
        UNCONFIRMED("unconfirmed"),
        ABSENT("absent"),
        NOT_APPLICABLE("not_applicable");

        private final String spelling;

        GateState(String spelling) {
            this.spelling = spelling;
        }

        /** As the core spells it. */
        @Override
        public String toString() {
            return spelling;
        }
    }

    /**
     * A change to a field, or to one item of a list. An item that was reworded and moved has two.
     *
     * @param field A key of the intent, {@code scope.inScope}, {@code scope.outOfScope}, or {@code unreadText} for text
     *     that lint calls ignored.
     * @param kind What became of it.
     * @param before The old value. Null if it was added.
     * @param after The new value. Null if it was removed.
     * @param beforeIndex An item's place in the old list, from 0.
     * @param afterIndex An item's place in the new list, from 0.
     * @param beforeSpan Where it stands in the old file.
     * @param afterSpan Where it stands in the new file.
     */
    public record IntentChange(
            String field,
            IntentChangeKind kind,
            Object before,
            Object after,
            Integer beforeIndex,
            Integer afterIndex,
            Span beforeSpan,
            Span afterSpan) {}

    /** An item has {@code MOVED} if it changed places with others, not if it only shifted. */
    public enum IntentChangeKind implements RecordType.Lowercase {
        ADDED,
        REMOVED,
        CHANGED,
        MOVED
    }

    /**
     * What {@code diff} returns. It is {@code ok} if both files can be read; an anchor that points elsewhere now is a
     * warning.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param changes Field by field, and empty if only the layout changed or a file cannot be read.
     */
    public record IntentDiffResult(boolean ok, List<Diagnostic> diagnostics, int omitted, List<IntentChange> changes) {}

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
     * What {@code lint} returns. If it is {@code ok}, the intent has the types that the schema promises, unless {@code
     * idOnly} has left fields out or {@code rules} have lowered an error.
     *
     * @param ok No finding is an error. At least one finding is an error.
     * @param omitted How many findings there were beyond those listed.
     * @param unread With {@code unread}: all that reaches no field but comments, rules and markup, in order and without
     *     overlaps.
     * @param bodyLine With {@code unread}: the first line after the frontmatter.
     * @param intent What the file says. Empty if the document cannot be read.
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
     * One of the frontmatter's {@code productChoices} that nobody has decided yet.
     *
     * @param id Its name, if it has one.
     * @param question What is to be decided; empty if the choice does not say.
     */
    public record OpenChoice(int line, int column, int endLine, int endColumn, String id, String question) {}

    /**
     * What {@code ready} returns. Each gate that does not pass and each open choice is also a {@code not-ready} error.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param ready The file can be read, each gate passes or is waived, and no choice is open.
     * @param gates All six, or none if the file cannot be read.
     * @param openChoices The choices that block it, whatever the gates say.
     */
    public record ReadyResult(
            boolean ok,
            List<Diagnostic> diagnostics,
            int omitted,
            boolean ready,
            List<Gate> gates,
            List<OpenChoice> openChoices) {}

    /**
     * What an intent covers, and what it leaves out.
     *
     * @param inScope What the work covers.
     * @param outOfScope What it leaves out on purpose.
     * @param extra The other members, as plain values.
     */
    public record Scope(List<String> inScope, List<String> outOfScope, Map<String, Object> extra) {}

    /**
     * An intent that fits the IntentSpec 1.2 schema. Keys that the schema does not name are kept, at every level.
     *
     * @param id A name that no other intent has.
     * @param status How far it has come.
     * @param objective Who is affected, and what goes wrong for them or what they will be able to do.
     * @param outcomes What can be seen or measured once it works. At least one.
     * @param title Text, unless the frontmatter gives something else: the schema does not cover it.
     * @param userGoal What the user is trying to do. It is the title, unless there is another.
     * @param constraints What an implementation must not break.
     * @param edgeCases Unusual scenarios, each with its expected behaviour.
     * @param healthMetrics What must not get worse.
     * @param verification How to check that it works.
     * @param scope What the work covers, and what it leaves out.
     * @param evidence Why it is worth building.
     * @param problemSeverity How much the problem hurts.
     * @param strategicAlignment How well it fits the product's strategy.
     * @param alignmentNotes Why it fits the strategy, or departs from it.
     * @param version Counted 1, 2, 3.
     * @param createdAt When it was made, as a Unix time.
     * @param updatedAt When it was last changed, as a Unix time.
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

    /**
     * A stretch of an intent's file that reaches no field.
     *
     * @param reason Why it reaches no field.
     */
    public record UnreadSpan(int line, int column, int endLine, int endColumn, UnreadReason reason) {}
}
