package dev.samewise;

import static dev.samewise.Fixtures.SAMEWISE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class AdapterTest {
    @Test
    void everyLineGoesToTheCoreUntouched() throws IOException {
        List<String> lines = List.of(
                "{\"id\":1.50,\"method\":\"core.info\"}\r",
                "",
                "{\"id\":\"\u00ff\",\"method\":\"core.info\"}",
                "{\"id\":\"" + "x".repeat(200_000) + "\",\r\"method\":\"core.info\"}",
                "{\"id\":\"no line feed after this\"}");
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        for (String line : lines) {
            expected.write(SAMEWISE.send(line.getBytes(ISO_8859_1)));
            expected.write('\n');
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Adapter.serve(
                SAMEWISE, new ByteArrayInputStream(String.join("\n", lines).getBytes(ISO_8859_1)), out);
        assertEquals(expected.toString(ISO_8859_1), out.toString(ISO_8859_1));
    }

    @Test
    @Timeout(120)
    void eachReplyComesAtOnceAndASmallHeapCostsOneCall() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process adapter = new ProcessBuilder(java, "-Xmx48m", "-cp", classPath, Adapter.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader replies = adapter.inputReader(UTF_8)) {
            try (Writer requests = adapter.outputWriter(UTF_8)) {
                String large = "[" + "[],".repeat(1_500_000) + "0]";
                requests.append("{\"method\":\"data.parse\",\"params\":{\"text\":\"" + large + "\"}}\n")
                        .flush();
                assertEquals(
                        "{\"id\":null,\"error\":{\"code\":\"limit-exceeded\",\"message\":"
                                + "\"The Java heap is too small for this request. Raise it with -Xmx.\"}}",
                        replies.readLine());
                requests.append("{\"id\":\"é\",\"method\":\"core.info\"}\n").flush();
                assertTrue(replies.readLine().startsWith("{\"id\":\"é\",\"result\":"));
            }
            assertEquals(0, adapter.waitFor());
        } finally {
            adapter.destroy();
        }
    }
}
