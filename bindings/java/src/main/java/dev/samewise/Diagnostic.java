package dev.samewise;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * One finding. Members that do not apply are null, or empty if they are lists.
 *
 * @param code stable between releases, unlike {@code message}
 * @param reason which of a code's several causes this is
 * @param suggestion what was probably meant; it can replace the marked text, inside any quotes
 * @param path a JSON pointer; for a missing field, the one that it would have
 * @param line from 1
 * @param column from 1, in code points
 * @param endColumn the column after the last marked code point
 * @param stepIndex in a chain, the step that cannot run, from 0
 * @param extra whatever else the message mentions, such as {@code allowed}, as plain values
 */
public record Diagnostic(
        Severity severity,
        String code,
        String message,
        String reason,
        String suggestion,
        String path,
        String file,
        Integer line,
        Integer column,
        Integer endLine,
        Integer endColumn,
        Integer stepIndex,
        Map<String, Object> extra)
        implements Serializable {

    /** A result is {@code ok} unless it has an {@code ERROR}. */
    public enum Severity {
        ERROR,
        WARN,
        INFO
    }

    /** In a chain, the step's operation. */
    public String operation() {
        return (String) extra.get("operation");
    }

    /** In a chain, the formats that the step takes. */
    public List<String> accepts() {
        return RecordType.readList(extra.get("accepts"), String.class);
    }

    /** In a chain, the format that arrives at the step. */
    public String produced() {
        return (String) extra.get("produced");
    }

    /** In a chain, every format that may arrive at the step, if there are several. */
    public List<String> possible() {
        return RecordType.readList(extra.get("possible"), String.class);
    }

    /** The parameter at fault. */
    public String parameter() {
        return (String) extra.get("parameter");
    }

    /** In a chain, the name of a rejected input file. */
    public String input() {
        return (String) extra.get("input");
    }

    /** In a chain, the steps to insert before {@link #stepIndex}. */
    public List<Step> fix() {
        return RecordType.readList(extra.get("fix"), Step.class);
    }
}
