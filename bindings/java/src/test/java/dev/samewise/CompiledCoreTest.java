package dev.samewise;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;

/** What the build made of the wasm, and what the jar shows to users. */
class CompiledCoreTest {
    /** HotSpot never compiles a longer method, which then runs a hundred times more slowly. */
    private static final int METHOD_BYTES_MAX = 8_000;

    private static List<Path> classFiles(String prefix) throws IOException {
        try (Stream<Path> files = Files.list(
                Path.of(URI.create(Samewise.class.getResource("Samewise.class").toString()))
                        .getParent())) {
            return files.filter(file -> file.getFileName().toString().matches(prefix + ".*\\.class"))
                    .toList();
        }
    }

    /** The length of each method's code, which ASM's visitors do not tell. The layout is that of JVMS 4.1. */
    private static Map<String, Integer> methodLengths(ClassReader file) {
        Map<String, Integer> lengths = new TreeMap<>();
        char[] buffer = new char[file.getMaxStringLength()];
        int at = file.header + 8 + 2 * file.readUnsignedShort(file.header + 6);
        for (int table = 0; table < 2; table++) { // The fields, then the methods.
            int members = file.readUnsignedShort(at);
            at += 2;
            for (; members > 0; members--) {
                String name = file.readUTF8(at + 2, buffer);
                int attributes = file.readUnsignedShort(at + 6);
                at += 8;
                for (; attributes > 0; attributes--) {
                    if (file.readUTF8(at, buffer).equals("Code")) {
                        lengths.merge(file.getClassName() + "." + name, file.readInt(at + 10), Math::max);
                    }
                    at += 6 + file.readInt(at + 2);
                }
            }
        }
        return lengths;
    }

    @Test
    void everyGeneratedMethodIsShortEnoughToBeCompiled() throws IOException {
        Map<String, Integer> lengths = new TreeMap<>();
        for (Path file : classFiles("Wasm")) {
            lengths.putAll(methodLengths(new ClassReader(Files.readAllBytes(file))));
        }
        assertTrue(lengths.values().stream().anyMatch(length -> length > 1_000), "The core's functions were not found");
        lengths.values().removeIf(length -> length <= METHOD_BYTES_MAX);
        assertEquals(
                Map.of(), lengths, "func_N is the wasm's function N: `node scripts/build-core.js --names` names it");
    }

    @Test
    void noUnsignedComparisonIsLeftToEndive() throws IOException {
        List<Path> files = classFiles("WasmMachineFuncGroup");
        assertFalse(files.isEmpty());
        for (Path file : files) {
            String constants = Files.readString(file, StandardCharsets.ISO_8859_1);
            assertFalse(constants.matches("(?si).*i(32|64)_[lg][te]_u.*"), file.toString());
        }
    }

    @Test
    void ourUnsignedComparisonsAgreeWithTheJdks() {
        long[] edges = {
            0, 1, 2, -1, -2, Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 31, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE
        };
        for (long a : edges) {
            for (long b : edges) {
                int x = (int) a;
                int y = (int) b;
                assertEquals(
                        truths(Long.compareUnsigned(a, b)),
                        List.of(
                                Instructions.below(a, b),
                                Instructions.atMost(a, b),
                                Instructions.above(a, b),
                                Instructions.atLeast(a, b)));
                assertEquals(
                        truths(Integer.compareUnsigned(x, y)),
                        List.of(
                                Instructions.below(x, y),
                                Instructions.atMost(x, y),
                                Instructions.above(x, y),
                                Instructions.atLeast(x, y)));
            }
        }
    }

    private static List<Integer> truths(int order) {
        return List.of(order < 0 ? 1 : 0, order <= 0 ? 1 : 0, order > 0 ? 1 : 0, order >= 0 ? 1 : 0);
    }

    @Test
    void nothingGeneratedAndNoLibraryTypeIsPublic() throws Exception {
        List<String> surface = new ArrayList<>();
        for (Path file : classFiles("")) {
            Class<?> type = Class.forName(
                    new ClassReader(Files.readAllBytes(file)).getClassName().replace('/', '.'));
            if (Modifier.isPublic(type.getModifiers())) {
                surface.add(type.toGenericString());
                Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
                        .map(Executable::toGenericString)
                        .forEach(surface::add);
            }
        }
        assertTrue(surface.contains("public final class dev.samewise.Samewise"));
        surface.removeIf(signature -> !signature.matches(".*(jackson|endive|\\.Wasm).*"));
        assertEquals(List.of(), surface);
    }

    @Test
    void theHashIsThatOfTheBuiltWasm() throws Exception {
        byte[] wasm = Files.readAllBytes(Path.of("build/samewise.wasm"));
        assertEquals(
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(wasm)), Samewise.wasmSha256());
    }

    @Test
    void theArtifactHasTheCoresVersion() throws IOException {
        String pom = Files.readString(Path.of("bindings/java/pom.xml"));
        String version = Fixtures.SAMEWISE.core().info().version();
        assertTrue(pom.contains("<artifactId>samewise</artifactId>\n  <version>" + version + "</version>"));
    }

    @Test
    void anotherAbiIsRefused() {
        assertEquals(
                "The core speaks ABI 2 but this binding needs ABI 1."
                        + " Rebuild the jar so that both come from one release.",
                assertThrows(IllegalStateException.class, () -> Engine.checkAbi(2))
                        .getMessage());
    }
}
