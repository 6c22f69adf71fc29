package dev.samewise;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import run.endive.runtime.ExportFunction;
import run.endive.runtime.Instance;
import run.endive.runtime.Memory;
import run.endive.wasm.Parser;
import run.endive.wasm.WasmModule;

/** One instance of the wasm core, as docs/abi.md describes it. It serves one call at a time. */
final class Engine {
    private static final int ABI = 1;

    /** Requests up to this length are always written at the same address. */
    private static final int SMALL_REQUEST_MAX = 65_536;

    /** The module without its code, which the build validated and compiled to {@code WasmMachine}. */
    private static final WasmModule MODULE =
            Parser.builder().withValidation(false).build().parse(() -> new ByteArrayInputStream(resource("Wasm.meta")));

    private final Memory memory;
    private final ExportFunction inbox;
    private final ExportFunction call;
    private final ExportFunction keep;
    private final ExportFunction callWith;
    private final ExportFunction fault;
    private final int smallInbox;

    Engine() {
        Instance instance = Instance.builder(MODULE)
                .withMachineFactory(WasmMachine::new)
                .withMemoryFactory(FlatMemory::new)
                .build();
        checkAbi(run(instance.export("abi")));
        memory = instance.memory();
        inbox = instance.export("inbox");
        call = instance.export("call");
        keep = instance.export("keep");
        callWith = instance.export("callWith");
        fault = instance.export("fault");
        smallInbox = run(inbox, 0);
    }

    static void checkAbi(int found) {
        if (found != ABI) {
            throw new IllegalStateException("The core speaks ABI " + found + " but this binding needs ABI " + ABI
                    + ". Rebuild the jar so that both come from one release.");
        }
    }

    static byte[] resource(String name) {
        try (InputStream in = Engine.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalStateException("The class path lacks dev/samewise/" + name
                        + ". If you repackage the Samewise jar, keep its resources.");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read dev/samewise/" + name, e);
        }
    }

    byte[] call(byte[] request) {
        write(request);
        return read(run(call, request.length));
    }

    byte[] keep(Kept kept) {
        write(kept.request());
        return read(run(keep, kept.request().length, kept.key()));
    }

    /** Answers with a kept value, which is sent again if this instance does not have it. */
    byte[] callWith(byte[] request, Kept kept) {
        write(request);
        int reply = run(callWith, request.length, kept.key());
        if (reply != 0) {
            return read(reply);
        }
        byte[] whyNot = keep(kept);
        write(request);
        reply = run(callWith, request.length, kept.key());
        return reply == 0 ? whyNot : read(reply);
    }

    /** The reply that explains the trap which just happened. */
    byte[] fault() {
        return read(run(fault));
    }

    long memorySize() {
        return (long) memory.pages() * Memory.PAGE_SIZE;
    }

    private void write(byte[] request) {
        memory.write(request.length <= SMALL_REQUEST_MAX ? smallInbox : run(inbox, request.length), request);
    }

    private byte[] read(int reply) {
        return memory.readBytes(reply + Integer.BYTES, memory.readInt(reply));
    }

    private static int run(ExportFunction function, long... arguments) {
        return (int) function.apply(arguments)[0];
    }
}
