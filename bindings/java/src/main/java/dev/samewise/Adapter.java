package dev.samewise;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Speaks the adapter protocol: each line of standard input goes to the core, and its reply to standard output. */
final class Adapter {
    private static final int CHUNK_BYTES = 65_536;

    private Adapter() {}

    public static void main(String[] arguments) {
        try {
            serve(Samewise.create(), System.in, new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        } catch (IOException e) {
            System.err.println("The adapter stopped: " + e.getMessage());
            System.exit(2);
        }
    }

    static void serve(Samewise samewise, InputStream in, OutputStream out) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] chunk = new byte[CHUNK_BYTES];
        for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
            int start = 0;
            for (int end = 0; end < length; end++) {
                if (chunk[end] == '\n') {
                    line.write(chunk, start, end - start);
                    answer(samewise, line, out);
                    start = end + 1;
                }
            }
            line.write(chunk, start, length - start);
        }
        if (line.size() > 0) {
            answer(samewise, line, out);
        }
    }

    private static void answer(Samewise samewise, ByteArrayOutputStream line, OutputStream out) throws IOException {
        try {
            out.write(samewise.send(line.toByteArray()));
        } catch (SamewiseException heapTooSmall) {
            out.write("{\"id\":null,\"error\":{\"code\":\"%s\",\"message\":\"%s\"}}"
                    .formatted(heapTooSmall.code(), heapTooSmall.getMessage())
                    .getBytes(StandardCharsets.UTF_8));
        }
        out.write('\n');
        out.flush();
        line.reset();
    }
}
