package dev.samewise;

import static dev.samewise.Fixtures.SAMEWISE;
import static dev.samewise.Fixtures.assertRefused;
import static dev.samewise.Fixtures.echo;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.samewise.user.Beans;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Java's column of docs/values.md. The other hosts' tests use the same table. */
class ValuesTest {
    private static final ObjectMapper JACKSON = new ObjectMapper();
    private static JsonNode table;

    @BeforeAll
    static void readTable() throws IOException {
        table = JACKSON.readTree(new File("test/hosts/values.json"));
    }

    private static List<Object> accepted(String name) {
        Map<Object, Object> otherKeys = new LinkedHashMap<>();
        Stream.of(2.0, 1e-7, null, false).forEach(key -> otherKeys.put(key, 0));
        List<Integer> list = List.of(2, 10, 1);
        return switch (name) {
            case "object" -> Beans.objects();
            case "object with other keys" -> List.of(otherKeys);
            case "list" -> List.of(new double[] {2, 10, 1}, new LinkedHashSet<>(list), new ArrayDeque<>(list));
            case "set" ->
                List.of(new HashSet<>(Arrays.asList(true, "ﬁ", "😀", null, "a b", 'a', Set.of(1), 10, 2L, -1.0)));
            case "bytes" ->
                List.of(new byte[] {1, 2, -1}, JACKSON.getNodeFactory().binaryNode(new byte[] {1, 2, -1}));
            case "enum" ->
                Stream.concat(Beans.enums().stream(), Stream.of(Path.of("png"))).toList();
            case "no number" -> List.of(List.of(Double.NaN, Float.POSITIVE_INFINITY, Optional.empty()));
            case "long integer" -> List.of(BigInteger.TWO.pow(127).subtract(BigInteger.ONE));
            case "lone surrogate" -> List.of("a\ud800");
            default -> throw new AssertionError(name);
        };
    }

    private static Stream<Object> refused(String name) {
        Stream<Object> ofJdk = Stream.of(new Object(), LocalDate.MIN, new CompletableFuture<>(), Stream.of(1));
        return switch (name) {
            case "unfit value" ->
                Stream.concat(ofJdk, Beans.unfit().stream()).map(value -> Map.of("a/b", List.of(0, value)));
            case "unfit key" -> Stream.of(Map.of(List.of(), 1));
            case "doubled forty times" -> Stream.of(doubled(List.of()), doubled("x".repeat(1000)));
            case "large and inside itself" -> Stream.of(insideItself());
            default -> throw new AssertionError(name);
        };
    }

    private static Object doubled(Object leaf) {
        return Stream.iterate(leaf, inner -> List.of(inner, inner))
                .skip(40)
                .findFirst()
                .orElseThrow();
    }

    private static Object insideItself() {
        List<Object> items = new ArrayList<>(Collections.nCopies(500_000, 1));
        items.add(items);
        return items;
    }

    private static void assertSpelt(String text, Object number) {
        String message =
                SAMEWISE.conform().compare(number, "").mismatches().get(0).message();
        assertTrue(message.endsWith(" " + text), message);
    }

    @Test
    void aValueArrivesAsTheTableSays() throws IOException {
        for (Map.Entry<String, JsonNode> row : table.get("accepted").properties()) {
            String json = row.getValue().textValue();
            List<Object> values = new ArrayList<>(accepted(row.getKey()));
            values.add(JACKSON.readTree(json));
            values.add(new JsonMapper().readTree(json));
            for (Object value : values) {
                assertEquals(
                        json,
                        JACKSON.writeValueAsString(echo(value)),
                        value.getClass().getName());
            }
        }
    }

    @Test
    void aValueIsRefusedAsTheTableSays() {
        for (Map.Entry<String, JsonNode> row : table.get("refused").properties()) {
            refused(row.getKey()).forEach(value -> {
                String message = assertRefused(row.getValue().get(0).textValue(), () -> echo(value))
                        .getMessage();
                assertTrue(message.matches(row.getValue().get(1).textValue()), message);
            });
        }
    }

    @Test
    void aFloatHasOneSpellingAndADecimalKeepsItsDigits() {
        table.get("floats").forEach(text -> assertSpelt(text.textValue(), Double.valueOf(text.textValue())));
        assertSpelt("0", -0.0);
        assertSpelt("1e-7", 1e-7f);
        Stream.of("90.0", "1e-7", "1.50e+30").forEach(text -> assertSpelt(text, new BigDecimal(text)));
    }

    @Test
    void aMapWithoutAnOrderIsSorted() {
        Map<String, Integer> members = Map.of("e", 0, "b", 0, "d", 0, "aa", 0, "c", 0, "z", 0);
        for (Object unordered : List.of(members, new HashMap<>(members))) {
            assertEquals("{aa=0, b=0, c=0, d=0, e=0, z=0}", echo(unordered).toString());
        }
    }

    @Test
    void checkAndToolTouchOnlyTheParametersThatSelectAnOutput() {
        JsonNode selecting = table.get("selecting");
        String operation = selecting.get("operation").textValue();
        Map<String, Object> all = new HashMap<>(Map.of("file", new Object(), "doubled", doubled("x")));
        all.put(selecting.get("parameter").textValue(), selecting.get("value").textValue());
        List<Step> steps = List.of(Step.of("unknown", all), Step.of(operation, all));
        String format = selecting.get("format").textValue();
        assertEquals(format, SAMEWISE.chain().check(steps).output().format());
        assertEquals(format, SAMEWISE.catalog("stirling").check(steps).output().format());

        assertEquals(
                format,
                SAMEWISE.chain()
                        .check(List.of(Step.of(operation, Beans.upload())))
                        .output()
                        .format());
        assertRefused("bad-request", () -> Step.of(operation, List.of()));

        Map<String, Object> step = Map.of("operation", operation, "parameters", Beans.upload());
        Map<String, Object> output = Map.of("format", format, "arity", "SISO", "certain", true);
        assertEquals(output, SAMEWISE.call("chain.tool", step).get("output"));
        assertEquals(
                output,
                SAMEWISE.call("chain.check", Map.of("steps", List.of(step))).get("output"));
        String message =
                assertRefused("bad-request", () -> echo(Beans.upload())).getMessage();
        assertTrue(message.matches(".*getFileInput threw .*closed.*/value/fileInput.*"), message);
    }
}
