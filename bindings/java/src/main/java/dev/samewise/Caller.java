package dev.samewise;

import java.util.Map;

/** Turns calls into requests, and replies into results or exceptions. With a {@code kept} value, calls use it. */
final class Caller {
    private final Pool pool;
    private final Kept kept;

    /** Those of the kept catalog, or of the built-in one, once a call has needed them. */
    private volatile Selectors selectors;

    Caller(Pool pool, Kept kept) {
        this.pool = pool;
        this.kept = kept;
    }

    Pool pool() {
        return pool;
    }

    Map<String, Object> call(String method, Map<String, ?> params) {
        return JvmLimits.within(() -> ask(method, params));
    }

    <T> T call(String method, Map<String, ?> params, Class<T> result) {
        return JvmLimits.within(() -> RecordType.read(ask(method, params), result));
    }

    /** Has the core read a catalog or a profile, and gives the caller that uses it. */
    Caller keep(String what, Map<String, ?> params) {
        return JvmLimits.within(() -> {
            Kept value = new Kept(RequestWriter.write(what, params));
            resultOf(pool.ask(engine -> engine.keep(value)));
            return new Caller(pool, value);
        });
    }

    private Map<String, Object> ask(String method, Map<String, ?> params) {
        Selectors needed = params != null && Selectors.serve(method) ? selectorsOf(params.get("catalog")) : null;
        byte[] request = RequestWriter.write(method, needed == null ? params : needed.slim(method, params));
        return resultOf(pool.ask(engine -> kept == null ? engine.call(request) : engine.callWith(request, kept)));
    }

    private Selectors selectorsOf(Object catalog) {
        if (catalog == null) {
            if (selectors == null) {
                selectors = askSelectors(null);
            }
            return selectors;
        }
        try {
            return askSelectors(catalog);
        } catch (SamewiseException e) {
            return null; // The call itself will be refused, in its own words.
        }
    }

    private Selectors askSelectors(Object catalog) {
        return new Selectors((Map<?, ?>)
                ask("chain.selectors", Params.of("catalog", catalog)).get("selectors"));
    }

    @SuppressWarnings("unchecked")
    static Map<String, Object> resultOf(Pool.Answer answer) {
        Map<String, Object> envelope = Json.readReply(answer.reply());
        if (envelope.containsKey("error")) {
            CallError error = RecordType.read(envelope.get("error"), CallError.class);
            throw new SamewiseException(error.code(), error.message(), error.diagnostics(), answer.trap());
        }
        return (Map<String, Object>) envelope.get("result");
    }
}
