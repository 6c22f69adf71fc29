package dev.samewise;

import static dev.samewise.Fixtures.assertRefused;
import static dev.samewise.Fixtures.catalogMaking;
import static dev.samewise.Fixtures.formatMadeBy;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The ways in which other wasm cores broke in production: leaks, reuse after a trap, threads and the optimizer. */
class StressTest {
    private static final int SOAK_CALLS =
            Integer.parseInt(System.getenv().getOrDefault("SAMEWISE_SOAK_CALLS", "50000"));

    private final Samewise samewise = Samewise.create();

    private static String numbers(int count) {
        return "[" + "1234567,".repeat(count) + "0]";
    }

    private static byte[] parseRequest(String format, String text) {
        return RequestWriter.write("data.parse", Map.of("format", format, "text", text));
    }

    /** The replies of the JVM's interpreter, in the first round, are also the oracle for its optimizer. */
    @Test
    void mixedCallsGrowNoMemoryAndKeepTheirAnswers() {
        List<byte[]> requests = new ArrayList<>();
        Samples.all().forEach(sample -> requests.add(RequestWriter.write(sample.method(), sample.params())));
        requests.add("{oops".getBytes(UTF_8));
        requests.add(parseRequest("json", "[1,]"));
        requests.add(parseRequest("yaml", "a: &x [é, 0o17]\nb: *x\n"));
        requests.add(parseRequest("json", numbers(100)));
        requests.add(parseRequest("json", numbers(20_000)));
        List<Chain> catalogs = List.of(samewise.catalog(catalogMaking("F0")), samewise.catalog(catalogMaking("F1")));
        List<byte[]> replies = requests.stream().map(samewise::send).toList();
        long memory = samewise.pool().idleMemory();
        assertTrue(memory > 0);

        Random random = new Random(1);
        for (int call = 0; call < SOAK_CALLS; call++) {
            if (random.nextInt(4) == 0) {
                assertEquals("F" + call % 2, formatMadeBy(catalogs.get(call % 2)));
            } else {
                int index;
                do { // The larger a call, the rarer it is.
                    index = random.nextInt(requests.size());
                } while (random.nextInt(requests.get(index).length + replies.get(index).length) > 200);
                assertArrayEquals(replies.get(index), samewise.send(requests.get(index)));
            }
        }
        assertEquals(memory, samewise.pool().idleMemory());
    }

    @Test
    void evictedCatalogsAreSentAgainAndTakeNoMoreMemory() {
        List<Chain> catalogs = new ArrayList<>();
        for (int index = 0; index < 200; index++) {
            catalogs.add(samewise.catalog(catalogMaking("F" + index)));
        }
        long memory = samewise.pool().idleMemory();
        for (int call = 0; call < 5_000; call++) {
            assertEquals("F" + call % 200, formatMadeBy(catalogs.get(call % 200)));
        }
        assertEquals(memory, samewise.pool().idleMemory());
    }

    @Test
    void aTrapCostsOneCall() {
        Chain catalog = samewise.catalog(catalogMaking("MP3"));
        String aliases = "- &big " + "x".repeat(1 << 16) + "\n" + "- *big\n".repeat(500);
        List<Core.Call> calls = Collections.nCopies(20, new Core.Call("data.parse", Map.of("text", aliases)));
        String message = assertRefused("limit-exceeded", () -> samewise.core().batch(calls))
                .getMessage();
        assertTrue(message.contains("512 MiB"), message);
        assertEquals(0, samewise.pool().idleMemory());
        assertEquals("MP3", formatMadeBy(catalog));
    }

    @Test
    void anyOtherTrapIsInternalKeepsItsCauseAndDropsTheInstance() {
        RuntimeException trap = new IndexOutOfBoundsException();
        Pool.Answer answer = samewise.pool().ask(engine -> {
            throw trap;
        });
        assertEquals(
                trap, assertRefused("internal", () -> Caller.resultOf(answer)).getCause());
        assertEquals(0, samewise.pool().idleMemory());
        assertEquals(List.of(1), samewise.data().parse("1").documents());
    }

    @Test
    void anInstanceThatGrewPast256MiBIsDropped() {
        byte[] reply = samewise.send(new byte[257 << 20]);
        assertEquals("limit-exceeded", ((Map<?, ?>) Json.readReply(reply).get("error")).get("code"));
        assertEquals(0, samewise.pool().idleMemory());
    }

    @Test
    void anInterruptedThreadKeepsItsFlagAndCostsNoInstance() {
        long memory = samewise.pool().idleMemory();
        Thread.currentThread().interrupt();
        assertThrows(CancellationException.class, () -> samewise.core().info());
        assertTrue(Thread.interrupted());
        assertEquals(memory, samewise.pool().idleMemory());
    }

    @Test
    void anInterruptInsideTheCoreStopsItAndDropsTheInstance() {
        assertThrows(CancellationException.class, () -> samewise.pool().ask(engine -> {
            Thread.currentThread().interrupt();
            return engine.call(parseRequest("json", numbers(100)));
        }));
        assertTrue(Thread.interrupted());
        assertEquals(0, samewise.pool().idleMemory());
        assertEquals(List.of(1), samewise.data().parse("1").documents());
    }

    @Test
    @Timeout(120)
    void sixteenThreadsWithInterruptsGetOnlyRightAnswers() throws Exception {
        List<Chain> catalogs = List.of(samewise.catalog(catalogMaking("F0")), samewise.catalog(catalogMaking("F1")));
        AtomicInteger cancelled = new AtomicInteger();
        AtomicBoolean enough = new AtomicBoolean();
        List<FutureTask<Void>> tasks = new ArrayList<>();
        List<Thread> threads = new ArrayList<>();
        for (int index = 0; index < 16; index++) {
            int own = index * 50;
            FutureTask<Void> task = new FutureTask<>(() -> {
                for (int answered = 0; answered < 100 || !enough.get(); ) {
                    try {
                        assertEquals("F" + answered % 2, formatMadeBy(catalogs.get(answered % 2)));
                        List<?> items = (List<?>)
                                samewise.data().parse(numbers(own)).documents().get(0);
                        assertEquals(own + 1, items.size());
                        answered++;
                    } catch (CancellationException e) {
                        assertTrue(Thread.interrupted());
                        cancelled.incrementAndGet();
                    }
                }
                return null;
            });
            tasks.add(task);
            threads.add(new Thread(task));
        }
        threads.forEach(Thread::start);
        for (int turn = 0; cancelled.get() < 200 && tasks.stream().noneMatch(FutureTask::isDone); turn++) {
            threads.get(turn % 16).interrupt();
            LockSupport.parkNanos(1_000_000);
        }
        enough.set(true);
        for (FutureTask<Void> task : tasks) {
            task.get();
        }
        assertTrue(cancelled.get() >= 200);
    }

    @Test
    void theDeepestDocumentFitsASmallThreadStack() throws Exception {
        String deep = "[".repeat(128) + "]".repeat(128);
        FutureTask<List<Object>> task = new FutureTask<>(() -> List.of(
                samewise.call("data.parse", Map.of("format", "json", "text", deep))
                        .get("ok"),
                samewise.call("data.parse", Map.of("format", "yaml", "text", deep))
                        .get("ok")));
        new Thread(null, task, "small", 256 << 10).start();
        assertEquals(List.of(true, true), task.get());
    }
}
