package dev.samewise;

import dev.samewise.Behavior.JudgeOptions;
import dev.samewise.Behavior.JudgeResult;
import java.util.Map;

/** A profile that has been read once. It is immutable, safe across threads, and needs no closing. */
public final class Profile {
    private final Caller caller;

    Profile(Caller caller) {
        this.caller = caller;
    }

    /** Judges one call. */
    public JudgeResult judge(Observation observation) {
        return judge(observation, new JudgeOptions());
    }

    /** Judges one call, with a vector or without some rules. */
    public JudgeResult judge(Observation observation, JudgeOptions options) {
        return judgeWith(options.with("observation", observation));
    }

    /** Judges one call that is recorded as plain data. */
    public JudgeResult judge(Map<String, ?> observation) {
        return judge(observation, new JudgeOptions());
    }

    /** Judges one call that is recorded as plain data, with a vector or without some rules. */
    public JudgeResult judge(Map<String, ?> observation, JudgeOptions options) {
        return judgeWith(options.with("observation", observation));
    }

    /** Judges one call that is recorded in a JSON or YAML document. */
    public JudgeResult judge(Document observation) {
        return judge(observation, new JudgeOptions());
    }

    /** Judges one call that is recorded in a document, with a vector or without some rules. */
    public JudgeResult judge(Document observation, JudgeOptions options) {
        return judgeWith(options.with(observation));
    }

    /** Judges one call that is recorded as JSON or YAML text, such as a line of a recording. */
    public JudgeResult judge(String observation) {
        return judge(Document.of(observation));
    }

    /** Judges one call that is recorded as JSON or YAML bytes. */
    public JudgeResult judge(byte[] observation) {
        return judge(Document.of(observation));
    }

    private JudgeResult judgeWith(Map<String, Object> params) {
        return caller.call("behavior.judge", params, JudgeResult.class);
    }
}
