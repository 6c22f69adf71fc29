package dev.samewise;

import dev.samewise.Conform.Attempt;
import dev.samewise.Conform.CaseFault;
import dev.samewise.Conform.CaseVerdict;
import dev.samewise.Conform.FaultKind;
import dev.samewise.Conform.PlannedCase;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** One run of {@link SuiteTests}. It calls the function and keeps time; every verdict is the core's. */
final class SuiteRun {
    record Settings(
            SuiteTests.Implementation implementation, Duration timeout, String sdk, String sdkVersion, Path report) {}

    /** A verdict, with what the function threw if it crashed. */
    private record Outcome(CaseVerdict verdict, Throwable crash) {}

    private final Conform conform;
    private final Conform.RunPlan plan;
    private final Settings settings;
    private final Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final Map<String, Outcome> outcomes = new HashMap<>();
    private Duration spent = Duration.ZERO;
    private boolean reported;

    SuiteRun(Conform conform, Conform.RunPlan plan, Settings settings) {
        String findings = plan.diagnostics().stream().map(SuiteRun::describe).collect(Collectors.joining("\n"));
        if (!plan.ok()) {
            throw new SamewiseException("bad-request", "The suite cannot be run:\n" + findings, plan.diagnostics());
        }
        if (!findings.isEmpty()) {
            System.err.println(findings);
        }
        this.conform = conform;
        this.plan = plan;
        this.settings = settings;
    }

    Stream<DynamicTest> tests() {
        Stream<DynamicTest> cases =
                plan.cases().stream().map(each -> DynamicTest.dynamicTest(each.id(), () -> test(each)));
        DynamicTest whole = DynamicTest.dynamicTest("the conformance run as a whole", this::finish);
        return Stream.concat(cases, Stream.of(whole)).onClose(this::finishEarly);
    }

    private void test(PlannedCase planned) throws InterruptedException {
        Outcome outcome = outcomeOf(planned);
        CaseVerdict verdict = outcome.verdict();
        if (!verdict.ok()) {
            String input = verdict.input() == null ? "" : "\n" + verdict.input();
            throw new AssertionFailedError(verdict.message() + input, outcome.crash());
        }
        if (verdict.status() == Conform.CaseStatus.SKIP) {
            throw new TestAbortedException(verdict.message());
        }
    }

    /** When JUnit runs tests in parallel, this one may come before some cases, so it runs those. */
    private synchronized void finish() throws InterruptedException {
        for (PlannedCase planned : plan.cases()) {
            outcomeOf(planned);
        }
        List<String> problems = report().problems();
        if (!problems.isEmpty()) {
            throw new AssertionFailedError(String.join("\n", problems));
        }
    }

    /** When only some tests were selected, the report lists the other cases as skipped. */
    private synchronized void finishEarly() {
        if (!reported && !outcomes.isEmpty()) {
            report();
        }
    }

    /** Runs a case once, and one case at a time. */
    private synchronized Outcome outcomeOf(PlannedCase planned) throws InterruptedException {
        if (!outcomes.containsKey(planned.id())) {
            outcomes.put(planned.id(), run(planned));
        }
        return outcomes.get(planned.id());
    }

    private Outcome run(PlannedCase planned) throws InterruptedException {
        if (planned.skip() != null) {
            return judge(planned, new Attempt(), null);
        }
        if (planned.fixture() != null && !new File(planned.fixture()).exists()) {
            CaseFault missing = new CaseFault().kind(FaultKind.FIXTURE).detail(planned.fixture());
            return judge(planned, new Attempt().fault(missing), null);
        }
        double seconds = planned.timeout() == null
                ? settings.timeout().toMillis() / 1e3
                : planned.timeout().doubleValue();
        SuiteTests.Request request = requestOf(planned);
        FutureTask<Object> answer =
                new FutureTask<>(() -> settings.implementation().answer(request));
        Thread thread = new Thread(answer, "conformance case " + planned.id());
        thread.setDaemon(true); // One that ignores its interrupt must not keep the JVM alive.
        Attempt attempt = new Attempt();
        Throwable crash = null;
        long start = System.nanoTime();
        thread.start();
        try {
            attempt.reply(Params.of("result", answer.get((long) (seconds * 1e9), TimeUnit.NANOSECONDS)));
        } catch (TimeoutException e) {
            attempt.fault(new CaseFault().kind(FaultKind.TIMEOUT).seconds(seconds));
        } catch (ExecutionException e) {
            Map<String, Object> reply = replyOf(e.getCause());
            if (reply == null) {
                crash = e.getCause();
                attempt.fault(new CaseFault().kind(FaultKind.CRASH).detail(crash.toString()));
                attempt.log(traceOf(crash));
            } else {
                attempt.reply(reply);
            }
        } finally {
            answer.cancel(true);
        }
        Duration duration = Duration.ofNanos(System.nanoTime() - start);
        spent = spent.plus(duration);
        return judge(planned, attempt.duration(duration), crash);
    }

    private static SuiteTests.Request requestOf(PlannedCase planned) {
        Map<String, Object> members = Json.readReply(planned.request().getBytes(StandardCharsets.UTF_8));
        members.put("caseId", members.get("case"));
        return RecordType.read(members, SuiteTests.Request.class);
    }

    /** The reply for which {@code thrown} stands, or null if it is a crash. */
    private static Map<String, Object> replyOf(Throwable thrown) {
        if (thrown instanceof TestAbortedException) {
            return Params.of("skip", Objects.requireNonNullElse(thrown.getMessage(), "An assumption failed"));
        }
        if (thrown instanceof SuiteTests.Refusal refusal) {
            return Params.of("error", new CallError(refusal.code(), refusal.getMessage(), null));
        }
        if (thrown instanceof SamewiseException refusal) {
            return Params.of("error", new CallError(refusal.code(), refusal.getMessage(), refusal.diagnostics()));
        }
        return null;
    }

    private static String traceOf(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }

    /** A result that cannot reach the core, being too large or having no JSON form, costs only its own case. */
    private Outcome judge(PlannedCase planned, Attempt attempt, Throwable crash) {
        try {
            return new Outcome(conform.judge(planned.ticket(), attempt), crash);
        } catch (SamewiseException e) {
            attempt.set("reply", null);
            attempt.fault(new CaseFault().kind(FaultKind.UNJUDGED).detail(e.getMessage()));
            return new Outcome(conform.judge(planned.ticket(), attempt), crash);
        }
    }

    private Conform.RunReport report() {
        reported = true;
        List<String> records = plan.cases().stream()
                .map(each ->
                        outcomes.containsKey(each.id()) ? outcomes.get(each.id()) : judge(each, new Attempt(), null))
                .map(outcome -> outcome.verdict().record())
                .toList();
        Map<String, String> environment = new LinkedHashMap<>();
        environment.put("os", System.getProperty("os.name").toLowerCase(Locale.ROOT));
        environment.put("arch", System.getProperty("os.arch"));
        environment.put("runtime_version", "Java " + Runtime.version());
        Conform.RunFacts facts = new Conform.RunFacts(settings.sdk(), started)
                .sdkVersion(settings.sdkVersion())
                .duration(spent)
                .environment(environment);
        Conform.RunReport report = conform.report(plan.ticket(), records, facts);
        if (settings.report() != null) {
            save(settings.report().toAbsolutePath(), report.text());
        }
        return report;
    }

    private static void save(Path file, String text) {
        try {
            WholeFile.write(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write the report " + file, e);
        }
    }

    private static String describe(Diagnostic finding) {
        String place = Stream.of(finding.file(), finding.line(), finding.column())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(":"));
        String severity = finding.severity().name().toLowerCase(Locale.ROOT);
        return (place.isEmpty() ? "" : place + ": ") + severity + " " + finding.code() + ": " + finding.message();
    }
}
