package dev.samewise.user;

/** Stands for a user's code, whose records are private and in another package. */
public final class Margins {
    private record Margin(int top, String unit) {}

    private Margins() {}

    public static Object top(int top) {
        return new Margin(top, null);
    }
}
