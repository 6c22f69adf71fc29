package dev.samewise;

import java.util.List;
import java.util.Map;

/**
 * One recorded call of a contract, as docs/behavior.md describes it. It needs {@code method}, {@code inputs},
 * {@code before}, {@code after}, {@code outcome} and {@code events}, except those that a named vector supplies.
 */
public final class Observation extends Params {
    /** How a call ended. */
    public enum Outcome implements RecordType.Lowercase {
        SUCCESS,
        FAILURE
    }

    /**
     * An event that the call emitted.
     *
     * @param topics all of them; the first is the event's name
     * @param data one value, a list in the order of the declared fields, or a map by their names
     */
    public record Event(List<?> topics, Object data) {}

    /** Nothing is recorded yet. */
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

    /** What each read method answered before the call, keyed by its name and then by each argument. */
    public Observation before(Map<String, ?> state) {
        set("before", state);
        return this;
    }

    /** What each read method answered after the call, keyed like {@link #before}. */
    public Observation after(Map<String, ?> state) {
        set("after", state);
        return this;
    }

    /** Whether the call went through. */
    public Observation outcome(Outcome outcome) {
        set("outcome", outcome);
        return this;
    }

    /** The events, in the order in which they were emitted. */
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
    public Observation ledger(long sequence) {
        set("ledger", sequence);
        return this;
    }

    /** The last ledger of each allowance, by owner and then spender. */
    public Observation expiries(Map<String, ? extends Map<String, ?>> expiries) {
        set("expiries", expiries);
        return this;
    }

    /** What the call returned. Null takes it back; {@code Optional.empty()} records a null. */
    public Observation returns(Object value) {
        set("returns", value);
        return this;
    }

    /** Why the call was refused: an id from failures.yaml. */
    public Observation failure(String id) {
        set("failure", id);
        return this;
    }
}
