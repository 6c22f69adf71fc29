// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

import java.util.Map;

/** A profile that has been read once. It is immutable, and needs no closing. */
public final class Profile {
    private final Caller caller;

    Profile(Caller caller) {
        this.caller = caller;
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(Document observation) {
        return judge(observation, new Behavior.JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(Document observation, Behavior.JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(observation.params());
        return caller.call("behavior.judge", sent, Behavior.JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(String observation) {
        return judge(observation, new Behavior.JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(String observation, Behavior.JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(observation).params());
        return caller.call("behavior.judge", sent, Behavior.JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(byte[] observation) {
        return judge(observation, new Behavior.JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(byte[] observation, Behavior.JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(observation).params());
        return caller.call("behavior.judge", sent, Behavior.JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(Observation observation) {
        return judge(observation, new Behavior.JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(Observation observation, Behavior.JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("observation", observation);
        return caller.call("behavior.judge", sent, Behavior.JudgeResult.class);
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(Map<String, ?> observation) {
        return judge(observation, new Behavior.JudgeOptions());
    }

    /** Judges one call, given as a value or as a JSON or YAML document. */
    public Behavior.JudgeResult judge(Map<String, ?> observation, Behavior.JudgeOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("observation", observation);
        return caller.call("behavior.judge", sent, Behavior.JudgeResult.class);
    }

    /**
     * One turn of driving a contract: takes the adapter's last answer, and gives the next request. Each host has a
     * driver that is a loop around this.
     */
    public Behavior.DriveTurn drive() {
        return drive(new Behavior.TurnOptions());
    }

    /**
     * One turn of driving a contract: takes the adapter's last answer, and gives the next request. Each host has a
     * driver that is a loop around this.
     */
    public Behavior.DriveTurn drive(Behavior.TurnOptions options) {
        Map<String, Object> sent = options.copy();
        return caller.call("behavior.drive", sent, Behavior.DriveTurn.class);
    }
}
