package dev.samewise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;

/** Writes a file whole or not at all. */
final class WholeFile {
    private WholeFile() {}

    /** Writes through a symbolic link, keeps the file's mode, and makes its folder if need be. */
    static void write(Path file, String text) throws IOException {
        BasicFileAttributes existing;
        try {
            existing = Files.readAttributes(file, BasicFileAttributes.class); // Throws on a loop of links.
        } catch (NoSuchFileException e) {
            replace(endOfLinks(file.toAbsolutePath()), text, null);
            return;
        }
        if (existing.isRegularFile()) {
            replace(file.toRealPath(), text, modeOf(file));
        } else {
            Files.writeString(file, text); // Renaming would replace a device or a pipe, such as /dev/stdout.
        }
    }

    private static Path endOfLinks(Path file) throws IOException {
        return Files.isSymbolicLink(file) ? endOfLinks(file.resolveSibling(Files.readSymbolicLink(file))) : file;
    }

    /** Null where files have no mode. */
    private static Set<PosixFilePermission> modeOf(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view == null ? null : view.readAttributes().permissions();
    }

    private static void replace(Path file, String text, Set<PosixFilePermission> mode) throws IOException {
        if (!Files.isDirectory(file.getParent())) { // JDK 17 cannot "create" a link to a folder.
            Files.createDirectories(file.getParent());
        }
        Path draft = file.resolveSibling(".samewise-" + UUID.randomUUID() + ".tmp");
        try {
            if (mode == null) {
                Files.writeString(draft, text);
            } else {
                Files.createFile(
                        draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
                Files.writeString(draft, text);
                Files.setPosixFilePermissions(draft, mode);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
