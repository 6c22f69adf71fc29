// Generated from bindings/js/src by `npm run generate`. Do not edit.
// The hand-written members come from bindings/java/src/idiom/java/Conform.java.
package dev.samewise;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The {@code conform.*} methods. Do these implementations agree? A runner calls {@code plan} once, {@code judge} for
 * each case and {@code report} once.
 */
public final class Conform {
    private final Caller caller;

    Conform(Caller caller) {
        this.caller = caller;
    }

    /** Whether {@code actual} fits an expectation. A malformed expectation is a {@code bad-request}. */
    public CompareResult compare(Object actual, Object expected) {
        return compare(actual, expected, new CompareOptions());
    }

    /** Whether {@code actual} fits an expectation. A malformed expectation is a {@code bad-request}. */
    public CompareResult compare(Object actual, Object expected, CompareOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("actual", actual);
        sent.put("expected", expected);
        return caller.call("conform.compare", sent, CompareResult.class);
    }

    /** Chooses by their names which of a folder's files to read, and pass to {@code plan} as {@code found}. */
    public SuiteNames suiteNames(List<String> names) {
        Map<String, Object> sent = Params.of();
        sent.put("names", names);
        return caller.call("conform.suiteNames", sent, SuiteNames.class);
    }

    /** Reads suites, and lists the cases to run or skip. */
    public RunPlan plan(List<Suite> suites) {
        return plan(suites, new PlanOptions());
    }

    /** Reads suites, and lists the cases to run or skip. */
    public RunPlan plan(List<Suite> suites, PlanOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("suites", suites);
        return caller.call("conform.plan", sent, RunPlan.class);
    }

    /** The verdict on one case, given its {@code ticket}. */
    public CaseVerdict judge(String ticket) {
        return judge(ticket, new Attempt());
    }

    /** The verdict on one case, given its {@code ticket}. */
    public CaseVerdict judge(String ticket, Attempt attempt) {
        Map<String, Object> sent = attempt.copy();
        sent.put("ticket", ticket);
        return caller.call("conform.judge", sent, CaseVerdict.class);
    }

    /** The verdicts on one {@code agree} case, given each implementation's attempt at it. */
    public AgreeResult agree(List<PeerAttempt> attempts) {
        Map<String, Object> sent = Params.of();
        sent.put("attempts", attempts);
        return caller.call("conform.agree", sent, AgreeResult.class);
    }

    /** Sums up a run, given the plan's {@code ticket} and each verdict's {@code record}. */
    public RunReport report(String ticket, List<String> records, RunFacts facts) {
        Map<String, Object> sent = facts.copy();
        sent.put("ticket", ticket);
        sent.put("records", records);
        return caller.call("conform.report", sent, RunReport.class);
    }

    /** Reads a saved report, and lists what changed since an older one. */
    public ReportReview review(Document report) {
        return review(report, new ReviewOptions());
    }

    /** Reads a saved report, and lists what changed since an older one. */
    public ReportReview review(Document report, ReviewOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("report", report);
        return caller.call("conform.review", sent, ReportReview.class);
    }

    /** Writes an implementation's answers into {@code agree} cases as their expectations, and changes nothing else. */
    public RecordResult record(List<Suite> suites, List<RecordedAttempt> attempts) {
        Map<String, Object> sent = Params.of();
        sent.put("suites", suites);
        sent.put("attempts", attempts);
        return caller.call("conform.record", sent, RecordResult.class);
    }

    /** Makes {@code count} variants of the cases' options, at the edges where languages part. */
    public VaryResult vary(List<Suite> suites, long count) {
        return vary(suites, count, new VaryOptions());
    }

    /** Makes {@code count} variants of the cases' options, at the edges where languages part. */
    public VaryResult vary(List<Suite> suites, long count, VaryOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("suites", suites);
        sent.put("count", count);
        return caller.call("conform.vary", sent, VaryResult.class);
    }

    /** One step with a variant: says what to ask next, until a disagreement is as small as it gets. */
    public ProbeStep probe(String ticket) {
        return probe(ticket, new ProbeOptions());
    }

    /** One step with a variant: says what to ask next, until a disagreement is as small as it gets. */
    public ProbeStep probe(String ticket, ProbeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("ticket", ticket);
        return caller.call("conform.probe", sent, ProbeStep.class);
    }

    /** Lists each kind of disagreement in the last {@code tally} of {@code probe} once. */
    public DriftResult findings(String tally) {
        Map<String, Object> sent = Params.of();
        sent.put("tally", tally);
        return caller.call("conform.findings", sent, DriftResult.class);
    }

    /** A suite, and where its fixtures are. */
    public static final class Suite extends Params {
        /** A suite without fixtures. */
        public Suite(Document document) {
            document.params().forEach(this::set);
        }

        /** A suite's file, with the {@code fixtures} folder beside it. */
        public static Suite read(Path file) throws IOException {
            return new Suite(Document.read(file)).fixturesDir(file.resolveSibling("fixtures"));
        }

        /** The folder in which the cases' fixtures are. */
        public Suite fixturesDir(Path folder) {
            set("fixturesDir", folder.toAbsolutePath().normalize());
            return this;
        }

        /** Whether it was only found in a folder, and so is left out if it is something other than a suite. */
        public Suite found(boolean found) {
            set("found", found);
            return this;
        }
    }

    /**
     * The verdicts on one case.
     *
     * @param verdicts One for each attempt, in order.
     */
    public record AgreeResult(List<CaseVerdict> verdicts) {}

    /** {@code NOISE} is a line that was given as the reply, and is none. */
    public enum AnswerOutcome implements RecordType.Lowercase {
        RESULT,
        ERROR,
        SKIP,
        CRASH,
        HANG,
        NOISE
    }

    /** How a case went. With neither {@code reply} nor {@code fault}, it was not run. */
    public static final class Attempt extends Params {
        /** Nothing is set yet. */
        public Attempt() {}

        /** A line that an adapter printed, or the answer of a function. */
        public Attempt reply(String reply) {
            set("reply", reply);
            return this;
        }

        /** A line that an adapter printed, or the answer of a function. */
        public Attempt reply(Map<String, ?> reply) {
            set("reply", reply);
            return this;
        }

        /** Why there is no reply: a crash, a timeout, a missing fixture. It never satisfies {@code expected_error}. */
        public Attempt fault(String fault) {
            set("fault", fault);
            return this;
        }

        /** Why there is no reply: a crash, a timeout, a missing fixture. It never satisfies {@code expected_error}. */
        public Attempt fault(CaseFault fault) {
            set("fault", fault);
            return this;
        }

        /** What the implementation printed meanwhile. */
        public Attempt log(String log) {
            set("log", log);
            return this;
        }

        /** How long the case took. */
        public Attempt duration(Duration duration) {
            set("durationMs", duration.toMillis());
            return this;
        }
    }

    /**
     * A case whose status differs between two reports.
     *
     * @param kind {@code regressed}: it passed, and now fails, errs or is skipped. {@code fixed}: it failed or erred,
     *     and now passes.
     */
    public record CaseChange(String id, ChangeKind kind, CaseStatus before, CaseStatus after) {}

    /** Why there is no reply, for the core to put into words. */
    public static final class CaseFault extends Params {
        /** Nothing is set yet. */
        public CaseFault() {}

        public CaseFault kind(FaultKind kind) {
            set("kind", kind);
            return this;
        }

        /** The time limit that passed. */
        public CaseFault seconds(double seconds) {
            set("seconds", seconds);
            return this;
        }

        /** The exit code. */
        public CaseFault code(long code) {
            set("code", code);
            return this;
        }

        /** The signal that ended the adapter. */
        public CaseFault signal(String signal) {
            set("signal", signal);
            return this;
        }

        /** What was thrown, the fixture's path, the core's message, or why the runner gave up. */
        public CaseFault detail(String detail) {
            set("detail", detail);
            return this;
        }
    }

    /** How a case ended. */
    public enum CaseStatus implements RecordType.Lowercase {
        PASS,
        FAIL,
        SKIP,
        ERROR
    }

    /**
     * A case with one of its options moved to an edge.
     *
     * @param id The case's id, as in {@code plan}.
     * @param original True for the case as it is, which comes before its first variant and is not counted.
     * @param ticket For {@code probe}. Its content is private to one release.
     */
    public record CaseVariant(String id, boolean original, String ticket) {}

    /**
     * What {@code judge} returns.
     *
     * @param status Null if the line is no reply to this case: keep it as log, and wait on.
     * @param ok False if the case fails the run: a failure or error that is not known, or a known failure that passed.
     * @param message What to tell the user, on one or more lines; empty after an ordinary pass. Without {@code status},
     *     why a line that looks like a reply is none.
     * @param input After a failure or an error: a line that shows the case's options, to tell the user after {@code
     *     message}.
     * @param malformed True if the line was a broken reply, after which an adapter should be restarted.
     * @param stray Without {@code status}: the line is a reply with another id, so the right one will hardly follow.
     * @param record The case's entry in the report, as JSON. Null like {@code status}.
     */
    public record CaseVerdict(
            CaseStatus status,
            boolean ok,
            String message,
            String input,
            boolean malformed,
            boolean stray,
            String record) {}

    /**
     * {@code REGRESSED}: it passed, and now fails, errs or is skipped. {@code FIXED}: it failed or erred, and now
     * passes.
     */
    public enum ChangeKind implements RecordType.Lowercase {
        REGRESSED,
        FIXED,
        CHANGED,
        ADDED,
        REMOVED
    }

    /** The options of {@code compare}. */
    public static final class CompareOptions extends Params {
        /** Nothing is set yet. */
        public CompareOptions() {}

        /** By path pattern, such as {@code pages[*].width}. */
        public CompareOptions tolerances(Map<String, Tolerance> tolerances) {
            set("tolerances", tolerances);
            return this;
        }

        /** The same from a JSON or YAML file, in place of {@code tolerances}. */
        public CompareOptions tolerancesFile(Document tolerancesFile) {
            set("tolerancesFile", tolerancesFile);
            return this;
        }

        /**
         * Whether {@code actual} and {@code expected} are JSON or YAML files: each its text, or {@code text} or {@code
         * base64} with a {@code name}.
         */
        public CompareOptions documents(boolean documents) {
            set("documents", documents);
            return this;
        }

        /** Whether to give {@code text}. */
        public CompareOptions asText(boolean asText) {
            set("asText", asText);
            return this;
        }

        /**
         * Adds one tolerance.
         *
         * @param path a pattern, such as {@code pages[*].width}; call this again for another
         * @param abs may be null, as may {@code rel}
         */
        public CompareOptions tolerance(String path, Number abs, Number rel) {
            Map<Object, Object> all = new LinkedHashMap<>((Map<?, ?>) copy().getOrDefault("tolerances", Map.of()));
            all.put(path, new Tolerance(abs, rel));
            set("tolerances", all);
            return this;
        }
    }

    /**
     * {@code ok} means that there is no mismatch. The diagnostics are warnings about tolerances that were never used.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param mismatches The first 1,000, in the expectation's order.
     * @param omittedMismatches How many there were beyond those.
     * @param text With {@code asText}: the other members as JSON, in which every number has its digits.
     */
    public record CompareResult(
            boolean ok,
            List<Diagnostic> diagnostics,
            int omitted,
            List<Mismatch> mismatches,
            int omittedMismatches,
            String text) {}

    /**
     * One implementation's part in a finding.
     *
     * @param outcome {@code noise} is a line that was given as the reply, and is none.
     * @param text The result or the error as JSON, like a finding's {@code input}; otherwise what happened.
     * @param log After a crash or a hang, the end of what it printed.
     */
    public record DriftAnswer(String implementation, AnswerOutcome outcome, String text, String log) {}

    /**
     * One kind of disagreement.
     *
     * @param id The case whose variant gave the smallest input.
     * @param input The smallest options, as JSON on one line, with invisible characters spelled out. Long ones are cut.
     * @param difference Where long results differ.
     * @param hits How many variants led to it.
     * @param similar A few other smallest inputs of the same kind.
     */
    public record DriftFinding(
            String id,
            String method,
            String input,
            List<DriftAnswer> answers,
            String difference,
            int hits,
            List<String> similar) {}

    /**
     * What exploring found.
     *
     * @param suite A suite with an {@code agree} case for each finding, as JSON.
     */
    public record DriftResult(List<DriftFinding> findings, String suite) {}

    /**
     * What a runner saw in place of an answer. {@code TIMEOUT}: a function gave no result in time. {@code SILENCE}: an
     * adapter gave no reply in time. {@code STRAY}: it replied with a wrong id. {@code EXIT}: it ended. {@code
     * OVERFLOW}: its reply is too long. {@code CRASH}: a function threw. {@code FIXTURE}: the fixture is missing.
     * {@code UNJUDGED}: the core refused the reply. {@code ABANDONED}: the runner had given up.
     */
    public enum FaultKind implements RecordType.Lowercase {
        TIMEOUT,
        SILENCE,
        STRAY,
        EXIT,
        OVERFLOW,
        CRASH,
        FIXTURE,
        UNJUDGED,
        ABANDONED
    }

    /**
     * One place at which a value does not fit its expectation.
     *
     * @param path Such as {@code a.b[1]}; empty for the whole value.
     * @param actual Null if the path leads nowhere.
     * @param hasActual Whether the reply has {@code actual}, even if it is null.
     */
    public record Mismatch(String path, String message, Object expected, Object actual, boolean hasActual) {}

    /** How one implementation fared with a case that several were asked. */
    public static final class PeerAttempt extends Params {
        /** Nothing is set yet. */
        public PeerAttempt() {}

        /** The implementation's name. */
        public PeerAttempt implementation(String implementation) {
            set("implementation", implementation);
            return this;
        }

        /** The case's ticket, from that implementation's own plan. */
        public PeerAttempt ticket(String ticket) {
            set("ticket", ticket);
            return this;
        }

        public PeerAttempt reply(String reply) {
            set("reply", reply);
            return this;
        }

        public PeerAttempt reply(Map<String, ?> reply) {
            set("reply", reply);
            return this;
        }

        public PeerAttempt fault(String fault) {
            set("fault", fault);
            return this;
        }

        public PeerAttempt fault(CaseFault fault) {
            set("fault", fault);
            return this;
        }

        public PeerAttempt log(String log) {
            set("log", log);
            return this;
        }

        public PeerAttempt duration(Duration duration) {
            set("durationMs", duration.toMillis());
            return this;
        }
    }

    /** The options of {@code plan}. */
    public static final class PlanOptions extends Params {
        /** Nothing is set yet. */
        public PlanOptions() {}

        /**
         * Patterns for case ids, with {@code *} and {@code ?}; one that starts with {@code !} excludes. Each must match
         * a case.
         */
        public PlanOptions filters(List<String> filters) {
            set("filters", filters);
            return this;
        }

        /** What the implementation supports. The default is everything. */
        public PlanOptions features(List<String> features) {
            set("features", features);
            return this;
        }

        /** The implementation's output format, for {@code min_schema_version}. The default is each suite's own. */
        public PlanOptions schemaVersion(String schemaVersion) {
            set("schemaVersion", schemaVersion);
            return this;
        }

        /** A list of the ids that are known to fail, one a line. */
        public PlanOptions knownFailures(Document knownFailures) {
            set("knownFailures", knownFailures);
            return this;
        }

        /**
         * Whether other implementations run the suites too. Otherwise an {@code agree} case without an expectation is
         * skipped.
         */
        public PlanOptions sideBySide(boolean sideBySide) {
            set("sideBySide", sideBySide);
            return this;
        }
    }

    /**
     * A case to run or skip.
     *
     * @param id Unique in the run: an id that several suites share is preceded by the suite's name.
     * @param request The line to send to an adapter: JSON with {@code id}, {@code method}, {@code params}, {@code
     *     case}, {@code fixture} and {@code fixturesDir}.
     * @param fixture A local file that must exist; if it does not, judge the case with a {@code fault}. Null for a URL.
     * @param timeout The case's own time limit, in seconds.
     * @param skip Why the case is not to be run. Judge it with neither {@code reply} nor {@code fault}.
     * @param agree Whether to pass every implementation's attempt at it to {@code agree}.
     * @param ticket For {@code judge}. Its content is private to one release.
     */
    public record PlannedCase(
            String id, String request, String fixture, Number timeout, String skip, boolean agree, String ticket) {}

    /** How one implementation answered a probe. With neither {@code reply} nor {@code fault}, it was not asked. */
    public static final class ProbeAttempt extends Params {
        /** Nothing is set yet. */
        public ProbeAttempt() {}

        /** The implementation's name. */
        public ProbeAttempt implementation(String implementation) {
            set("implementation", implementation);
            return this;
        }

        public ProbeAttempt reply(String reply) {
            set("reply", reply);
            return this;
        }

        public ProbeAttempt reply(Map<String, ?> reply) {
            set("reply", reply);
            return this;
        }

        public ProbeAttempt fault(String fault) {
            set("fault", fault);
            return this;
        }

        public ProbeAttempt fault(CaseFault fault) {
            set("fault", fault);
            return this;
        }

        /** What it printed meanwhile. */
        public ProbeAttempt log(String log) {
            set("log", log);
            return this;
        }
    }

    /** The options of {@code probe}. */
    public static final class ProbeOptions extends Params {
        /** Nothing is set yet. */
        public ProbeOptions() {}

        /**
         * The answers to the last step's {@code ask}, always in the same order. Leave it out for a variant's first
         * step.
         */
        public ProbeOptions attempts(List<ProbeAttempt> attempts) {
            set("attempts", attempts);
            return this;
        }

        /** The last {@code tally} that any step gave. */
        public ProbeOptions tally(String tally) {
            set("tally", tally);
            return this;
        }
    }

    /**
     * What to do next with a variant. Without {@code ask}, it is done.
     *
     * @param ask What to ask every implementation. {@code judge} tells by its ticket which line is the reply. The same
     *     question has the same {@code request}, so a runner may reuse the attempts that it had.
     * @param ticket With {@code ask}: for the next step.
     * @param answered How many of the {@code attempts} were not skipped.
     * @param tally All that was found so far, if this variant added to it. Its content is private to one release.
     * @param leftOut The variant repeats what crashed or hung an implementation before, and is not asked.
     * @param stop Why exploring should end here.
     */
    public record ProbeStep(PlannedCase ask, String ticket, int answered, String tally, boolean leftOut, String stop) {}

    public enum RecordOutcome implements RecordType.Lowercase {
        RECORDED,
        UNCHANGED,
        SKIPPED,
        FAILED
    }

    /**
     * {@code ok} means that the suites can be read.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param cases One for each attempt, in order.
     * @param suites Those that changed.
     */
    public record RecordResult(
            boolean ok,
            List<Diagnostic> diagnostics,
            int omitted,
            List<RecordedCase> cases,
            List<RecordedSuite> suites) {}

    /** An answer to an {@code agree} case that is to become its expectation. */
    public static final class RecordedAttempt extends Params {
        /** Nothing is set yet. */
        public RecordedAttempt() {}

        /** The case's ticket. */
        public RecordedAttempt ticket(String ticket) {
            set("ticket", ticket);
            return this;
        }

        public RecordedAttempt reply(String reply) {
            set("reply", reply);
            return this;
        }

        public RecordedAttempt reply(Map<String, ?> reply) {
            set("reply", reply);
            return this;
        }

        public RecordedAttempt fault(String fault) {
            set("fault", fault);
            return this;
        }

        public RecordedAttempt fault(CaseFault fault) {
            set("fault", fault);
            return this;
        }
    }

    /**
     * What became of one answer.
     *
     * @param reason Why it was skipped, or failed.
     */
    public record RecordedCase(String id, RecordOutcome outcome, String reason) {}

    /**
     * A suite with answers written into it. It has {@code text} or {@code base64}, as it came.
     *
     * @param name Its name, or else its place among the suites, from 1.
     */
    public record RecordedSuite(String name, String text, String base64) {}

    /**
     * {@code ok} means that the reports can be read; otherwise there is nothing but the diagnostics.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param report The report as it was read.
     * @param summary Counted anew from the report's results.
     * @param changes With {@code against}: the cases whose status differs.
     * @param regressions With {@code against}: how many of them regressed.
     */
    public record ReportReview(
            boolean ok,
            List<Diagnostic> diagnostics,
            int omitted,
            Map<String, Object> report,
            RunSummary summary,
            List<CaseChange> changes,
            int regressions) {}

    /** The options of {@code review}. */
    public static final class ReviewOptions extends Params {
        /** Nothing is set yet. */
        public ReviewOptions() {}

        /** An older report to compare with. */
        public ReviewOptions against(Document against) {
            set("against", against);
            return this;
        }

        /**
         * Whether {@code report} has options and expected and actual values as indented JSON, with every number's
         * digits.
         */
        public ReviewOptions valuesAsText(boolean valuesAsText) {
            set("valuesAsText", valuesAsText);
            return this;
        }
    }

    /** What a report says about its run. */
    public static final class RunFacts extends Params {
        /**
         * Sets what is required.
         *
         * @param sdk The implementation's name.
         * @param timestamp When the run started, as RFC 3339: {@code 2026-01-31T12:00:00Z}.
         */
        public RunFacts(String sdk, Instant timestamp) {
            set("sdk", sdk);
            set("timestamp", timestamp.toString());
        }

        /** In any spelling: it is made to fit the report's schema. The default is {@code 0.0.0}. */
        public RunFacts sdkVersion(String sdkVersion) {
            set("sdkVersion", sdkVersion);
            return this;
        }

        /** How long the run took. */
        public RunFacts duration(Duration duration) {
            set("durationMs", duration.toMillis());
            return this;
        }

        /** Such as {@code os}, {@code arch} and {@code runtime_version}. */
        public RunFacts environment(Map<String, String> environment) {
            set("environment", environment);
            return this;
        }

        /** Whether the run was cut short. */
        public RunFacts interrupted(boolean interrupted) {
            set("interrupted", interrupted);
            return this;
        }

        /** As in {@code plan}, for a run whose ids are known only once it ends. */
        public RunFacts knownFailures(Document knownFailures) {
            set("knownFailures", knownFailures);
            return this;
        }
    }

    /**
     * Unless {@code ok}, there are no cases and no ticket.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param ticket For {@code report}. Its content is private to one release.
     * @param leftOut The names of the {@code found} files that are no suites.
     */
    public record RunPlan(
            boolean ok,
            List<Diagnostic> diagnostics,
            int omitted,
            List<PlannedCase> cases,
            String ticket,
            List<String> leftOut) {}

    /**
     * What {@code report} returns.
     *
     * @param ok Every case is {@code ok}, there is no problem, and the run was not interrupted.
     * @param problems What is wrong beyond single cases: no case ran, or a known failure names no case.
     * @param message The first 20 results that keep the run from being {@code ok}, and the problems, as lines of plain
     *     text.
     * @param text The content of conformance-report.json.
     * @param knownFailures The list of known failures, brought up to date; present if one was given.
     */
    public record RunReport(
            boolean ok, List<String> problems, RunSummary summary, String message, String text, String knownFailures) {}

    /**
     * How many cases went which way, spelled as in a report.
     *
     * @param knownFailures How many of {@code failed} and {@code errors} are listed as known.
     * @param unexpectedPasses How many of {@code passed} are listed as known to fail.
     */
    public record RunSummary(
            int total,
            int passed,
            int failed,
            int skipped,
            int errors,
            Number durationMs,
            int knownFailures,
            int unexpectedPasses)
            implements RecordType.SnakeCase {}

    /**
     * The files of a folder that may be suites.
     *
     * @param names In the order in which to run them.
     */
    public record SuiteNames(List<String> names) {}

    /**
     * A number passes within the larger of {@code abs} and {@code rel} times the mean of the two magnitudes.
     *
     * @param abs The largest difference that passes.
     * @param rel The largest difference that passes, as a share of the two numbers' mean magnitude.
     */
    public record Tolerance(Number abs, Number rel) implements RecordType.Verbatim {}

    /** The options of {@code vary}. */
    public static final class VaryOptions extends Params {
        /** Nothing is set yet. */
        public VaryOptions() {}

        /** The same seed gives the same variants. The default is 1. */
        public VaryOptions seed(long seed) {
            set("seed", seed);
            return this;
        }

        /** Patterns for the ids of the cases to vary, as in {@code plan}. */
        public VaryOptions filters(List<String> filters) {
            set("filters", filters);
            return this;
        }

        /** The ids of cases not to vary, such as those that every implementation skips. */
        public VaryOptions leaveOut(List<String> leaveOut) {
            set("leaveOut", leaveOut);
            return this;
        }
    }

    /**
     * Unless {@code ok}, there are no variants. There are fewer than were asked for if the options allow no more.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     */
    public record VaryResult(boolean ok, List<Diagnostic> diagnostics, int omitted, List<CaseVariant> variants) {}
}
