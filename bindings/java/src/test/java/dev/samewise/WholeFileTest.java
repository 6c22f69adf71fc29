package dev.samewise;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs links and modes")
class WholeFileTest {
    @Test
    void aFileIsWrittenThroughALinkAndKeepsItsMode(@TempDir Path folder) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("new/target"));
        Path target = folder.resolve("new/target");
        WholeFile.write(link, "first");
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-rw--w-"));
        WholeFile.write(link, "second");
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("second", Files.readString(target));
        assertEquals("rw-rw--w-", PosixFilePermissions.toString(Files.getPosixFilePermissions(target)));
        assertEquals(List.of("target"), List.of(target.getParent().toFile().list()));
    }

    @Test
    void aLoopOfLinksIsAnError(@TempDir Path folder) throws IOException {
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThrows(IOException.class, () -> WholeFile.write(loop, "text"));
    }
}
