package dev.samewise;

import static dev.samewise.Fixtures.SAMEWISE;
import static dev.samewise.Params.of;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Calls of every method, each written twice: as plain params, and through the typed API. */
final class Samples {
    record Sample(String method, Map<String, Object> params, Supplier<Record> typed) {}

    private static final Path EXAMPLES = Path.of("fixtures/examples");
    private static final String ROTATE = "/api/v1/general/rotate-pdf";
    private static final String TO_IMAGE = "/api/v1/convert/pdf/img";

    private final List<Sample> samples = new ArrayList<>();

    private Samples() throws IOException {
        core();
        chain();
        intent();
        behavior();
        compare();
        run();
    }

    static List<Sample> all() {
        try {
            return new Samples().samples;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(String method, Map<String, Object> params, Supplier<Record> typed) {
        samples.add(new Sample(method, params, typed));
    }

    private static String example(String name) throws IOException {
        return Files.readString(EXAMPLES.resolve(name));
    }

    private void core() throws IOException {
        Core core = SAMEWISE.core();
        add("core.info", of(), core::info);
        add(
                "core.batch",
                of("calls", List.of(of("method", "core.info"), of("method", "chain.check", "params", of("steps", 1)))),
                () -> core.batch(
                        List.of(new Core.Call("core.info", null), new Core.Call("chain.check", of("steps", 1)))));
        String pipeline = example("scans-to-archive.json");
        add("core.detect", of("text", pipeline), () -> core.detect(pipeline.getBytes(UTF_8)));
        add("core.detect", of("text", ""), () -> core.detect(""));
        add(
                "core.detect",
                of("text", "", "name", "intent.md"),
                () -> core.detect(Document.of("").named("intent.md")));

        Data data = SAMEWISE.data();
        add("data.parse", of("text", "a: [1.5, null]\n---\n.inf"), () -> data.parse("a: [1.5, null]\n---\n.inf"));
        Data.ParseOptions json = new Data.ParseOptions().format(Data.Format.JSON);
        add("data.parse", of("text", "a: 1", "format", "json"), () -> data.parse(Document.of("a: 1"), json));
        Document repeated = Document.of("{\"a\":1,\n\"a\":2}").named("a.json");
        add("data.parse", repeated.params(), () -> data.parse(repeated));
    }

    private void chain() throws IOException {
        Chain chain = SAMEWISE.chain();
        List<Step> steps = List.of(Step.of(TO_IMAGE, of("singleOrMultiple", "single")), Step.of(ROTATE));
        List<?> plain = List.of(
                of("operation", TO_IMAGE, "parameters", of("singleOrMultiple", "single")), of("operation", ROTATE));
        Chain.CheckOptions fromImage = new Chain.CheckOptions().sourceFormat("image");
        add("chain.check", of("steps", plain), () -> chain.check(steps));
        add("chain.check", of("steps", plain, "sourceFormat", "image"), () -> chain.check(steps, fromImage));
        add("chain.check", of("steps", plain, "catalog", "stirling"), () -> SAMEWISE.catalog("stirling")
                .check(steps));
        add("chain.tool", of("operation", "nothing"), () -> chain.tool("nothing"));
        add(
                "chain.tool",
                of("operation", ROTATE, "format", "ZIP"),
                () -> chain.tool(ROTATE, new Chain.ToolOptions().format("ZIP")));
        add(
                "chain.tool",
                of(
                        "operation",
                        TO_IMAGE,
                        "parameters",
                        of("singleOrMultiple", "single"),
                        "file",
                        "a",
                        "mimeType",
                        "application/pdf",
                        "encrypted",
                        true),
                () -> chain.tool(
                        TO_IMAGE,
                        new Chain.ToolOptions()
                                .parameters(of("singleOrMultiple", "single"))
                                .file("a")
                                .mimeType("application/pdf")
                                .encrypted(true)));
        for (String name : List.of("scans-to-archive.json", "tidy.automate.json")) {
            String text = example(name);
            add("chain.lint", of("text", text), () -> chain.lint(text));
            add("chain.next", of("text", text), () -> chain.next(text.getBytes(UTF_8)));
        }
        add(
                "chain.lint",
                of("steps", plain, "sourceFormat", "zip", "inputs", List.of("a.png")),
                () -> chain.lint(
                        steps, new Chain.LintOptions().sourceFormat("zip").inputs(List.of("a.png"))));
        add("chain.next", of("steps", List.of(), "sourceFormat", "image"), () -> chain.next(List.of(), fromImage));
        add("chain.plan", of("from", "PDF_ENCRYPTED", "to", "IMAGE"), () -> chain.plan("PDF_ENCRYPTED", "IMAGE"));

        String audio = example("audio.catalog.yaml");
        Chain audioChain = SAMEWISE.catalog(audio.getBytes(UTF_8));
        add(
                "chain.plan",
                of("catalog", of("text", audio), "from", "VIDEO", "to", "FLAC"),
                () -> audioChain.plan("VIDEO", "FLAC"));
        add("chain.catalog", of("catalog", of("text", audio)), audioChain::catalog);
    }

    private void intent() throws IOException {
        Intent intent = SAMEWISE.intent();
        String text = example("checkout.intent.md");
        add("intent.normalize", of("text", text), () -> intent.normalize(text));
        add("intent.normalize", of("text", "---\n[\n---\n"), () -> intent.normalize("---\n[\n---\n".getBytes(UTF_8)));
        Map<String, String> taken = Map.of("checkout-retry", "other.md");
        add(
                "intent.lint",
                of("text", text, "taken", taken),
                () -> intent.lint(Document.of(text), new Intent.LintOptions().taken(taken)));
        Map<String, Object> broken = of("id", 7, "status", "drafted", "outcomes", "many");
        add("intent.lint", of("intent", broken), () -> intent.lint(broken));
    }

    private void behavior() throws IOException {
        Behavior behavior = SAMEWISE.behavior();
        Map<String, Object> files = new LinkedHashMap<>();
        for (String name : List.of(
                "profile",
                "methods",
                "behavior",
                "events",
                "failures",
                "invariants",
                "authorization",
                "vectors/deposit/deposit-some")) {
            files.put(name + ".yaml", example("piggy-bank/" + name + ".yaml"));
        }
        add(
                "behavior.lint",
                of("files", files, "folder", "9.9"),
                () -> behavior.lint(files, new Behavior.LintOptions().folder("9.9")));
        add(
                "behavior.lint",
                of("files", of("behavior.yaml", "rulez: []")),
                () -> behavior.lint(of("behavior.yaml", "rulez: []".getBytes(UTF_8))));

        Profile profile = SAMEWISE.profile(EXAMPLES.resolve("piggy-bank"));
        String line = example("piggy-bank-cheating.jsonl").lines().findFirst().orElseThrow();
        add("behavior.judge", of("files", files, "text", line), () -> profile.judge(line));
        String misspelt = line.replace("\"method\":\"deposit\"", "\"method\":\"depsit\"");
        add("behavior.judge", of("files", files, "text", misspelt), () -> behavior.judge(files, Document.of(misspelt)));
        Observation observation = new Observation()
                .method("deposit")
                .inputs(of("owner", "alice", "amount", "100"))
                .signers(List.of("alice"))
                .before(of("balance", of("alice", "0")))
                .after(of("balance", of("alice", "99")))
                .outcome(Observation.Outcome.SUCCESS)
                .events(List.of(new Observation.Event(List.of("deposit", "alice"), "100")));
        List<String> ignored = List.of("overdraft-is-refused");
        add(
                "behavior.judge",
                of("files", files, "text", line, "ignore", ignored),
                () -> behavior.judge(files, observation, new Behavior.JudgeOptions().ignore(ignored)));
        Map<String, Object> partial =
                of("after", of("balance", of("alice", "1")), "outcome", "success", "events", List.of());
        add(
                "behavior.judge",
                of("files", files, "observation", partial, "vector", "deposit-some"),
                () -> profile.judge(partial, new Behavior.JudgeOptions().vector("deposit-some")));
    }

    private void compare() {
        Conform conform = SAMEWISE.conform();
        Map<String, Object> actual = of("a", null, "near", 1.05, "far", 2);
        Map<String, Object> expected = of("a", 1, "b", 2, "near", 1, "far", 1);
        add(
                "conform.compare",
                of(
                        "actual",
                        actual,
                        "expected",
                        expected,
                        "tolerances",
                        of("near", of("abs", 0.1), "unused", of("rel", 1))),
                () -> conform.compare(
                        actual,
                        expected,
                        new Conform.CompareOptions()
                                .tolerance("near", 0.1, null)
                                .tolerance("unused", null, 1)));
        add("conform.compare", of("actual", null, "expected", of("a", 1)), () -> conform.compare(null, of("a", 1)));
    }

    private void run() {
        Conform conform = SAMEWISE.conform();
        String suite = """
                {"version": "1.0.0", "schema_version": "1.0", "cases": [
                  {"id": "one", "method": "m", "fixture": "a.pdf", "options": {"timeout": 1.5}, "expected": {"n": 1}},
                  {"id": "two", "method": "m", "options": {}, "expected": {"n": 2}},
                  {"id": "ocr", "method": "m", "feature": "ocr", "options": {}, "expected": {"n": 3}},
                  {"id": "left-out", "method": "m", "options": {}, "expected": {"n": 4}}]}
                """;
        Supplier<Conform.RunPlan> planning = () -> conform.plan(
                List.of(new Conform.Suite(Document.of(suite)).fixturesDir(Path.of("/fixtures"))),
                new Conform.PlanOptions()
                        .filters(List.of("!left-*"))
                        .features(List.of("text"))
                        .schemaVersion("1.1")
                        .knownFailures(Document.of("one\ntwo\ngone\n")));
        add(
                "conform.plan",
                of(
                        "suites",
                        List.of(of("text", suite, "fixturesDir", "/fixtures")),
                        "filters",
                        List.of("!left-*"),
                        "features",
                        List.of("text"),
                        "schemaVersion",
                        "1.1",
                        "knownFailures",
                        of("text", "one\ntwo\ngone\n")),
                planning::get);
        Conform.RunPlan plan = planning.get();

        Map<String, Object> reply = of("result", of("n", 1));
        List<String> records = new ArrayList<>();
        for (Conform.PlannedCase each : plan.cases()) {
            Conform.Attempt attempt =
                    new Conform.Attempt().reply(reply).log("said").duration(Duration.ofMillis(7));
            add(
                    "conform.judge",
                    of("ticket", each.ticket(), "reply", reply, "log", "said", "durationMs", 7),
                    () -> conform.judge(each.ticket(), attempt));
            records.add(conform.judge(each.ticket(), attempt).record());
        }
        String ticket = plan.cases().get(0).ticket();
        for (String line : List.of("noise", "{\"id\":1}", "{\"id\":0}")) {
            add(
                    "conform.judge",
                    of("ticket", ticket, "reply", line),
                    () -> conform.judge(ticket, new Conform.Attempt().reply(line)));
        }

        Conform.RunFacts facts = new Conform.RunFacts("sdk", Instant.parse("2026-01-31T12:00:00Z"))
                .sdkVersion("v1")
                .duration(Duration.ofSeconds(1))
                .environment(Map.of("os", "linux"))
                .interrupted(true);
        add(
                "conform.report",
                of(
                        "ticket",
                        plan.ticket(),
                        "records",
                        records,
                        "sdk",
                        "sdk",
                        "timestamp",
                        "2026-01-31T12:00:00Z",
                        "sdkVersion",
                        "v1",
                        "durationMs",
                        1000,
                        "environment",
                        of("os", "linux"),
                        "interrupted",
                        true),
                () -> conform.report(plan.ticket(), records, facts));
        String report = conform.report(plan.ticket(), records, facts).text();
        String older = report.replace("\"fail\"", "\"pass\"");
        add(
                "conform.review",
                of("report", of("text", report), "against", of("text", older)),
                () -> conform.review(Document.of(report), new Conform.ReviewOptions().against(Document.of(older))));
        add("conform.review", of("report", of("text", "[]")), () -> conform.review(Document.of("[]")));
    }
}
