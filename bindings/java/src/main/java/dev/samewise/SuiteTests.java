package dev.samewise;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs conformance suites against a function, as JUnit 5 tests. Only this class needs JUnit on the class path.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> conformance() throws IOException {
 *     return SuiteTests.of(Path.of("cases.json")).against(request -> mySdk.call(request.method(), request.params()));
 * }
 * }</pre>
 */
public final class SuiteTests {
    /**
     * A case, as an adapter would get it.
     *
     * @param caseId the case's id in its suite
     * @param params the case's {@code options}, as plain values
     * @param fixture an absolute path or a URL, if the case has one
     * @param fixturesDir the folder in which to find any further files that {@code params} name
     */
    public record Request(
            String caseId, String method, Map<String, Object> params, String fixture, String fixturesDir) {}

    /** What is under test. Each case runs on a thread of its own, which is interrupted when its time is up. */
    @FunctionalInterface
    public interface Implementation {
        /**
         * Returns the case's result, as plain values or records. To answer with an error, throw a {@link Refusal} or a
         * {@link SamewiseException}; to skip the case, fail a JUnit assumption. Any other exception is a crash.
         */
        Object answer(Request request) throws Exception;
    }

    /** An implementation's error, which can satisfy a case's {@code expected_error}. */
    public static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final String code;

        /** The error with this code and message. */
        public Refusal(String code, String message) {
            super(message);
            this.code = Objects.requireNonNull(code, "code");
        }

        /** The code that a suite may expect. */
        public String code() {
            return code;
        }
    }

    private final List<Path> suites;
    private Conform.PlanOptions options = new Conform.PlanOptions();
    private Path report = Path.of("conformance-report.json");
    private String sdk = "java";
    private String sdkVersion;
    private Duration timeout = Duration.ofSeconds(30);

    private SuiteTests(List<Path> suites) {
        this.suites = suites;
    }

    /** The tests of these suite files. */
    public static SuiteTests of(Path... suites) {
        return new SuiteTests(List.of(suites));
    }

    /** Which cases run, and which are known to fail. */
    public SuiteTests options(Conform.PlanOptions options) {
        this.options = Objects.requireNonNull(options, "options");
        return this;
    }

    /** Where to write the report. The default is {@code conformance-report.json}; null writes none. */
    public SuiteTests report(Path file) {
        report = file;
        return this;
    }

    /** The implementation's name in the report. The default is {@code java}. */
    public SuiteTests sdk(String name) {
        sdk = Objects.requireNonNull(name, "name");
        return this;
    }

    /** The implementation's version in the report, in any spelling. */
    public SuiteTests sdkVersion(String version) {
        sdkVersion = version;
        return this;
    }

    /** The time limit of a case that has none of its own. The default is 30 seconds. */
    public SuiteTests timeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("The timeout must be positive, but is " + timeout);
        }
        this.timeout = timeout;
        return this;
    }

    /**
     * One test for each case, and a last one that writes the report and fails if the run as a whole is wrong, as when
     * no case ran. Return it from a {@code @TestFactory} method.
     *
     * @throws SamewiseException if a suite has errors
     */
    public Stream<DynamicTest> against(Implementation implementation) throws IOException {
        Objects.requireNonNull(implementation, "implementation");
        List<Conform.Suite> documents = new ArrayList<>();
        for (Path suite : suites) {
            documents.add(Conform.Suite.read(suite));
        }
        Conform conform = Samewise.create().conform();
        SuiteRun.Settings settings = new SuiteRun.Settings(implementation, timeout, sdk, sdkVersion, report);
        return new SuiteRun(conform, conform.plan(documents, options), settings).tests();
    }
}
