// Generated from bindings/js/src by `npm run generate`. Do not edit.
// The hand-written members come from bindings/java/src/idiom/java/Chain.java.
package dev.samewise;

import java.util.List;
import java.util.Map;

/** The {@code chain.*} methods. Can this pipeline of tools run? */
public final class Chain {
    private final Caller caller;

    Chain(Caller caller) {
        this.caller = caller;
    }

    /** Whether each step can take what the one before it hands over. */
    public CheckResult check(List<Step> steps) {
        return check(steps, new CheckOptions());
    }

    /** Whether each step can take what the one before it hands over. */
    public CheckResult check(List<Step> steps, CheckOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("steps", steps);
        return caller.call("chain.check", sent, CheckResult.class);
    }

    /** What one operation takes and produces. */
    public ToolResult tool(String operation) {
        return tool(operation, new ToolOptions());
    }

    /** What one operation takes and produces. */
    public ToolResult tool(String operation, ToolOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("operation", operation);
        return caller.call("chain.tool", sent, ToolResult.class);
    }

    /** Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs. */
    public LintResult lint(Document pipeline) {
        return lint(pipeline, new LintOptions());
    }

    /** Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs. */
    public LintResult lint(Document pipeline, LintOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(pipeline.params());
        return caller.call("chain.lint", sent, LintResult.class);
    }

    /** Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs. */
    public LintResult lint(String pipeline) {
        return lint(pipeline, new LintOptions());
    }

    /** Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs. */
    public LintResult lint(String pipeline, LintOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(pipeline).params());
        return caller.call("chain.lint", sent, LintResult.class);
    }

    /** Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs. */
    public LintResult lint(byte[] pipeline) {
        return lint(pipeline, new LintOptions());
    }

    /** Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs. */
    public LintResult lint(byte[] pipeline, LintOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(pipeline).params());
        return caller.call("chain.lint", sent, LintResult.class);
    }

    /** Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs. */
    public LintResult lint(List<Step> pipeline) {
        return lint(pipeline, new LintOptions());
    }

    /** Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs. */
    public LintResult lint(List<Step> pipeline, LintOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("steps", pipeline);
        return caller.call("chain.lint", sent, LintResult.class);
    }

    /** What can follow the steps, or a saved pipeline. */
    public NextResult next(Document pipeline) {
        return next(pipeline, new CheckOptions());
    }

    /** What can follow the steps, or a saved pipeline. */
    public NextResult next(Document pipeline, CheckOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(pipeline.params());
        return caller.call("chain.next", sent, NextResult.class);
    }

    /** What can follow the steps, or a saved pipeline. */
    public NextResult next(String pipeline) {
        return next(pipeline, new CheckOptions());
    }

    /** What can follow the steps, or a saved pipeline. */
    public NextResult next(String pipeline, CheckOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(pipeline).params());
        return caller.call("chain.next", sent, NextResult.class);
    }

    /** What can follow the steps, or a saved pipeline. */
    public NextResult next(byte[] pipeline) {
        return next(pipeline, new CheckOptions());
    }

    /** What can follow the steps, or a saved pipeline. */
    public NextResult next(byte[] pipeline, CheckOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(pipeline).params());
        return caller.call("chain.next", sent, NextResult.class);
    }

    /** What can follow the steps, or a saved pipeline. */
    public NextResult next(List<Step> pipeline) {
        return next(pipeline, new CheckOptions());
    }

    /** What can follow the steps, or a saved pipeline. */
    public NextResult next(List<Step> pipeline, CheckOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("steps", pipeline);
        return caller.call("chain.next", sent, NextResult.class);
    }

    /** The best routes from one format to another. */
    public PlanResult plan(String fromFormat, String toFormat) {
        Map<String, Object> sent = Params.of();
        sent.put("from", fromFormat);
        sent.put("to", toFormat);
        return caller.call("chain.plan", sent, PlanResult.class);
    }

    /** The catalog in its compact form, which is how an OpenAPI description is imported. */
    public CatalogResult catalog() {
        Map<String, Object> sent = Params.of();
        return caller.call("chain.catalog", sent, CatalogResult.class);
    }

    /** Single or multiple files in, then out. */
    public enum Arity {
        SISO,
        SIMO,
        MISO,
        MIMO
    }

    /**
     * A family of tools: its formats, and what each operation takes and produces.
     *
     * @param samewiseCatalog The version of this format, which is 1.
     * @param formats Each format's file extensions.
     * @param extra The other members, as plain values.
     */
    public record CatalogData(
            Integer samewiseCatalog,
            Map<String, List<String>> formats,
            Map<String, Declaration> operations,
            Map<String, Object> extra)
            implements RecordType.Verbatim {}

    /**
     * What {@code catalog} returns.
     *
     * @param catalog Plain data, which can be saved as JSON or given as a catalog.
     */
    public record CatalogResult(Map<String, Object> catalog) {
        /** The same catalog with types. What it leaves out is null. */
        public CatalogData data() {
            return RecordType.read(catalog, CatalogData.class);
        }
    }

    /** The options of {@code check} and {@code next}. */
    public static final class CheckOptions extends Params {
        /** Nothing is set yet. */
        public CheckOptions() {}

        /** The format that enters the first step, in any letter case. */
        public CheckOptions sourceFormat(String sourceFormat) {
            set("sourceFormat", sourceFormat);
            return this;
        }
    }

    /**
     * What {@code check} returns.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param output Of the last step; null if there is none, or it is undeclared.
     */
    public record CheckResult(boolean ok, List<Diagnostic> diagnostics, int omitted, Output output) {}

    /** Holds if the parameter {@code param}, or else {@code default}, is one of {@code matches}. */
    public record Condition(String param, List<String> matches, String default_) implements RecordType.Verbatim {}

    /**
     * Without {@code accepts}, {@code produces} and {@code arity}, the operation is known but undeclared.
     *
     * @param parameters Without it, a step's parameters are not judged.
     */
    public record Declaration(
            List<String> accepts,
            String produces,
            Arity arity,
            List<OutputCase> cases,
            List<String> inputExtensions,
            Map<String, ParameterFacts> parameters)
            implements RecordType.Verbatim {}

    /** {@code OUT} if the step runs once for each of several files, {@code IN} if it takes several together. */
    public enum Fan implements RecordType.Lowercase {
        IN,
        OUT
    }

    /** Which kind of file it is; absent for bare steps and for what is no pipeline. */
    public enum Form implements RecordType.Lowercase {
        CLASSIC,
        AUTOMATE,
        POLICY
    }

    /** The options of {@code lint}. */
    public static final class LintOptions extends Params {
        /** Nothing is set yet. */
        public LintOptions() {}

        /** The format that enters the first step, in any letter case. */
        public LintOptions sourceFormat(String sourceFormat) {
            set("sourceFormat", sourceFormat);
            return this;
        }

        /**
         * Maps {@code code} or {@code code/reason} to a level. A finding that stopped the reading of a file stays an
         * error.
         */
        public LintOptions rules(Map<String, RuleLevel> rules) {
            set("rules", rules);
            return this;
        }

        /** The names of the files that enter the first step. */
        public LintOptions inputs(List<String> inputs) {
            set("inputs", inputs);
            return this;
        }
    }

    /**
     * What {@code lint} returns.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param form Which kind of file it is; null for bare steps and for what is no pipeline.
     * @param steps One for each step of the file.
     * @param secrets Where the file holds the values of secret parameters. Mask them before showing it.
     */
    public record LintResult(
            boolean ok,
            List<Diagnostic> diagnostics,
            int omitted,
            Form form,
            List<ResolvedStep> steps,
            List<Span> secrets) {}

    /**
     * What {@code next} returns.
     *
     * @param operations The operations that can follow without an error, by name.
     */
    public record NextResult(List<String> operations) {}

    /**
     * What a step hands over.
     *
     * @param certain False if a parameter that selects the output is neither given nor has a default.
     * @param possible Every format that the step may produce.
     */
    public record Output(String format, Arity arity, boolean certain, List<String> possible) {}

    /** What an operation hands over when all its conditions hold. */
    public record OutputCase(List<Condition> when, String produces, Arity arity) implements RecordType.Verbatim {}

    /**
     * What one parameter of an operation takes.
     *
     * @param type Null for a parameter that takes anything.
     * @param list Whether it takes several values.
     * @param exclusiveMin Whether {@code min}, or {@code max}, is itself out of range.
     */
    public record ParameterFacts(
            ParameterType type,
            Boolean list,
            Boolean required,
            Object default_,
            List<?> values,
            Number min,
            Number max,
            Boolean exclusiveMin,
            Boolean exclusiveMax,
            String description)
            implements RecordType.Verbatim {}

    /** Absent for a parameter that takes anything. */
    public enum ParameterType implements RecordType.Lowercase {
        STRING,
        INTEGER,
        NUMBER,
        BOOLEAN,
        FILE,
        OBJECT
    }

    /**
     * What {@code plan} returns.
     *
     * @param routes At most five, best first. Empty if there is no way; one without steps if nothing needs doing.
     */
    public record PlanResult(List<List<Step>> routes) {}

    /**
     * A step of a linted pipeline.
     *
     * @param operation The operation that runs; as written, if it is unknown.
     * @param tool The tool id that the file names, if it was resolved from one.
     * @param accepts The operation's declared formats. Empty, like {@code output}, if it is unknown or undeclared.
     * @param fan {@code out} if the step runs once for each of several files, {@code in} if it takes several together.
     */
    public record ResolvedStep(
            String operation,
            String tool,
            Map<String, Object> parameters,
            List<String> accepts,
            Output output,
            Fan fan) {}

    /** The options of {@code tool}. */
    public static final class ToolOptions extends Params {
        /** Nothing is set yet. */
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
        public ToolOptions file(String file) {
            set("file", file);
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
     * What {@code tool} returns.
     *
     * @param accepts Empty if the tool is undeclared.
     * @param extensions The file extensions that it takes; empty if there is no restriction.
     * @param arity The declared arity, whose first half says whether it takes many files.
     * @param takes Present if a format or a file was asked about.
     */
    public record ToolResult(
            boolean declared,
            List<String> accepts,
            List<String> extensions,
            Arity arity,
            Output output,
            Boolean takes) {}
}
