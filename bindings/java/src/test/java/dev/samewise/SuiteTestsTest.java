package dev.samewise;

import static dev.samewise.Fixtures.SAMEWISE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

class SuiteTestsTest {
    private static final String WHOLE = "the conformance run as a whole";

    @TempDir
    Path folder;

    private SuiteTests suite(String... cases) throws IOException {
        String text = "version: 1.0.0\nschema_version: '1.0'\ncases:\n- " + String.join("\n- ", cases);
        return SuiteTests.of(Files.writeString(folder.resolve("cases.yaml"), text))
                .report(folder.resolve("out/report.json"));
    }

    private static String plain(String id) {
        return "{id: " + id + ", method: " + id + ", options: {}, expected: {n: 1}}";
    }

    private static Object misbehave(SuiteTests.Request request) throws InterruptedException {
        return switch (request.method()) {
            case "wrong" -> Map.of("n", 2);
            case "crash" -> throw new IllegalStateException("broken");
            case "refuse" -> throw new SuiteTests.Refusal("encrypted", "No");
            case "core" -> SAMEWISE.call("nothing");
            case "skip" -> abort("not today");
            case "hang" -> {
                new CountDownLatch(1).await();
                yield null;
            }
            case "junk" -> new Object();
            case "nothing" -> null;
            default -> Map.of("n", 1);
        };
    }

    /** What JUnit would show for each test: nothing after a pass. */
    private static Map<String, String> run(Stream<DynamicTest> tests) {
        Map<String, String> outcomes = new LinkedHashMap<>();
        try (tests) {
            tests.forEach(test -> {
                try {
                    test.getExecutable().execute();
                    outcomes.put(test.getDisplayName(), "");
                } catch (Throwable thrown) {
                    outcomes.put(
                            test.getDisplayName(),
                            (thrown instanceof TestAbortedException ? "skipped: " : "failed: ") + thrown.getMessage());
                }
            });
        }
        return outcomes;
    }

    private Conform.ReportReview report() throws IOException {
        Conform.ReportReview review = SAMEWISE.conform().review(Document.read(folder.resolve("out/report.json")));
        assertEquals(List.of(), review.diagnostics());
        return review;
    }

    private List<Integer> counts() throws IOException {
        Conform.RunSummary summary = report().summary();
        return List.of(summary.passed(), summary.failed(), summary.skipped(), summary.errors());
    }

    private static void assertSays(String start, String part, String outcome) {
        assertTrue(outcome.startsWith(start) && outcome.contains(part), outcome);
    }

    @Test
    void eachFaultCostsOnlyItsOwnCase() throws IOException {
        SuiteTests suite = suite(
                plain("wrong"),
                plain("crash"),
                plain("skip"),
                plain("junk"),
                plain("nothing"),
                "{id: hang, method: hang, options: {timeout: 0.05}, expected: {n: 1}}",
                "{id: refuse, method: refuse, options: {}, expected_error: {code: encrypted}}",
                "{id: core, method: core, options: {}, expected_error: {code: unknown-method}}",
                "{id: lost, method: m, fixture: lost.pdf, options: {}, expected: {n: 1}}",
                plain("right"));
        Map<String, String> outcomes =
                run(suite.sdk("mine").sdkVersion("v1.2.3").against(SuiteTestsTest::misbehave));
        assertSays("failed", "2", outcomes.get("wrong"));
        assertSays("failed", "The implementation threw java.lang.IllegalStateException: broken", outcomes.get("crash"));
        assertSays("skipped", "not today", outcomes.get("skip"));
        assertSays("failed", "The reply cannot be judged", outcomes.get("junk"));
        assertSays("failed", "", outcomes.get("nothing"));
        assertSays("failed", "There was no result within 0.05 s", outcomes.get("hang"));
        assertSays("failed", "lost.pdf does not exist", outcomes.get("lost"));
        assertEquals(
                List.of("", "", "", ""),
                Stream.of("refuse", "core", "right", WHOLE).map(outcomes::get).toList());
        assertEquals(List.of(3, 2, 1, 4), counts());
        assertEquals(
                List.of("mine", "1.2.3"),
                Stream.of("sdk", "sdk_version").map(report().report()::get).toList());
    }

    @Test
    void theFunctionGetsTheCase() throws IOException {
        Path fixtures = Files.createDirectory(folder.resolve("fixtures"));
        Path fixture = Files.createFile(fixtures.resolve("a.pdf"));
        SuiteTests suite =
                suite("{id: one, method: m, fixture: a.pdf, options: {big: 9007199254740993}, expected: {n: 1}}");
        Map<String, String> outcomes = run(suite.against(request -> {
            assertEquals(
                    new SuiteTests.Request(
                            "one", "m", Map.of("big", 9007199254740993L), fixture.toString(), fixtures.toString()),
                    request);
            return Map.of("n", 1);
        }));
        assertEquals(Map.of("one", "", WHOLE, ""), outcomes);
    }

    @Test
    void aKnownFailureFailsOnlyWhenItPasses() throws IOException {
        Conform.PlanOptions known = new Conform.PlanOptions().knownFailures(Document.of("wrong\nright\n"));
        Map<String, String> outcomes =
                run(suite(plain("wrong"), plain("right")).options(known).against(SuiteTestsTest::misbehave));
        assertEquals("", outcomes.get("wrong"));
        assertSays("failed", "known", outcomes.get("right"));
    }

    @Test
    void aRunInWhichNoCaseRanFails() throws IOException {
        SuiteTests suite = suite("{id: ocr, method: m, feature: ocr, options: {}, expected: {n: 1}}");
        Map<String, String> outcomes = run(suite.options(new Conform.PlanOptions().features(List.of("text")))
                .against(SuiteTestsTest::misbehave));
        assertSays("skipped", "ocr", outcomes.get("ocr"));
        assertSays("failed", "", outcomes.get(WHOLE));
    }

    @Test
    void casesThatWereNotSelectedAreReportedAsSkipped() throws IOException {
        run(suite(plain("right"), plain("wrong"))
                .against(SuiteTestsTest::misbehave)
                .limit(1));
        assertEquals(List.of(1, 0, 1, 0), counts());
    }

    @Test
    void aBrokenSuiteIsRefusedWithItsPlace() {
        SamewiseException refusal =
                Fixtures.assertRefused("bad-request", () -> suite("{id: one}").against(request -> null));
        assertSays("The suite cannot be run:\n", "cases.yaml:4:", refusal.getMessage());
    }
}
