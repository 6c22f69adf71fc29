package dev.samewise;

import java.util.Map;

/** Turns calls into requests, and replies into results or exceptions. With a {@code kept} value, calls use it. */
record Caller(Pool pool, Kept kept) {
    Map<String, Object> call(String method, Map<String, ?> params) {
        byte[] request = RequestWriter.write(method, params);
        return resultOf(pool.ask(engine -> kept == null ? engine.call(request) : engine.callWith(request, kept)));
    }

    <T> T call(String method, Map<String, ?> params, Class<T> result) {
        return RecordType.read(call(method, params), result);
    }

    /** Has the core read a catalog or a profile, and gives the caller that uses it. */
    Caller keep(String what, Map<String, ?> params) {
        Kept value = new Kept(RequestWriter.write(what, params));
        resultOf(pool.ask(engine -> engine.keep(value)));
        return new Caller(pool, value);
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> resultOf(byte[] reply) {
        Map<String, Object> envelope = Json.readReply(reply);
        if (envelope.containsKey("error")) {
            CallError error = RecordType.read(envelope.get("error"), CallError.class);
            throw new SamewiseException(error.code(), error.message(), error.diagnostics());
        }
        return (Map<String, Object>) envelope.get("result");
    }
}
