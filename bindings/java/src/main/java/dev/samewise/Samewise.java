package dev.samewise;

import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;

/**
 * The Samewise core. Create one and share it: it is safe across threads, and needs no closing.
 *
 * <p>Every method throws {@link SamewiseException} for a fault in the call. If its thread is interrupted, a call stops
 * with {@link java.util.concurrent.CancellationException} and leaves the thread's flag set.
 */
public final class Samewise {
    private final Caller caller;

    private Samewise(Pool pool) {
        caller = new Caller(pool, null);
    }

    /** Loads the core. */
    public static Samewise create() {
        return new Samewise(new Pool());
    }

    /** The SHA-256 of the samewise.wasm that this jar carries and was compiled from, in hexadecimal. */
    public static String wasmSha256() {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(Engine.resource("samewise.wasm")));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform must have SHA-256", e);
        }
    }

    /**
     * The members of a bean, a record or a Jackson tree, for a parameter that takes a map. Null stays null.
     *
     * @throws SamewiseException if the value does not stand for a JSON object
     */
    public static Map<String, Object> asMap(Object value) {
        return Values.members(value);
    }

    /**
     * Calls any method by name.
     *
     * @param params any values that stand for JSON, as docs/values.md lists them
     * @return maps, lists, strings, booleans and nulls; a whole number is an Integer, a Long or a BigInteger, and any
     *     other a BigDecimal
     */
    public Map<String, Object> call(String method, Map<String, ?> params) {
        return caller.call(method, params);
    }

    /** Calls a method that needs no parameters. */
    public Map<String, Object> call(String method) {
        return call(method, Map.of());
    }

    /** Passes an envelope to the core and returns its reply, both untouched. The core's errors come as replies. */
    public byte[] send(byte[] request) {
        Objects.requireNonNull(request, "request");
        return JvmLimits.within(
                () -> caller.pool().ask(engine -> engine.call(request)).reply());
    }

    /** Facts about the core, batches, and detection of a file's kind. */
    public Core core() {
        return new Core(caller);
    }

    /** The JSON and YAML readers. */
    public Data data() {
        return new Data(caller);
    }

    /** Checks of tool chains, on the built-in Stirling PDF catalog. */
    public Chain chain() {
        return new Chain(caller);
    }

    /** The reader and linter of IntentSpec's intent.md. */
    public Intent intent() {
        return new Intent(caller);
    }

    /** The linter of Estamora profiles, and the judge of recorded calls. */
    public Behavior behavior() {
        return new Behavior(caller);
    }

    /** The comparison of results with expectations, and the parts of a conformance runner. */
    public Conform conform() {
        return new Conform(caller);
    }

    /** Reads a catalog once, for many calls: a JSON or YAML file that holds one, or an OpenAPI description. */
    public Chain catalog(Document document) {
        return catalog(document.params());
    }

    /** Reads a catalog once, from the bytes of such a file. */
    public Chain catalog(byte[] document) {
        return catalog(Document.of(document));
    }

    /** Reads a catalog once, from plain data. Later changes to {@code data} do not reach it. */
    public Chain catalog(Map<String, ?> data) {
        return new Chain(caller.keep("catalog", Params.of("catalog", Objects.requireNonNull(data, "data"))));
    }

    /** A built-in catalog by its name: {@code "stirling"}. For a catalog's text, use {@link Document#of(String)}. */
    public Chain catalog(String name) {
        return new Chain(caller.keep("catalog", Params.of("catalog", Objects.requireNonNull(name, "name"))));
    }

    /**
     * Reads a profile once, for many calls. Later changes to {@code files} do not reach it.
     *
     * @param files as {@link Behavior#lint(Map)} takes them
     */
    public Profile profile(Map<String, ?> files) {
        return new Profile(caller.keep("profile", Params.of("files", ProfileFiles.documents(files))));
    }

    /** Reads a profile once, with the vector and the ignored rules for each {@code judge} that gives none. */
    public Profile profile(Map<String, ?> files, Behavior.JudgeOptions options) {
        Map<String, Object> params = options.copy();
        params.put("files", ProfileFiles.documents(files));
        return new Profile(caller.keep("profile", params));
    }

    /** The profile that ships under this name: {@code "token"}. */
    public Profile profile(String name) {
        return profile(Behavior.readProfile(name));
    }

    /** Reads a profile once, from its folder. */
    public Profile profile(Path folder) throws IOException {
        return profile(Behavior.readProfile(folder));
    }

    Pool pool() {
        return caller.pool();
    }
}
