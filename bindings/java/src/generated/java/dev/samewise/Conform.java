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

    /** How a case ended. */
    public enum CaseStatus implements RecordType.Lowercase {
        PASS,
        FAIL,
        SKIP,
        ERROR
    }

    /**
     * What {@code judge} returns.
     *
     * @param status Null if the line is no reply to this case: keep it as log, and wait on.
     * @param ok False if the case fails the run: a failure or error that is not known, or a known failure that passed.
     * @param message What to tell the user, on one or more lines; empty after an ordinary pass. Without {@code status},
     *     why a line that looks like a reply is none.
     * @param malformed True if the line was a broken reply, after which an adapter should be restarted.
     * @param record The case's entry in the report, as JSON. Null like {@code status}.
     */
    public record CaseVerdict(CaseStatus status, boolean ok, String message, boolean malformed, String record) {}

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
     */
    public record CompareResult(
            boolean ok, List<Diagnostic> diagnostics, int omitted, List<Mismatch> mismatches, int omittedMismatches) {}

    /**
     * One place at which a value does not fit its expectation.
     *
     * @param path Such as {@code a.b[1]}; empty for the whole value.
     * @param actual Null if the path leads nowhere.
     * @param hasActual Whether the reply has {@code actual}, even if it is null.
     */
    public record Mismatch(String path, String message, Object expected, Object actual, boolean hasActual) {}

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
     * @param ticket For {@code judge}. Its content is private to one release.
     */
    public record PlannedCase(String id, String request, String fixture, Number timeout, String skip, String ticket) {}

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
    }

    /**
     * Unless {@code ok}, there are no cases and no ticket.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param ticket For {@code report}. Its content is private to one release.
     */
    public record RunPlan(
            boolean ok, List<Diagnostic> diagnostics, int omitted, List<PlannedCase> cases, String ticket) {}

    /**
     * What {@code report} returns.
     *
     * @param ok Every case is {@code ok}, there is no problem, and the run was not interrupted.
     * @param problems What is wrong beyond single cases: no case ran, or a known failure names no case.
     * @param text The content of conformance-report.json.
     * @param knownFailures The list of known failures, brought up to date; present if the plan was given one.
     */
    public record RunReport(boolean ok, List<String> problems, RunSummary summary, String text, String knownFailures) {}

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

    /** A number passes within the larger of {@code abs} and {@code rel} times the mean of the two magnitudes. */
    public record Tolerance(Number abs, Number rel) implements RecordType.Verbatim {}
}
