// Generated from bindings/js/src by `npm run generate`. Do not edit.
// The hand-written members come from bindings/java/src/idiom/java/Behavior.java.
package dev.samewise;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The {@code behavior.*} methods. Are these rules sound, and did this call obey them? */
public final class Behavior {
    private final Caller caller;

    Behavior(Caller caller) {
        this.caller = caller;
    }

    /** Checks a lone behavior.yaml, or a whole bundle with its vectors and any shared sets. */
    public LintResult lint(Map<String, ?> files) {
        return lint(files, new LintOptions());
    }

    /** Checks a lone behavior.yaml, or a whole bundle with its vectors and any shared sets. */
    public LintResult lint(Map<String, ?> files, LintOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        return caller.call("behavior.lint", sent, LintResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, Document observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, Document observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.putAll(observation.params());
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, String observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, String observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.putAll(Document.of(observation).params());
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, byte[] observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, byte[] observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.putAll(Document.of(observation).params());
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, Observation observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, Observation observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.put("observation", observation);
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, Map<String, ?> observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(Map<String, ?> files, Map<String, ?> observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.put("observation", observation);
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /**
     * Reads a bundle's folder, with its {@code vectors}. Folders and files that are not YAML are listed as empty,
     * so that lint can report strays. Names that start with a dot are left out, and links are followed.
     */
    public static Map<String, Document> readProfile(Path folder) throws IOException {
        return ProfileFiles.read(folder);
    }

    /** Reads a bundle's folder, and the folder that holds the shared vector sets, one folder each. */
    public static Map<String, Document> readProfile(Path folder, Path shared) throws IOException {
        return ProfileFiles.read(folder, shared);
    }

    /**
     * One thing that was demanded of the call.
     *
     * @param id Such as {@code behavior/transfer-moves-exact-amount/postcondition/1}.
     * @param rule The id of the rule that it belongs to; the first, if several rules demand it.
     * @param expected What was demanded and what was seen, in words, where a check does not hold.
     */
    public record Check(String id, CheckStatus status, String message, String rule, String expected, String observed) {}

    /** {@code WARN} is a broken invariant of severity warning. */
    public enum CheckStatus implements RecordType.Lowercase {
        PASS,
        FAIL,
        WARN,
        ERROR
    }

    /** The options of {@code judge}. */
    public static final class JudgeOptions extends Params {
        /** Nothing is set yet. */
        public JudgeOptions() {}

        /** The id of a vector, which supplies what the observation leaves out and adds its own expectations. */
        public JudgeOptions vector(String vector) {
            set("vector", vector);
            return this;
        }

        /** The ids of rules to judge without, as if the profile lacked them. */
        public JudgeOptions ignore(List<String> ignore) {
            set("ignore", ignore);
            return this;
        }
    }

    /**
     * What {@code judge} returns.
     *
     * @param verdict The first of {@code fail}, {@code error}, {@code unexercised} and {@code pass} that fits.
     * @param message Why no rule applied, if the verdict is {@code unexercised}.
     * @param rules Every rule of the profile that is not ignored, in the order of behavior.yaml.
     * @param omitted How many checks there were beyond those listed. The verdict covers them too.
     */
    public record JudgeResult(RuleStatus verdict, String message, List<Rule> rules, List<Check> checks, int omitted) {}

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

        /** The path of the bundle's folder, or just its name. That of a released bundle must be its version. */
        public LintOptions folder(String folder) {
            set("folder", folder);
            return this;
        }

        /** The path of the bundle's folder, or just its name. That of a released bundle must be its version. */
        public LintOptions folder(Path folder) {
            set("folder", Params.pathOf(folder));
            return this;
        }
    }

    /**
     * What {@code lint} returns.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     */
    public record LintResult(boolean ok, List<Diagnostic> diagnostics, int omitted) {}

    /** How one rule fared. */
    public record Rule(String id, RuleStatus status) {}

    /** {@code ERROR}: something could not be evaluated. {@code UNEXERCISED}: the rule, or every rule, did not apply. */
    public enum RuleStatus implements RecordType.Lowercase {
        PASS,
        FAIL,
        ERROR,
        UNEXERCISED
    }
}
