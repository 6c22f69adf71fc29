package dev.samewise;

import dev.samewise.Behavior.DriveTurn;
import dev.samewise.Behavior.TurnOptions;
import dev.samewise.Conform.CaseFault;
import dev.samewise.Conform.FaultKind;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Checks a contract in this process against a profile: its interface, the vectors, and generated sequences of calls.
 * The core plans and judges; this only carries its requests.
 */
public final class ContractDriver {
    /**
     * What a run has come to.
     *
     * @param ok calls were judged, and nothing failed but what is known to
     * @param message the story of each failure, for an assertion to show
     * @param rules how often each rule was exercised
     * @param report the conformance report, as JSON
     */
    public record Result(
            boolean ok, String message, Conform.RunSummary summary, List<Behavior.RuleCount> rules, String report) {}

    record Reads(List<ContractAdapter.Invocation> reads) {}

    private final Samewise samewise = Samewise.create();
    private final Profile profile;
    private final TurnOptions first = new TurnOptions();
    private String name = "contract";
    private Path report;
    private Path knownFailures;

    private ContractDriver(Map<String, ?> files) {
        profile = samewise.profile(files);
    }

    /** A driver for the profile that ships under this name: {@code "token"}. */
    public static ContractDriver of(String name) {
        return of(Behavior.readProfile(name));
    }

    /** A driver for the profile in this folder. */
    public static ContractDriver of(Path folder) throws IOException {
        return of(Behavior.readProfile(folder));
    }

    /** A driver for the profile with these files. Throws {@link SamewiseException} if it cannot be used. */
    public static ContractDriver of(Map<String, ?> files) {
        return new ContractDriver(files);
    }

    /** The same seed gives the same calls, on every host. The default is 1. */
    public ContractDriver seed(long seed) {
        first.seed(seed);
        return this;
    }

    /** How many sequences of calls to generate after the vectors. The default is 200. */
    public ContractDriver sequences(int sequences) {
        first.sequences(sequences);
        return this;
    }

    /** The contract's name in the report. */
    public ContractDriver name(String name) {
        this.name = Objects.requireNonNull(name, "name");
        return this;
    }

    /** Where to write the report. Without it, none is written. */
    public ContractDriver report(Path file) {
        report = file;
        return this;
    }

    /** A file with the ids of the results that are known to fail. */
    public ContractDriver knownFailures(Path file) {
        knownFailures = file;
        return this;
    }

    /** Makes the run. */
    public Result drive(ContractAdapter adapter) throws IOException {
        Conform.RunFacts facts = new Conform.RunFacts(name, Instant.now());
        if (knownFailures != null) {
            facts.knownFailures(Document.read(knownFailures));
        }
        DriveTurn turn = profile.drive(first);
        List<String> records = new ArrayList<>(turn.records());
        while (turn.next() != null) {
            turn = answer(adapter, turn.next());
            records.addAll(turn.records());
        }
        Conform.RunReport outcome = samewise.conform().report(turn.ending().ticket(), records, facts);
        if (report != null) {
            WholeFile.write(report.toAbsolutePath(), outcome.text());
        }
        return new Result(
                outcome.ok(),
                outcome.message(),
                outcome.summary(),
                turn.ending().rules(),
                outcome.text());
    }

    private DriveTurn answer(ContractAdapter adapter, Behavior.NextRequest next) {
        TurnOptions options = new TurnOptions().state(next.state());
        try {
            options.set("reply", Params.of("result", resultOf(adapter, next.request())));
        } catch (UnsupportedOperationException skipped) {
            options.set(
                    "reply",
                    Params.of("skip", Objects.requireNonNullElse(skipped.getMessage(), "No reason was given")));
        } catch (Exception | AssertionError | StackOverflowError thrown) {
            StringWriter trace = new StringWriter();
            thrown.printStackTrace(new PrintWriter(trace));
            options.fault(new CaseFault().kind(FaultKind.CRASH).detail(thrown.toString()))
                    .log(trace.toString());
        }
        try {
            return profile.drive(options);
        } catch (SamewiseException e) { // A result that is no JSON, or too large, costs only its own sequence.
            CaseFault fault = new CaseFault().kind(FaultKind.UNJUDGED).detail(e.getMessage());
            return profile.drive(new TurnOptions().state(next.state()).fault(fault));
        }
    }

    private static Object resultOf(ContractAdapter adapter, String line) throws Exception {
        Map<String, Object> request = Json.readReply(line.getBytes(StandardCharsets.UTF_8));
        @SuppressWarnings("unchecked")
        Map<String, Object> params = (Map<String, Object>) request.get("params");
        switch ((String) request.get("method")) {
            case "contract.describe":
                return Params.of("methods", adapter.describe());
            case "contract.call":
                return adapter.call(RecordType.read(params, ContractAdapter.Invocation.class));
            case "contract.read":
                List<Object> values = new ArrayList<>();
                for (ContractAdapter.Invocation read :
                        RecordType.read(params, Reads.class).reads()) {
                    values.add(adapter.read(read));
                }
                return Params.of("values", values);
            case "contract.reset":
                adapter.reset(RecordType.read(params, ContractAdapter.Start.class));
                return Map.of();
            default:
                adapter.advance(((Number) params.get("ledgers")).longValue());
                return Map.of();
        }
    }
}
