package dev.samewise;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/** Prints medians of interleaved rounds as JSON. Its one optional argument is a YAML file to read. */
final class Benchmark {
    private static final int WARM_UP_ROUNDS = 40;
    private static final int ROUNDS = 21;
    private static final long ROUND_NANOS = 50_000_000;
    private static final int COLD_STARTS = 5;

    /** Takes each answer, so that the optimizer cannot drop the work. */
    static volatile Object sink;

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Samewise samewise = Samewise.create();
        Map<String, Object> figures = Params.of("runtime", "JDK " + Runtime.version());
        figures.put("check", chainCheck(samewise));
        if (arguments.length > 0) {
            figures.put("yaml", yaml(samewise, Files.readString(Path.of(arguments[0]))));
        }
        figures.put("coldStart", Map.of("firstCallMillis", coldStart()));
        System.out.println(new ObjectMapper().writeValueAsString(figures));
    }

    private static Map<String, Object> chainCheck(Samewise samewise) throws Exception {
        List<Map<String, Object>> plain = List.of(
                Params.of("operation", "/api/v1/misc/repair"),
                Params.of("operation", "/api/v1/general/rotate-pdf", "parameters", Params.of("angle", 90)),
                Params.of("operation", "/api/v1/general/split-pages", "parameters", Params.of("pageNumbers", "all")),
                Params.of("operation", "/api/v1/misc/compress-pdf", "parameters", Params.of("optimizeLevel", 2)),
                Params.of("operation", "/api/v1/general/merge-pdfs"),
                Params.of("operation", "/api/v1/security/add-password", "parameters", Params.of("password", "secret")));
        List<Step> steps =
                plain.stream().map(step -> RecordType.read(step, Step.class)).toList();
        Chain chain = samewise.chain();
        Chain.CheckOptions options = new Chain.CheckOptions().sourceFormat("PDF");
        if (!chain.check(steps, options).ok()) {
            throw new IllegalStateException("The chain must be sound: " + chain.check(steps, options));
        }
        ObjectMapper jackson = new ObjectMapper();
        Map<String, Object> request =
                Params.of("method", "chain.check", "params", Params.of("steps", plain, "sourceFormat", "PDF"));
        byte[] reply = samewise.send(jackson.writeValueAsBytes(request));
        return race(() -> chain.check(steps, options), () -> {
            sink = jackson.writeValueAsBytes(request);
            return jackson.readValue(reply, Map.class);
        });
    }

    private static Map<String, Object> yaml(Samewise samewise, String text) throws Exception {
        Data.ParseOptions options = new Data.ParseOptions().format(Data.Format.YAML);
        if (!samewise.data().parse(Document.of(text), options).ok()) {
            throw new IllegalArgumentException("The file is not YAML");
        }
        Yaml snake = new Yaml(new LoaderOptions());
        Map<String, Object> figures =
                race(() -> samewise.data().parse(Document.of(text), options), () -> snake.load(text));
        figures.put("bytes", text.getBytes(StandardCharsets.UTF_8).length);
        return figures;
    }

    private static Map<String, Object> race(Callable<?> ours, Callable<?> theirs) throws Exception {
        double[] ourTimes = new double[ROUNDS];
        double[] theirTimes = new double[ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            ourTimes[Math.max(round, 0)] = microsecondsPerCall(ours);
            theirTimes[Math.max(round, 0)] = microsecondsPerCall(theirs);
        }
        double our = median(ourTimes);
        double their = median(theirTimes);
        return Params.of(
                "samewiseMicros", rounded(our), "baselineMicros", rounded(their), "ratio", rounded(our / their));
    }

    private static double microsecondsPerCall(Callable<?> work) throws Exception {
        long start = System.nanoTime();
        long calls = 0;
        long elapsed;
        do {
            for (int index = 0; index < 16; index++, calls++) {
                sink = work.call();
            }
            elapsed = System.nanoTime() - start;
        } while (elapsed < ROUND_NANOS);
        return elapsed / 1e3 / calls;
    }

    /** From the start of {@code main} in a new JVM to the first answer. */
    private static double coldStart() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        double[] times = new double[COLD_STARTS];
        for (int index = 0; index < COLD_STARTS; index++) {
            Process process = new ProcessBuilder(
                            java, "-cp", System.getProperty("java.class.path"), FirstCall.class.getName())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            times[index] =
                    Long.parseLong(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)) / 1e6;
            process.waitFor();
        }
        return rounded(median(times));
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }

    static final class FirstCall {
        private FirstCall() {}

        public static void main(String[] arguments) {
            long start = System.nanoTime();
            Samewise.create().chain().check(List.of(Step.of("/api/v1/misc/repair")));
            System.out.print(System.nanoTime() - start);
        }
    }
}
