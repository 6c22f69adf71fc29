// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * One finding. It has only the members that apply.
 *
 * @param code Stable between releases, unlike {@code message}.
 * @param reason Which of a code's several causes this is.
 * @param suggestion What was probably meant. It can replace the marked text, inside any quotes.
 * @param path A JSON pointer; for a missing field, the one that it would have.
 * @param line From 1.
 * @param column From 1, in code points.
 * @param endColumn The column after the last marked code point.
 * @param stepIndex The step that cannot run, from 0.
 * @param extra The other members, as plain values.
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
    /** Where a repeated thing first appears. */
    public String firstFile() {
        return RecordType.of(Diagnostic.class).extra(extra, "firstFile");
    }

    public Integer firstLine() {
        return RecordType.of(Diagnostic.class).extra(extra, "firstLine");
    }

    public Integer firstColumn() {
        return RecordType.of(Diagnostic.class).extra(extra, "firstColumn");
    }

    /** How to mend it, if a program can. */
    public Repair repair() {
        return RecordType.of(Diagnostic.class).extra(extra, "repair");
    }

    /** The values or fields that are allowed here. */
    public List<Object> allowed() {
        return RecordType.of(Diagnostic.class).extra(extra, "allowed");
    }

    /** The type, in JSON Schema's words, or the count that was expected. */
    public Object expected() {
        return RecordType.of(Diagnostic.class).extra(extra, "expected");
    }

    /** The least that is allowed. */
    public Number min() {
        return RecordType.of(Diagnostic.class).extra(extra, "min");
    }

    /** The most that is allowed. */
    public Number max() {
        return RecordType.of(Diagnostic.class).extra(extra, "max");
    }

    /** The limit that was passed. */
    public Integer limit() {
        return RecordType.of(Diagnostic.class).extra(extra, "limit");
    }

    /** The field that is missing or unknown. */
    public String field() {
        return RecordType.of(Diagnostic.class).extra(extra, "field");
    }

    /** The key that appears twice. */
    public String key() {
        return RecordType.of(Diagnostic.class).extra(extra, "key");
    }

    /** The id or name that the finding is about. */
    public String id() {
        return RecordType.of(Diagnostic.class).extra(extra, "id");
    }

    /** The YAML alias that refers to nothing. */
    public String alias() {
        return RecordType.of(Diagnostic.class).extra(extra, "alias");
    }

    /** The YAML tag at fault. */
    public String tag() {
        return RecordType.of(Diagnostic.class).extra(extra, "tag");
    }

    /** The YAML directive at fault. */
    public String directive() {
        return RecordType.of(Diagnostic.class).extra(extra, "directive");
    }

    /** The value as it was written. */
    public String value() {
        return RecordType.of(Diagnostic.class).extra(extra, "value");
    }

    /** The text that was not read as it was meant. */
    public String text() {
        return RecordType.of(Diagnostic.class).extra(extra, "text");
    }

    /** The pattern of a tolerance that is at fault. */
    public String pattern() {
        return RecordType.of(Diagnostic.class).extra(extra, "pattern");
    }

    /** The filter that matches no case. */
    public String filter() {
        return RecordType.of(Diagnostic.class).extra(extra, "filter");
    }

    /** The step's operation. */
    public String operation() {
        return RecordType.of(Diagnostic.class).extra(extra, "operation");
    }

    /** The formats that the step takes. */
    public List<String> accepts() {
        return RecordType.of(Diagnostic.class).extra(extra, "accepts");
    }

    /** The format that arrives at the step. */
    public String produced() {
        return RecordType.of(Diagnostic.class).extra(extra, "produced");
    }

    /** Every format that may arrive, if there are several. */
    public List<String> possible() {
        return RecordType.of(Diagnostic.class).extra(extra, "possible");
    }

    /** The parameter at fault. */
    public String parameter() {
        return RecordType.of(Diagnostic.class).extra(extra, "parameter");
    }

    /** The name of a rejected input file. */
    public String input() {
        return RecordType.of(Diagnostic.class).extra(extra, "input");
    }

    /** The steps to insert before {@code stepIndex}. */
    public List<Step> fix() {
        return RecordType.of(Diagnostic.class).extra(extra, "fix");
    }

    /** The extensions that the step takes, for a rejected input; otherwise those of the files under way. */
    public List<String> extensions() {
        return RecordType.of(Diagnostic.class).extra(extra, "extensions");
    }

    /** In a catalog, the format that its {@code formats} lacks. */
    public String format() {
        return RecordType.of(Diagnostic.class).extra(extra, "format");
    }

    /** The date of the built-in catalog, if the finding rests on it. */
    public String catalogAsOf() {
        return RecordType.of(Diagnostic.class).extra(extra, "catalogAsOf");
    }

    /** The server's parameters that the editor makes of its own {@code parameter}. */
    public List<String> serverNames() {
        return RecordType.of(Diagnostic.class).extra(extra, "serverNames");
    }

    /** The section that the finding is about, in its standard spelling. */
    public String section() {
        return RecordType.of(Diagnostic.class).extra(extra, "section");
    }

    /** The anchor that does not resolve. */
    public String anchor() {
        return RecordType.of(Diagnostic.class).extra(extra, "anchor");
    }

    /** How many items the anchor's list has. */
    public Integer count() {
        return RecordType.of(Diagnostic.class).extra(extra, "count");
    }

    /** The gate that does not pass. */
    public Intent.GateName gate() {
        return RecordType.of(Diagnostic.class).extra(extra, "gate");
    }

    /** The behavioural rule that a vector contradicts. */
    public String rule() {
        return RecordType.of(Diagnostic.class).extra(extra, "rule");
    }

    /** The missing file, or the event's name. */
    public String name() {
        return RecordType.of(Diagnostic.class).extra(extra, "name");
    }

    /** The method that the finding is about. */
    public String method() {
        return RecordType.of(Diagnostic.class).extra(extra, "method");
    }

    /** A file with nearly the name of the missing one. */
    public String found() {
        return RecordType.of(Diagnostic.class).extra(extra, "found");
    }

    /** The usual name of a file that {@code includes} calls otherwise. */
    public String usual() {
        return RecordType.of(Diagnostic.class).extra(extra, "usual");
    }

    /** The check that a vector cannot pass. */
    public String check() {
        return RecordType.of(Diagnostic.class).extra(extra, "check");
    }

    /** The set of values, or of shared vectors. */
    public String set() {
        return RecordType.of(Diagnostic.class).extra(extra, "set");
    }

    /** The folder that is named wrongly. */
    public String folder() {
        return RecordType.of(Diagnostic.class).extra(extra, "folder");
    }

    /** The profile's version, or that of its format. */
    public String version() {
        return RecordType.of(Diagnostic.class).extra(extra, "version");
    }

    /** The kind of rule or vector that is missing. */
    public String kind() {
        return RecordType.of(Diagnostic.class).extra(extra, "kind");
    }

    /** What a vector's rehearsal gave, in words. */
    public String observed() {
        return RecordType.of(Diagnostic.class).extra(extra, "observed");
    }

    /** The field whose value demands or forbids this one. */
    public String because() {
        return RecordType.of(Diagnostic.class).extra(extra, "because");
    }

    /** A result is {@code ok} unless it has an {@code ERROR}. */
    public enum Severity {
        ERROR,
        WARN,
        INFO
    }
}
