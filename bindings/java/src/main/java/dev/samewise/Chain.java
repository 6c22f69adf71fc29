package dev.samewise;

import java.util.List;
import java.util.Map;

/** The {@code chain.*} methods, on one catalog. It is immutable, safe across threads, and needs no closing. */
public final class Chain {
    /** Single or multiple files in, then out. */
    public enum Arity {
        SISO,
        SIMO,
        MISO,
        MIMO
    }

    /** The kinds of saved pipeline. */
    public enum Form implements RecordType.Lowercase {
        CLASSIC,
        AUTOMATE,
        POLICY
    }

    /** {@code OUT} if a step runs once for each of several files, {@code IN} if it takes several together. */
    public enum Fan implements RecordType.Lowercase {
        IN,
        OUT
    }

    /** The optional parameters of {@code check} and {@code next}. */
    public static final class CheckOptions extends Params {
        /** No option is set. */
        public CheckOptions() {}

        /** The format that enters the first step, in any letter case. */
        public CheckOptions sourceFormat(String format) {
            set("sourceFormat", format);
            return this;
        }
    }

    /** The optional parameters of {@code lint}. */
    public static final class LintOptions extends Params {
        /** No option is set. */
        public LintOptions() {}

        /** The format that enters the first step, in any letter case. */
        public LintOptions sourceFormat(String format) {
            set("sourceFormat", format);
            return this;
        }

        /** The names of the files that enter the first step. */
        public LintOptions inputs(List<String> names) {
            set("inputs", names);
            return this;
        }
    }

    /** The optional parameters of {@code tool}. */
    public static final class ToolOptions extends Params {
        /** No option is set. */
        public ToolOptions() {}

        /** The step's parameters, some of which may select its output. */
        public ToolOptions parameters(Map<String, ?> parameters) {
            set("parameters", parameters);
            return this;
        }

        /** Asks whether the tool takes this format. */
        public ToolOptions format(String format) {
            set("format", format);
            return this;
        }

        /** Asks whether the tool takes a file of this name. */
        public ToolOptions file(String name) {
            set("file", name);
            return this;
        }

        /** The media type of that file. */
        public ToolOptions mimeType(String mimeType) {
            set("mimeType", mimeType);
            return this;
        }

        /** Whether that file is encrypted. */
        public ToolOptions encrypted(boolean encrypted) {
            set("encrypted", encrypted);
            return this;
        }
    }

    /**
     * What a step hands over.
     *
     * @param certain false if a parameter that selects the output is neither given nor has a default
     * @param possible from {@code lint}, every format that the step may produce; otherwise empty
     */
    public record Output(String format, Arity arity, boolean certain, List<String> possible) {}

    /**
     * The result of {@code check}.
     *
     * @param omitted how many findings there were beyond those listed
     * @param output of the last step; null if there is none, or it is undeclared
     */
    public record CheckResult(boolean ok, List<Diagnostic> diagnostics, int omitted, Output output) {}

    /**
     * The result of {@code tool}.
     *
     * @param accepts empty if the tool is undeclared
     * @param extensions the file extensions that it takes; empty if there is no restriction
     * @param arity as declared; its first half says whether the tool takes many files
     * @param takes null unless a format or a file was asked about
     */
    public record ToolResult(
            boolean declared,
            List<String> accepts,
            List<String> extensions,
            Arity arity,
            Output output,
            Boolean takes) {}

    /**
     * A step of a saved pipeline.
     *
     * @param operation the one that runs; as written, if it is unknown
     * @param tool the tool id that the file names, if the operation was resolved from one
     * @param output null if the operation is unknown or undeclared
     */
    public record ResolvedStep(
            String operation,
            String tool,
            Map<String, Object> parameters,
            List<String> accepts,
            Output output,
            Fan fan) {}

    /**
     * The result of {@code lint}.
     *
     * @param omitted how many findings there were beyond those listed
     * @param form null for bare steps, and for what is no pipeline
     * @param steps one for each step of the file
     */
    public record LintResult(
            boolean ok, List<Diagnostic> diagnostics, int omitted, Form form, List<ResolvedStep> steps) {}

    /** The result of {@code next}: the operations that can follow without an error, by name. */
    public record NextResult(List<String> operations) {}

    /**
     * The result of {@link #plan}.
     *
     * @param routes at most five, best first; none if there is no way, and one without steps if nothing needs doing
     */
    public record PlanResult(List<List<Step>> routes) {}

    /** The result of {@link #catalog}: plain data, which {@link Samewise#catalog(Map)} takes. */
    public record CatalogResult(Map<String, Object> catalog) {}

    private final Caller caller;

    Chain(Caller caller) {
        this.caller = caller;
    }

    /** Whether each step can take what the one before it hands over. */
    public CheckResult check(List<Step> steps) {
        return caller.call("chain.check", Params.of("steps", steps), CheckResult.class);
    }

    /** Whether each step can take what the one before it, or the source, hands over. */
    public CheckResult check(List<Step> steps, CheckOptions options) {
        return caller.call("chain.check", options.with("steps", steps), CheckResult.class);
    }

    /** What one operation takes and produces. */
    public ToolResult tool(String operation) {
        return tool(operation, new ToolOptions());
    }

    /** What one operation takes and produces, and whether it takes a given format or file. */
    public ToolResult tool(String operation, ToolOptions options) {
        return caller.call("chain.tool", options.with("operation", operation), ToolResult.class);
    }

    /** Checks a saved pipeline: formats, operation names, parameters and inputs. */
    public LintResult lint(Document pipeline, LintOptions options) {
        return caller.call("chain.lint", options.with(pipeline), LintResult.class);
    }

    /** Checks a saved pipeline: formats, operation names and parameters. */
    public LintResult lint(Document pipeline) {
        return lint(pipeline, new LintOptions());
    }

    /** Checks the text of a saved pipeline. */
    public LintResult lint(String pipeline) {
        return lint(Document.of(pipeline));
    }

    /** Checks the bytes of a saved pipeline. */
    public LintResult lint(byte[] pipeline) {
        return lint(Document.of(pipeline));
    }

    /** Checks bare steps as a saved pipeline is checked, inputs included. */
    public LintResult lint(List<Step> steps, LintOptions options) {
        return caller.call("chain.lint", options.with("steps", steps), LintResult.class);
    }

    /** Checks bare steps as a saved pipeline is checked. */
    public LintResult lint(List<Step> steps) {
        return lint(steps, new LintOptions());
    }

    /** What can follow the steps, or the source if there are none. */
    public NextResult next(List<Step> steps, CheckOptions options) {
        return caller.call("chain.next", options.with("steps", steps), NextResult.class);
    }

    /** What can follow the steps. */
    public NextResult next(List<Step> steps) {
        return next(steps, new CheckOptions());
    }

    /** What can follow a saved pipeline, or the source if it has no steps. */
    public NextResult next(Document pipeline, CheckOptions options) {
        return caller.call("chain.next", options.with(pipeline), NextResult.class);
    }

    /** What can follow a saved pipeline. */
    public NextResult next(Document pipeline) {
        return next(pipeline, new CheckOptions());
    }

    /** What can follow the text of a saved pipeline. */
    public NextResult next(String pipeline) {
        return next(Document.of(pipeline));
    }

    /** What can follow the bytes of a saved pipeline. */
    public NextResult next(byte[] pipeline) {
        return next(Document.of(pipeline));
    }

    /** The best routes from one format to another. */
    public PlanResult plan(String from, String to) {
        return caller.call("chain.plan", Params.of("from", from, "to", to), PlanResult.class);
    }

    /** The catalog in its compact form, which is how an OpenAPI description is imported. */
    public CatalogResult catalog() {
        return caller.call("chain.catalog", Map.of(), CatalogResult.class);
    }
}
