package dev.samewise;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import run.endive.runtime.WasmInterruptedException;

/** Lends each call a core of its own, and never lends one again that stopped halfway through a call. */
final class Pool {
    /** Wasm memory never shrinks, so a core that grew past this is dropped. */
    private static final long MEMORY_KEPT_MAX = 256L << 20;

    /** A call only computes, so more cores than processors gain nothing, except that slow calls block fewer others. */
    static final int SIZE = Math.max(4, Runtime.getRuntime().availableProcessors());

    /** {@code trap} is what ended the call, if anything did. */
    record Answer(byte[] reply, RuntimeException trap) {}

    private final Semaphore turns = new Semaphore(SIZE);

    /** A stack, so that a light load stays on the one core that has its catalogs parsed. */
    private final Deque<Engine> idle = new ArrayDeque<>();

    /** Starts one core, so that a broken installation fails here and not in some later call. */
    Pool() {
        JvmLimits.within(() -> ask(core -> null));
    }

    /** Runs {@code question} on a core, and gives its reply or that of the trap which ended it. */
    Answer ask(Function<Engine, byte[]> question) {
        try {
            turns.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw cancelled(e);
        }
        try {
            return askOnce(take(), question);
        } catch (WasmInterruptedException e) {
            throw cancelled(e);
        } finally {
            turns.release();
        }
    }

    /** The wasm memory of the cores that are not in a call, in bytes. */
    long idleMemory() {
        synchronized (idle) {
            return idle.stream().mapToLong(Engine::memorySize).sum();
        }
    }

    private Answer askOnce(Engine core, Function<Engine, byte[]> question) {
        byte[] reply;
        try {
            reply = question.apply(core);
        } catch (WasmInterruptedException e) {
            throw e;
        } catch (RuntimeException trap) {
            JvmLimits.rethrowIfPassed(trap);
            return new Answer(core.fault(), trap);
        }
        if (core.memorySize() <= MEMORY_KEPT_MAX) {
            synchronized (idle) {
                idle.push(core);
            }
        }
        return new Answer(reply, null);
    }

    private Engine take() {
        Engine core;
        synchronized (idle) {
            core = idle.poll();
        }
        return core == null ? new Engine() : core;
    }

    private static CancellationException cancelled(Exception cause) {
        CancellationException cancelled = new CancellationException("The thread was interrupted, so the call stopped.");
        cancelled.initCause(cause);
        return cancelled;
    }
}
