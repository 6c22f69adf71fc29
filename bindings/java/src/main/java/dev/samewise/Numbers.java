package dev.samewise;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Pattern;

/** Spells numbers as the other hosts do. */
final class Numbers {
    private static final Pattern JSON_NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?(e[+-]?\\d+)?");

    /** JavaScript writes an exponent from 1e21 on, and below 1e-6, as BigDecimal does. */
    private static final int WHOLE_DIGITS_MAX = 21;

    private Numbers() {}

    /** Null for a kind of number that does not print as a decimal. */
    static String spell(Number number) {
        if (number instanceof Double || number instanceof Float) {
            return Double.isFinite(number.doubleValue()) ? spellFloating(number) : "null";
        }
        String digits = number.toString().toLowerCase(Locale.ROOT);
        return JSON_NUMBER.matcher(digits).matches() ? digits : null;
    }

    /** As JavaScript does, which cannot tell 90.0 from 90. */
    private static String spellFloating(Number number) {
        // Before JDK 19, the JDK's own writer prints 2e23 as 1.9999999999999998E23.
        String shortest = number instanceof Float
                ? NumberOutput.toString(number.floatValue(), true)
                : NumberOutput.toString(number.doubleValue(), true);
        BigDecimal decimal = new BigDecimal(shortest).stripTrailingZeros();
        BigDecimal oneDigit = decimal.round(new MathContext(1));
        if (oneDigit.doubleValue() == number.doubleValue()) {
            decimal = oneDigit.stripTrailingZeros(); // Java never settles for one digit: its 4.9E-324 is 5e-324.
        }
        boolean isShortWhole = decimal.scale() < 0 && decimal.precision() - decimal.scale() <= WHOLE_DIGITS_MAX;
        return isShortWhole ? decimal.toPlainString() : decimal.toString().toLowerCase(Locale.ROOT);
    }
}
