package dev.samewise;

import static dev.samewise.Fixtures.SAMEWISE;
import static dev.samewise.Fixtures.assertRefused;
import static dev.samewise.Fixtures.echo;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.samewise.user.Margins;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Values on their way into the core and out of it. */
class CallTest {
    private static Object parse(String json) {
        Data.ParseResult result = SAMEWISE.data().parse(json);
        assertEquals(List.of(), result.diagnostics());
        return result.documents().get(0);
    }

    private static Object nested(int depth) {
        Object value = 1;
        for (int level = 0; level < depth; level++) {
            value = List.of(value);
        }
        return value;
    }

    @Test
    void callTakesAndGivesPlainValues() {
        assertEquals(
                Map.of("ok", true, "documents", List.of(Map.of("a", List.of(1, "é😀"))), "diagnostics", List.of()),
                SAMEWISE.call("data.parse", Map.of("format", "json", "text", "{\"a\":[1,\"é😀\"]}")));
        assertEquals(1, SAMEWISE.call("core.info").get("abi"));
        assertEquals(1, SAMEWISE.call("core.info", null).get("abi"));
    }

    @Test
    void aFaultInTheCallIsAnException() {
        assertTrue(assertRefused("unknown-method", () -> SAMEWISE.call("chain.chek"))
                .getMessage()
                .contains("chain.chek"));
        assertRefused("bad-request", () -> SAMEWISE.call(null));
        assertRefused("bad-request", () -> SAMEWISE.chain().check(null));
        assertRefused("bad-request", () -> SAMEWISE.chain().plan("PDF", null));
    }

    @Test
    void anUnusableCatalogSaysWhyEvenAfterSerialization() throws Exception {
        SamewiseException refusal = assertRefused(
                "bad-request",
                () -> SAMEWISE.catalog(Document.of("{\n\"a\":[1,]}").named("a.json")));
        assertEquals(2, refusal.diagnostics().get(0).line());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(refusal);
        Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertEquals(refusal.diagnostics(), ((SamewiseException) copy).diagnostics());
    }

    @Test
    void aLoneSurrogateBecomesTheReplacementCharacter() {
        assertEquals("a\ufffdb\ufffd😀\ufffd", echo("a\ud800b\udc00😀\ud800"));
        assertEquals(Map.of("\ufffdx\ufffd", 1), echo(Map.of("\ud800x\udfff", 1)));
        String pairsAcrossBuffers = "x" + "😀".repeat(20_000);
        assertEquals(pairsAcrossBuffers, echo(pairsAcrossBuffers));
    }

    @Test
    void numbersKeepTheirDigits() {
        List<Number> numbers = List.of(
                Integer.MIN_VALUE,
                9_007_199_254_740_993L,
                BigInteger.TWO.pow(127),
                new BigDecimal("0.1000000000000000000000000001"),
                new BigDecimal("1.50"),
                new BigDecimal("1E+400"));
        assertEquals(numbers, echo(numbers));
        assertEquals(List.of(new BigDecimal("2E23"), new BigDecimal("0.1"), 7), echo(List.of(2e23, 0.1f, (short) 7)));
    }

    @Test
    void anExponentBeyondBigDecimalKeepsItsDigitsToo() {
        List<?> numbers = (List<?>) parse("[1e99999999999, 2]");
        assertEquals("[1e99999999999, 2]", numbers.toString());
        assertEquals(Double.POSITIVE_INFINITY, ((Number) numbers.get(0)).doubleValue());
        assertEquals(numbers, echo(numbers));
    }

    @Test
    void jacksonsLimitsRefuseNothingThatTheCoreTakes() {
        String text = "x".repeat(21_000_000);
        assertTrue(text.equals(parse('"' + text + '"')));
        String key = "k".repeat(60_000);
        assertEquals(Map.of(key, 1), parse("{\"" + key + "\":1}"));
        assertEquals(BigInteger.TEN.pow(5_000), parse("1" + "0".repeat(5_000)));
        assertEquals(BigDecimal.ONE.movePointLeft(5_000), parse("0." + "0".repeat(4_999) + "1"));
        assertEquals(nested(128), parse("[".repeat(128) + "1" + "]".repeat(128)));
    }

    @Test
    void keysWithEqualHashesAreAllRead() {
        String members = IntStream.range(0, 4096)
                .mapToObj(
                        n -> Integer.toBinaryString(4096 + n).replace("0", "Aa").replace("1", "BB"))
                .collect(Collectors.joining("\":0,\"", "{\"", "\":0}"));
        assertEquals(4096, ((Map<?, ?>) parse(members)).size());
    }

    @Test
    void nestingIsTheCoresToJudgeUntilItIsAbsurd() {
        // The envelope and its params are two of the 128 levels.
        assertEquals(1, SAMEWISE.call("core.info", Map.of("x", nested(126))).get("abi"));
        assertRefused("limit-exceeded", () -> SAMEWISE.call("core.info", Map.of("x", nested(127))));
        assertRefused("limit-exceeded", () -> SAMEWISE.call("core.info", Map.of("x", nested(100_000))));
    }

    @Test
    void aRequestMayBe32MiBAndNoMore() {
        int room = (32 << 20) - RequestWriter.write("core.info", Map.of("x", "")).length;
        assertEquals(
                1, SAMEWISE.call("core.info", Map.of("x", "x".repeat(room))).get("abi"));
        assertRefused("limit-exceeded", () -> SAMEWISE.call("core.info", Map.of("x", "x".repeat(room + 1))));
    }

    @Test
    void requestsOnBothSidesOfTheFixedInboxArrive() {
        for (int length = 65_450; length < 65_550; length++) {
            assertEquals("y".repeat(length), parse('"' + "y".repeat(length) + '"'));
        }
    }

    @Test
    void everydayJavaValuesHaveAJsonForm() {
        assertEquals(Params.of("top", 3, "unit", null), echo(Margins.top(3)));
        assertEquals(
                List.of(List.of(1, 2), List.of("a"), List.of(true)),
                echo(new Object[] {new int[] {1, 2}, Set.of('a'), List.of(Optional.of(true))}));
        assertEquals(Map.of("1", "MONDAY"), echo(Map.of(1, DayOfWeek.MONDAY)));
        assertEquals(
                List.of("a.pdf", "b", "AQI="),
                echo(List.of(Path.of("a.pdf"), new StringBuilder("b"), new byte[] {1, 2})));
        assertNull(echo(Optional.empty()));
    }

    @Test
    void aDiagnosticGoesBackAsItCame() {
        Map<String, Object> params = Map.of("text", "{\"a\":1,\"a\":2}");
        assertEquals(
                SAMEWISE.call("data.parse", params).get("diagnostics"),
                echo(SAMEWISE.data().parse((String) params.get("text")).diagnostics()));
    }

    @Test
    void theCoreDecodesBytes() {
        assertEquals(
                List.of("é"), SAMEWISE.data().parse("\"é\"".getBytes(UTF_16)).documents());
        assertEquals(
                List.of("é"), SAMEWISE.data().parse("\"é\"".getBytes(UTF_8)).documents());
        Data.ParseResult latin = SAMEWISE.data()
                .parse(Document.of("\n\"é\"".getBytes(ISO_8859_1)).named("a.json"));
        assertFalse(latin.ok());
        Diagnostic why = latin.diagnostics().get(0);
        assertEquals(List.of("bad-encoding", "a.json", 2), List.of(why.code(), why.file(), why.line()));
    }

    @Test
    void aCatalogIgnoresLaterChangesToItsSource() {
        Map<String, Object> source = new HashMap<>(Fixtures.catalogMaking("MP3"));
        Chain catalog = SAMEWISE.catalog(source);
        source.clear();
        List<Chain> evicting = new ArrayList<>();
        for (int index = 0; index < 130; index++) {
            evicting.add(SAMEWISE.catalog(Fixtures.catalogMaking("F" + index)));
        }
        assertEquals("MP3", Fixtures.formatMadeBy(catalog));
        assertEquals("F0", Fixtures.formatMadeBy(evicting.get(0)));
    }
}
