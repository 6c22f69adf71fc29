// Generated from bindings/js/src by `npm run generate`. Do not edit.
// The hand-written members come from bindings/java/src/idiom/java/Behavior.java.
package dev.samewise;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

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

    /** Checks a lone behavior.yaml, or a whole bundle with its vectors and any shared sets. */
    public LintResult lint(String files) {
        return lint(files, new LintOptions());
    }

    /** Checks a lone behavior.yaml, or a whole bundle with its vectors and any shared sets. */
    public LintResult lint(String files, LintOptions options) {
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

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, Document observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, Document observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.putAll(observation.params());
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, String observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, String observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.putAll(Document.of(observation).params());
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, byte[] observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, byte[] observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.putAll(Document.of(observation).params());
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, Observation observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, Observation observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.put("observation", observation);
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, Map<String, ?> observation) {
        return judge(files, observation, new JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public JudgeResult judge(String files, Map<String, ?> observation, JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        sent.put("observation", observation);
        return caller.call("behavior.judge", sent, JudgeResult.class);
    }

    /**
     * One turn of driving a contract: takes the adapter's last answer, and gives the next request. Each host has a
     * driver that is a loop around this.
     */
    public DriveTurn drive(Map<String, ?> files) {
        return drive(files, new TurnOptions());
    }

    /**
     * One turn of driving a contract: takes the adapter's last answer, and gives the next request. Each host has a
     * driver that is a loop around this.
     */
    public DriveTurn drive(Map<String, ?> files, TurnOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        return caller.call("behavior.drive", sent, DriveTurn.class);
    }

    /**
     * One turn of driving a contract: takes the adapter's last answer, and gives the next request. Each host has a
     * driver that is a loop around this.
     */
    public DriveTurn drive(String files) {
        return drive(files, new TurnOptions());
    }

    /**
     * One turn of driving a contract: takes the adapter's last answer, and gives the next request. Each host has a
     * driver that is a loop around this.
     */
    public DriveTurn drive(String files, TurnOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(files));
        return caller.call("behavior.drive", sent, DriveTurn.class);
    }

    /** Cuts a recording that is one list, or a stream of YAML documents, into single calls. */
    public SplitResult split(Document recording) {
        Map<String, Object> sent = Params.of();
        sent.putAll(recording.params());
        return caller.call("behavior.split", sent, SplitResult.class);
    }

    /** Cuts a recording that is one list, or a stream of YAML documents, into single calls. */
    public SplitResult split(String recording) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(recording).params());
        return caller.call("behavior.split", sent, SplitResult.class);
    }

    /** Cuts a recording that is one list, or a stream of YAML documents, into single calls. */
    public SplitResult split(byte[] recording) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(recording).params());
        return caller.call("behavior.split", sent, SplitResult.class);
    }

    /**
     * Tells where the files of a bundle lie, from the absolute path of its folder or of one of them. It reads nothing.
     */
    public LocateResult locate(String path) {
        return locate(path, new LocateOptions());
    }

    /**
     * Tells where the files of a bundle lie, from the absolute path of its folder or of one of them. It reads nothing.
     */
    public LocateResult locate(String path, LocateOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("path", path);
        return caller.call("behavior.locate", sent, LocateResult.class);
    }

    /**
     * Reads a bundle's folder, and those that {@code locate} names with it. Folders and files that are not YAML are listed as empty,
     * so that lint can report strays. Names that start with a dot are left out, and links are followed.
     */
    public static Map<String, Document> readProfile(Path folder) throws IOException {
        return ProfileFiles.read(folder, null);
    }

    /** Reads a bundle's folder, and the folder that holds the shared vector sets, one folder each. */
    public static Map<String, Document> readProfile(Path folder, Path shared) throws IOException {
        return ProfileFiles.read(folder, Objects.requireNonNull(shared, "shared"));
    }

    /** The files of the profile that ships under this name: {@code "token"}. */
    public static Map<String, Document> readProfile(String name) {
        Map<String, Document> files = ProfileFiles.shipped(name);
        if (files.isEmpty()) {
            throw new IllegalArgumentException("No profile ships under the name " + name + ". Give a folder as a Path");
        }
        return files;
    }

    /** The folders {@code depth} levels below {@code path}, which starts at the file itself. */
    public record BundleHolders(String path, int depth) {}

    /**
     * A folder whose entries belong in a profile's {@code files}.
     *
     * @param path From the bundle's folder, unless it is the {@code shared} that was given.
     * @param prefix What goes before an entry's path in {@code files}.
     * @param depth How many levels of folders within it are listed too.
     * @param required Whether it is an error that there is no such folder.
     */
    public record BundlePart(String path, String prefix, int depth, boolean required) {}

    /**
     * One thing that was demanded of the call.
     *
     * @param id Such as {@code behavior/transfer-moves-exact-amount/postcondition/1}.
     * @param rule The id of the rule that it belongs to; the first, if several rules demand it.
     * @param expected What was demanded and what was seen, in words, where a check does not hold.
     */
    public record Check(String id, CheckStatus status, String message, String rule, String expected, String observed) {}

    /** {@code WARN}: an invariant of severity warning broke, or the profile leaves the matter open. */
    public enum CheckStatus implements RecordType.Lowercase {
        PASS,
        FAIL,
        WARN,
        ERROR
    }

    /**
     * What a run has come to.
     *
     * @param judged How many calls a rule or a vector spoke of.
     * @param uncovered How many calls none did.
     * @param warnings In how many a check warned.
     * @param complete False if the run was stopped, or given up.
     * @param ticket For {@code conform.report}, with the records of all turns.
     */
    public record DriveEnding(
            int judged, int uncovered, int warnings, boolean complete, List<RuleCount> rules, String ticket) {}

    /**
     * It has exactly one of {@code next}, {@code ending} and {@code noReply}.
     *
     * @param records The results that this turn completed, each as JSON.
     * @param malformed The reply could not be read, so the adapter had better be started again.
     */
    public record DriveTurn(
            List<String> records, NextRequest next, DriveEnding ending, NoReply noReply, boolean malformed) {}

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

    /** The options of {@code locate}. */
    public static final class LocateOptions extends Params {
        /** Nothing is set yet. */
        public LocateOptions() {}

        /** The folder that holds the shared vector sets, if it is not the usual one. */
        public LocateOptions shared(String shared) {
            set("shared", shared);
            return this;
        }

        /** Those of the folder's files that have one of the {@code names}, to learn whether it is a bundle. */
        public LocateOptions files(Map<String, ?> files) {
            set("files", ProfileFiles.documents(files));
            return this;
        }
    }

    /**
     * What {@code locate} returns.
     *
     * @param names The usual names of a bundle's seven files, with the manifest first.
     * @param folders What to read, if the path is a bundle's folder.
     * @param isBundle Whether the {@code files} that were given make a bundle.
     * @param holders If the path is a file's: the folders that, if they are bundles, hold it or take it as a shared
     *     vector.
     */
    public record LocateResult(List<String> names, List<BundlePart> folders, Boolean isBundle, BundleHolders holders) {}

    /**
     * What to ask the adapter, and how far the run is.
     *
     * @param request A line of JSON.
     * @param state For the next turn. It is good only for this profile and this release.
     * @param done How many vectors and sequences are over, of {@code total}.
     * @param shrinking Whether a failure is being made shorter.
     */
    public record NextRequest(String request, String state, int done, int total, boolean shrinking) {}

    /**
     * A line that is not the reply. The run stands where it stood.
     *
     * @param stray Whether it is the reply to another request, so that the right one will hardly follow.
     * @param doubt Why it is not the reply, if it looks like one.
     */
    public record NoReply(boolean stray, String doubt) {}

    /** How one rule fared. */
    public record Rule(String id, RuleStatus status) {}

    /** In how many calls of a run a rule applied, and in how many of those it broke. */
    public record RuleCount(String id, int exercised, int broken) {}

    /** {@code ERROR}: something could not be evaluated. {@code UNEXERCISED}: the rule, or every rule, did not apply. */
    public enum RuleStatus implements RecordType.Lowercase {
        PASS,
        FAIL,
        ERROR,
        UNEXERCISED
    }

    /**
     * What {@code split} returns.
     *
     * @param whole Whether the recording is to be judged as it is: it is a single call, or cannot be read.
     * @param calls Otherwise its calls, each as JSON, so that no number is rounded.
     */
    public record SplitResult(boolean whole, List<String> calls) {}

    /**
     * The options of {@code drive}. The first turn of a run takes {@code seed} and {@code sequences}, and each later
     * one the rest.
     */
    public static final class TurnOptions extends Params {
        /** Nothing is set yet. */
        public TurnOptions() {}

        /** The same seed gives the same calls, on every host. Without one it is 1. */
        public TurnOptions seed(long seed) {
            set("seed", seed);
            return this;
        }

        /** How many sequences of calls to generate after the vectors. Without it, 200. */
        public TurnOptions sequences(long sequences) {
            set("sequences", sequences);
            return this;
        }

        /** That of the turn before. */
        public TurnOptions state(String state) {
            set("state", state);
            return this;
        }

        /**
         * The adapter's answer to that turn's request: the line that it wrote, or <code>{result}</code>,
         * <code>{error}</code> or <code>{skip}</code>.
         */
        public TurnOptions reply(String reply) {
            set("reply", reply);
            return this;
        }

        /**
         * The adapter's answer to that turn's request: the line that it wrote, or <code>{result}</code>,
         * <code>{error}</code> or <code>{skip}</code>.
         */
        public TurnOptions reply(Map<String, ?> reply) {
            set("reply", reply);
            return this;
        }

        /** Why there is no answer. */
        public TurnOptions fault(String fault) {
            set("fault", fault);
            return this;
        }

        /** Why there is no answer. */
        public TurnOptions fault(Conform.CaseFault fault) {
            set("fault", fault);
            return this;
        }

        /** What the adapter printed meanwhile. It is kept if the adapter failed. */
        public TurnOptions log(String log) {
            set("log", log);
            return this;
        }

        /** Ends the run now, with what is known. */
        public TurnOptions stop(boolean stop) {
            set("stop", stop);
            return this;
        }
    }
}
