package dev.samewise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/**
 * Compiles and runs each Java block of the docs, outside our package. A block is a class with {@code main}, a JUnit
 * class, a JUnit method, or statements. A comment after {@code println} shows what that prints.
 */
class DocsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```java\n(.*?)^```$");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*$");
    private static final Pattern CLASS = Pattern.compile("(?m)^(?:public )?(?:final )?class (\\w+)");
    private static final Pattern SHOWN = Pattern.compile("(?m)println\\(.*\\); // (.*)$");
    private static final String IMPORTS = "import dev.samewise.*; import java.nio.file.*; import java.util.*;"
            + " import java.util.stream.*; import org.junit.jupiter.api.*;";

    @TestFactory
    List<DynamicTest> examplesRunAsShown(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            for (Matcher block = BLOCK.matcher(text); block.find(); ) {
                String code = block.group(1);
                String place =
                        page + ":" + (text.substring(0, block.start()).lines().count() + 1);
                tests.add(DynamicTest.dynamicTest(
                        place, () -> run(place, code, Files.createTempDirectory(scratch, "example"))));
            }
        }
        assertFalse(tests.isEmpty());
        return tests;
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> root = Files.list(Path.of("."));
                Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(root, docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    private static String sourceOf(String code) {
        if (CLASS.matcher(code).find()) {
            return code;
        }
        String imports = String.join(
                "", IMPORT.matcher(code).results().map(found -> found.group()).toList());
        String body = IMPORT.matcher(code).replaceAll("");
        String members = body.contains("@Test")
                ? body
                : "public static void main(String[] args) throws Exception {" + body + "}";
        return IMPORTS + imports + "\npublic class Example {" + members + "}";
    }

    private static void run(String place, String code, Path folder) throws Exception {
        String source = sourceOf(code);
        String name = CLASS.matcher(source).results().findFirst().orElseThrow().group(1);
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, output, output, "-proc:none", "-encoding", "UTF-8", file.toString());
        assertEquals(0, status, place + "\n" + output);

        PrintStream out = System.out;
        System.setOut(new PrintStream(output, true, UTF_8));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, DocsTest.class.getClassLoader())) {
            if (source.contains("@Test")) {
                runTests(place, loader.loadClass(name));
            } else {
                loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            }
        } finally {
            System.setOut(out);
        }
        List<String> printed = output.toString(UTF_8).lines().toList();
        SHOWN.matcher(code)
                .results()
                .map(shown -> shown.group(1))
                .forEach(shown ->
                        assertTrue(printed.contains(shown), place + ": " + shown + " is not among " + printed));
    }

    private static void runTests(String place, Class<?> type) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(type))
                                .build(),
                        listener);
        assertEquals(
                List.of(),
                listener.getSummary().getFailures().stream()
                        .map(failure -> failure.getException())
                        .toList(),
                place);
        assertTrue(listener.getSummary().getTestsSucceededCount() > 0, place);
    }
}
