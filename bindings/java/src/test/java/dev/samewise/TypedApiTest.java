package dev.samewise;

import static dev.samewise.Fixtures.SAMEWISE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class TypedApiTest {
    private static final List<Samples.Sample> SAMPLES = Samples.all();

    private static String folded(Object name) {
        return name.toString().replaceAll("[_-]", "").toLowerCase(Locale.ROOT);
    }

    /** Fails unless every member of {@code plain}, at every depth, can be read from {@code typed}. */
    private static void assertHolds(Object plain, Object typed, String path) throws ReflectiveOperationException {
        if (typed instanceof Record record) {
            Map<Object, Object> members = new HashMap<>();
            for (RecordComponent component : record.getClass().getRecordComponents()) {
                members.put(component.getName(), component.getAccessor().invoke(record));
            }
            members.putAll((Map<?, ?>) members.getOrDefault("extra", Map.of()));
            for (Map.Entry<?, ?> member : ((Map<?, ?>) plain).entrySet()) {
                String name = members.keySet().stream()
                        .map(String::valueOf)
                        .filter(key -> folded(key).equals(folded(member.getKey())))
                        .findFirst()
                        .orElseThrow(() -> new AssertionError(path + "/" + member.getKey() + " is dropped"));
                assertHolds(member.getValue(), members.get(name), path + "/" + name);
            }
        } else if (plain instanceof List<?> items) {
            assertEquals(items.size(), ((List<?>) typed).size(), path);
            for (int index = 0; index < items.size(); index++) {
                assertHolds(items.get(index), ((List<?>) typed).get(index), path + "/" + index);
            }
        } else if (plain instanceof Map<?, ?> members) {
            assertEquals(members.keySet(), ((Map<?, ?>) typed).keySet(), path);
            for (Object key : members.keySet()) {
                assertHolds(members.get(key), ((Map<?, ?>) typed).get(key), path + "/" + key);
            }
        } else if (typed instanceof Enum<?> constant) {
            assertEquals(folded(plain), folded(constant.name()), path);
        } else {
            assertEquals(plain, typed, path);
        }
    }

    /** What the typed function of a method returns. */
    private static Class<?> resultTypeOf(String method) throws ReflectiveOperationException {
        String[] parts = method.split("\\.");
        return Stream.of(Samewise.class.getMethod(parts[0]).getReturnType().getMethods())
                .filter(function -> function.getName().equals(parts[1]))
                .findFirst()
                .orElseThrow(() -> new AssertionError(method + " has no typed function"))
                .getReturnType();
    }

    @Test
    @SuppressWarnings("unchecked")
    void everyResultOfTheProjectsSuitesFitsItsRecord() throws Exception {
        int fitted = 0;
        try (Stream<Path> suites = Files.list(Path.of("fixtures/suites"))) {
            for (Path suite : suites.toList()) {
                for (Map<?, ?> each : (List<Map<?, ?>>)
                        Json.readReply(Files.readAllBytes(suite)).get("cases")) {
                    String method = (String) each.get("method");
                    Object result = Json.readReply(SAMEWISE.send(RequestWriter.write(method, each.get("options"))))
                            .get("result");
                    if (result != null) {
                        assertHolds(result, RecordType.read(result, resultTypeOf(method)), (String) each.get("id"));
                        fitted++;
                    }
                }
            }
        }
        assertTrue(fitted > 100, fitted + " results");
    }

    /** The functions are generated, so the samples cover each way to send an argument rather than each method. */
    @TestFactory
    Stream<DynamicTest> noFieldOfAReplyIsDropped() {
        return SAMPLES.stream()
                .map(sample -> DynamicTest.dynamicTest(
                        sample.method(),
                        () -> assertHolds(
                                SAMEWISE.call(sample.method(), sample.params()),
                                sample.typed().get(),
                                sample.method())));
    }

    @Test
    void aDroppedFieldWouldBeNoticed() {
        assertThrows(
                AssertionError.class,
                () -> assertHolds(Map.of("operations", List.of(), "more", 1), new Chain.NextResult(List.of()), ""));
    }

    @Test
    void whatIsLeftOutIsCounted() {
        List<Step> steps = Collections.nCopies(1_003, Step.of("nothing"));
        assertEquals(3, SAMEWISE.chain().check(steps).omitted());
        assertEquals(3, SAMEWISE.chain().lint(steps).omitted());
        Conform.CompareResult compared = SAMEWISE.conform()
                .compare(Map.of("a", Collections.nCopies(1_003, 1)), Map.of("a", Collections.nCopies(1_003, 2)));
        assertEquals(3, compared.omittedMismatches());
    }

    @Test
    void aChainsDiagnosticHasTypedMembersAndItsFixCanBeApplied() {
        Step toImage = Step.of("/api/v1/convert/pdf/img", Map.of("singleOrMultiple", "single"));
        Step rotate = Step.of("/api/v1/general/rotate-pdf", Map.of("angle", 90));
        Diagnostic mismatch = SAMEWISE.chain().lint(List.of(toImage, rotate)).diagnostics().stream()
                .filter(found -> found.code().equals("format-mismatch"))
                .findFirst()
                .orElseThrow();
        assertEquals(
                List.of(1, rotate.operation(), List.of("PDF"), "IMAGE"),
                List.of(mismatch.stepIndex(), mismatch.operation(), mismatch.accepts(), mismatch.produced()));
        assertTrue(SAMEWISE.chain()
                .check(List.of(toImage, mismatch.fix().get(0), rotate))
                .ok());
    }

    @Test
    void whatIsInExtraAlsoHasATypedAccessor() {
        Diagnostic repeated = SAMEWISE.data().parse("a: 1\na: 2").diagnostics().get(0);
        assertEquals(
                List.of(1, 1, "a"), List.of(repeated.extra().get("firstLine"), repeated.firstLine(), repeated.key()));
        Diagnostic misspelt =
                SAMEWISE.chain().lint("{\"pipline\":[]}").diagnostics().get(1);
        assertEquals(
                List.of(new Edit(1, 2, 1, 11, "\"pipeline\"")),
                misspelt.repair().edits());
    }

    @Test
    void rulesArePassedOn() {
        List<Step> steps = List.of(Step.of("nothing"));
        String code = SAMEWISE.chain().lint(steps).diagnostics().get(0).code();
        Chain.LintOptions options = new Chain.LintOptions().rules(Map.of(code, RuleLevel.OFF));
        assertEquals(List.of(), SAMEWISE.chain().lint(steps, options).diagnostics());
    }

    @Test
    void aCatalogHasATypedFormThatTellsAbsentFromEmpty() throws Exception {
        Chain.CatalogResult result = SAMEWISE.chain().catalog();
        assertHolds(result.catalog(), result.data(), "");
        Map<String, ?> undeclared = Map.of("operations", Map.of("a", Map.of()));
        assertNull(SAMEWISE.catalog(undeclared)
                .catalog()
                .data()
                .operations()
                .get("a")
                .accepts());
    }

    @Test
    void aValidIntentHasATypedFormThatDropsNothing() throws Exception {
        Map<String, Object> intent = SAMEWISE.intent()
                .normalize(Document.read(Path.of("fixtures/examples/checkout.intent.md")))
                .intent();
        Map<String, Object> full = new HashMap<>(intent);
        full.putAll(Params.of(
                "owner",
                "me",
                "extra",
                1,
                "strategicAlignment",
                "low",
                "alignmentNotes",
                "n",
                "createdAt",
                1L << 60,
                "updatedAt",
                2));
        Intent.Spec spec = SAMEWISE.intent().lint(full).spec();
        assertHolds(full, spec, "");
        assertEquals(Map.of("owner", "me", "extra", 1), spec.extra());
        assertEquals(Intent.Status.APPROVED, spec.status());
        assertThrows(IllegalStateException.class, SAMEWISE.intent().lint(Map.of("id", 7))::spec);
    }

    @Test
    void anAbsentActualIsToldFromANullOne() {
        List<Conform.Mismatch> mismatches = SAMEWISE.conform()
                .compare(Params.of("a", null), Params.of("a", 1, "b", 1))
                .mismatches();
        assertTrue(mismatches.get(0).hasActual());
        assertFalse(mismatches.get(1).hasActual());
    }

    @Test
    void jacksonCanWriteResultsForAServer() throws IOException {
        String json = new ObjectMapper().writeValueAsString(SAMEWISE.chain().check(List.of(Step.of("nothing"))));
        assertTrue(json.contains("\"code\":\"undeclared-operation\""), json);
    }

    @Test
    void aProfilesFolderIsListedWithItsStrays(@TempDir Path folder) throws IOException {
        for (String path : List.of(
                "p/behavior.yaml",
                "p/.hidden.yaml",
                "p/notes.txt",
                "p/other/a.yaml",
                "p/vectors/m/v.yml",
                "p/vectors/m/deep/w.yaml",
                "s/common/m/v.yaml")) {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.writeString(folder.resolve(path), "a: 1");
        }
        Map<String, Document> files = Behavior.readProfile(folder.resolve("p"), folder.resolve("s"));
        assertEquals(
                List.of(
                        "behavior.yaml",
                        "notes.txt",
                        "other/",
                        "vectors/",
                        "vectors/m/",
                        "vectors/m/deep/",
                        "vectors/m/v.yml",
                        "shared/common/",
                        "shared/common/m/",
                        "shared/common/m/v.yaml"),
                List.copyOf(files.keySet()));
        assertEquals("", files.get("notes.txt").params().get("text"));
        assertEquals(
                List.of(Map.of("a", 1)),
                SAMEWISE.data().parse(files.get("vectors/m/v.yml")).documents());
        assertThrows(NoSuchFileException.class, () -> Behavior.readProfile(folder.resolve("missing")));
    }

    @Test
    void anUnusableProfileIsRefusedWhenItIsRead() {
        SamewiseException refusal =
                Fixtures.assertRefused("bad-request", () -> SAMEWISE.profile(Map.of("behavior.yaml", "a: [")));
        assertTrue(refusal.diagnostics().stream().anyMatch(found -> found.code().equals("syntax")));
    }
}
