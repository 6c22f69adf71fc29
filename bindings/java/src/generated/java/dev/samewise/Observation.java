// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

import java.util.List;
import java.util.Map;

/**
 * One recorded call. {@code method}, {@code inputs}, {@code before}, {@code after}, {@code outcome} and {@code events}
 * are required, unless a vector is named: that supplies {@code method}, {@code inputs}, {@code before}, {@code
 * signers}, {@code ledger}, {@code expiries} and {@code failure}.
 */
public final class Observation extends Params {
    /** Nothing is set yet. */
    public Observation() {}

    /** The method's id or name. */
    public Observation method(String method) {
        set("method", method);
        return this;
    }

    /** The arguments by name. Text serves as an address. */
    public Observation inputs(Map<String, ?> inputs) {
        set("inputs", inputs);
        return this;
    }

    /** What each read method answered before the call, by its name and then by each argument. */
    public Observation before(Map<String, ?> before) {
        set("before", before);
        return this;
    }

    /** The same, after the call. */
    public Observation after(Map<String, ?> after) {
        set("after", after);
        return this;
    }

    /** Whether the call went through. */
    public Observation outcome(Outcome outcome) {
        set("outcome", outcome);
        return this;
    }

    /** In the order in which they were emitted. */
    public Observation events(List<Event> events) {
        set("events", events);
        return this;
    }

    /** Who authorized the call. Without it, signing is not judged. */
    public Observation signers(List<String> signers) {
        set("signers", signers);
        return this;
    }

    /** The ledger's sequence number. */
    public Observation ledger(long ledger) {
        set("ledger", ledger);
        return this;
    }

    /** The ledger's sequence number. */
    public Observation ledger(String ledger) {
        set("ledger", ledger);
        return this;
    }

    /** The last ledger of each allowance, by owner and then spender. */
    public Observation expiries(Map<String, ? extends Map<String, ?>> expiries) {
        set("expiries", expiries);
        return this;
    }

    /** What the call returned. Null takes it back; {@code Optional.empty()} gives a null. */
    public Observation returns(Object returns) {
        set("returns", returns);
        return this;
    }

    /** Why the call was refused: an id from failures.yaml. */
    public Observation failure(String failure) {
        set("failure", failure);
        return this;
    }

    /**
     * One event that a call emitted.
     *
     * @param topics All of them. The first is the event's name.
     * @param data One value, a list in the order of the declared fields, or a record by their names.
     */
    public record Event(List<?> topics, Object data) implements RecordType.Verbatim {}

    /** How a call ended. */
    public enum Outcome implements RecordType.Lowercase {
        SUCCESS,
        FAILURE
    }
}
