package dev.samewise;

import run.endive.runtime.Memory;

/**
 * Wasm instructions that the compiled core calls in place of Endive's own (see {@code Relink} in the build).
 *
 * <p>JDK 17's optimizer can give a wrong answer after it folds the branches of {@code compareUnsigned} (JDK-8376400).
 * Endive guards some comparisons and {@code memory.copy} with calls that cannot be inlined, which is slow. These
 * comparisons have no branch to fold, so they are right and fast on every JDK.
 */
final class Instructions {
    private Instructions() {}

    static int below(int a, int b) {
        return (int) (((a & 0xFFFFFFFFL) - (b & 0xFFFFFFFFL)) >>> 63);
    }

    static int above(int a, int b) {
        return below(b, a);
    }

    static int atLeast(int a, int b) {
        return below(a, b) ^ 1;
    }

    static int atMost(int a, int b) {
        return below(b, a) ^ 1;
    }

    /** The borrow out of {@code a - b}. */
    static int below(long a, long b) {
        return (int) (((~a & b) | (~(a ^ b) & (a - b))) >>> 63);
    }

    static int above(long a, long b) {
        return below(b, a);
    }

    static int atLeast(long a, long b) {
        return below(a, b) ^ 1;
    }

    static int atMost(long a, long b) {
        return below(b, a) ^ 1;
    }

    static void copy(int to, int from, int size, Memory memory) {
        memory.copy(to, from, size);
    }
}
