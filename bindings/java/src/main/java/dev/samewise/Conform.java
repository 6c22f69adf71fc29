package dev.samewise;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The {@code conform.*} methods. A runner calls {@code plan} once, {@code judge} for each case and {@code report} once;
 * {@link SuiteTests} is one.
 */
public final class Conform {
    /** The optional parameters of {@code compare}. */
    public static final class CompareOptions extends Params {
        private record Tolerance(Number abs, Number rel) {}

        private final Map<String, Tolerance> tolerances = new LinkedHashMap<>();

        /** No option is set. */
        public CompareOptions() {}

        /**
         * Lets numbers pass within the larger of {@code abs}, and {@code rel} times the mean of the two magnitudes.
         *
         * @param path a pattern, such as {@code pages[*].width}; call this again for another
         * @param abs may be null, as may {@code rel}
         */
        public CompareOptions tolerance(String path, Number abs, Number rel) {
            tolerances.put(path, new Tolerance(abs, rel));
            set("tolerances", tolerances);
            return this;
        }
    }

    /** The optional parameters of {@code plan}. */
    public static final class PlanOptions extends Params {
        /** No option is set. */
        public PlanOptions() {}

        /** Patterns for case ids, with {@code *} and {@code ?}; one that starts with {@code !} excludes. */
        public PlanOptions filters(List<String> patterns) {
            set("filters", patterns);
            return this;
        }

        /** What the implementation supports. The default is everything. */
        public PlanOptions features(List<String> features) {
            set("features", features);
            return this;
        }

        /** The implementation's output format, for {@code min_schema_version}. The default is each suite's own. */
        public PlanOptions schemaVersion(String version) {
            set("schemaVersion", version);
            return this;
        }

        /** A list of the ids that are known to fail, one a line. */
        public PlanOptions knownFailures(Document list) {
            set("knownFailures", list);
            return this;
        }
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
    }

    /** How a case went. With neither a reply nor a fault, it was not run. */
    public static final class Attempt extends Params {
        /** The case was not run. */
        public Attempt() {}

        /** A line that an adapter printed. */
        public Attempt reply(String line) {
            set("reply", line);
            return this;
        }

        /** The answer of a function: one of {@code result}, {@code error} and {@code skip}, as in the envelope. */
        public Attempt reply(Map<String, ?> answer) {
            set("reply", answer);
            return this;
        }

        /** Why there is no reply: a crash, a timeout, a missing fixture. It never satisfies {@code expected_error}. */
        public Attempt fault(String why) {
            set("fault", why);
            return this;
        }

        /** What the implementation printed meanwhile. */
        public Attempt log(String text) {
            set("log", text);
            return this;
        }

        /** How long the case took. */
        public Attempt duration(Duration duration) {
            set("durationMs", duration.toMillis());
            return this;
        }
    }

    /** What a report says about its run. */
    public static final class RunFacts extends Params {
        /** A run of the implementation named {@code sdk}. */
        public RunFacts(String sdk, Instant started) {
            set("sdk", sdk);
            set("timestamp", started.toString());
        }

        /** In any spelling: it is made to fit the report's schema. The default is {@code 0.0.0}. */
        public RunFacts sdkVersion(String version) {
            set("sdkVersion", version);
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
    }

    /** The optional parameters of {@code review}. */
    public static final class ReviewOptions extends Params {
        /** No option is set. */
        public ReviewOptions() {}

        /** An older report to compare with. */
        public ReviewOptions against(Document older) {
            set("against", older);
            return this;
        }
    }

    /**
     * One place in which a value does not fit its expectation.
     *
     * @param path such as {@code a.b[1]}; empty for the whole value
     * @param hasActual false if the path leads nowhere, true if it leads to a value, even to null
     */
    public record Mismatch(String path, String message, Object expected, Object actual, boolean hasActual) {}

    /**
     * The result of {@code compare}.
     *
     * @param ok there is no mismatch
     * @param mismatches the first 1,000, in the expectation's order
     * @param diagnostics warnings about tolerances that were never used
     */
    public record CompareResult(
            boolean ok, List<Mismatch> mismatches, int omittedMismatches, List<Diagnostic> diagnostics, int omitted) {}

    /**
     * A case to run or skip.
     *
     * @param request the line to send to an adapter
     * @param fixture a local file that must exist; if it does not, judge the case with a fault
     * @param timeout the case's own time limit in seconds, if it has one
     * @param skip why the case is not to be run, if it is not
     * @param ticket for {@code judge}; its content is private to one release
     */
    public record PlannedCase(String id, String request, String fixture, Number timeout, String skip, String ticket) {}

    /**
     * The result of {@code plan}. Unless it is {@code ok}, it has no cases and no ticket.
     *
     * @param ticket for {@code report}; its content is private to one release
     */
    public record RunPlan(
            boolean ok, List<PlannedCase> cases, String ticket, List<Diagnostic> diagnostics, int omitted) {}

    /** How a case ended. */
    public enum CaseStatus implements RecordType.Lowercase {
        PASS,
        FAIL,
        SKIP,
        ERROR
    }

    /**
     * The result of {@code judge}.
     *
     * @param status null if the line is no reply to this case: keep it as log, and wait on
     * @param ok false for a failure or error that is not known, and for a known failure that passed
     * @param message what to tell the user; empty after an ordinary pass
     * @param malformed the line was a broken reply, after which an adapter should be restarted
     * @param record the case's entry in the report, as JSON
     */
    public record CaseVerdict(CaseStatus status, boolean ok, String message, boolean malformed, String record) {}

    /**
     * The counts of a run.
     *
     * @param knownFailures how many of {@code failed} and {@code errors} are listed as known
     * @param unexpectedPasses how many of {@code passed} are listed as known to fail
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
     * The result of {@link #report}.
     *
     * @param ok every case is ok, there is no problem, and the run was not interrupted
     * @param problems what is wrong beyond single cases: no case ran, or a known failure names no case
     * @param text the content of conformance-report.json
     * @param knownFailures the list of known failures brought up to date, if the plan was given one
     */
    public record RunReport(boolean ok, List<String> problems, RunSummary summary, String text, String knownFailures) {}

    /** {@code REGRESSED}: it passed, and now does not. {@code FIXED}: it failed or erred, and now passes. */
    public enum ChangeKind implements RecordType.Lowercase {
        REGRESSED,
        FIXED,
        CHANGED,
        ADDED,
        REMOVED
    }

    /** A case whose status differs between two reports. */
    public record CaseChange(String id, ChangeKind kind, CaseStatus before, CaseStatus after) {}

    /**
     * The result of {@code review}.
     *
     * @param ok the reports can be read; otherwise there is nothing but the diagnostics
     * @param report as it was read
     * @param summary counted anew from the report's results
     * @param changes since the older report
     * @param regressions how many of them are regressions
     */
    public record ReportReview(
            boolean ok,
            Map<String, Object> report,
            RunSummary summary,
            List<CaseChange> changes,
            int regressions,
            List<Diagnostic> diagnostics,
            int omitted) {}

    private final Caller caller;

    Conform(Caller caller) {
        this.caller = caller;
    }

    /** Whether {@code actual} fits an expectation. Both are plain values; a malformed expectation is a bad request. */
    public CompareResult compare(Object actual, Object expected) {
        return compare(actual, expected, new CompareOptions());
    }

    /** Whether {@code actual} fits an expectation, within tolerances. */
    public CompareResult compare(Object actual, Object expected, CompareOptions options) {
        Map<String, Object> params = options.with("actual", actual);
        params.put("expected", expected);
        return caller.call("conform.compare", params, CompareResult.class);
    }

    /** Reads suites, and lists their cases. */
    public RunPlan plan(List<Suite> suites) {
        return plan(suites, new PlanOptions());
    }

    /** Reads suites, and lists the cases to run or skip. */
    public RunPlan plan(List<Suite> suites, PlanOptions options) {
        return caller.call("conform.plan", options.with("suites", suites), RunPlan.class);
    }

    /** The verdict on one case, given its {@code ticket}. */
    public CaseVerdict judge(String ticket, Attempt attempt) {
        return caller.call("conform.judge", attempt.with("ticket", ticket), CaseVerdict.class);
    }

    /** Sums up a run, given the plan's {@code ticket} and each verdict's {@code record}. */
    public RunReport report(String ticket, List<String> records, RunFacts facts) {
        Map<String, Object> params = facts.with("ticket", ticket);
        params.put("records", records);
        return caller.call("conform.report", params, RunReport.class);
    }

    /** Reads a saved report. */
    public ReportReview review(Document report) {
        return review(report, new ReviewOptions());
    }

    /** Reads a saved report, and lists what changed since an older one. */
    public ReportReview review(Document report, ReviewOptions options) {
        return caller.call("conform.review", options.with("report", report), ReportReview.class);
    }
}
