package dev.samewise;

import java.util.concurrent.atomic.AtomicLong;

/** A catalog or profile: the request that makes a core parse it, and the key under which the core keeps it. */
record Kept(long key, byte[] request) {
    private static final AtomicLong KEYS = new AtomicLong();

    Kept(byte[] request) {
        this(KEYS.incrementAndGet(), request);
    }
}
