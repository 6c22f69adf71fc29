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

    /** The best routes from one format or extension to another. */
    public PlanResult plan(String fromFormat, String toFormat) {
        Map<String, Object> sent = Params.of();
        sent.put("from", fromFormat);
        sent.put("to", toFormat);
        return caller.call("chain.plan", sent, PlanResult.class);
    }

    /** Makes one change to a saved pipeline, in the file's own layout. Inserting into an empty file starts one. */
    public EditResult edit(Document pipeline, StepChange change) {
        Map<String, Object> sent = Params.of();
        sent.putAll(pipeline.params());
        sent.put("change", change);
        return caller.call("chain.edit", sent, EditResult.class);
    }

    /** Makes one change to a saved pipeline, in the file's own layout. Inserting into an empty file starts one. */
    public EditResult edit(Document pipeline, Map<String, ?> change) {
        Map<String, Object> sent = Params.of();
        sent.putAll(pipeline.params());
        sent.put("change", change);
        return caller.call("chain.edit", sent, EditResult.class);
    }

    /** Makes one change to a saved pipeline, in the file's own layout. Inserting into an empty file starts one. */
    public EditResult edit(String pipeline, StepChange change) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(pipeline).params());
        sent.put("change", change);
        return caller.call("chain.edit", sent, EditResult.class);
    }

    /** Makes one change to a saved pipeline, in the file's own layout. Inserting into an empty file starts one. */
    public EditResult edit(String pipeline, Map<String, ?> change) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(pipeline).params());
        sent.put("change", change);
        return caller.call("chain.edit", sent, EditResult.class);
    }

    /** Makes one change to a saved pipeline, in the file's own layout. Inserting into an empty file starts one. */
    public EditResult edit(byte[] pipeline, StepChange change) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(pipeline).params());
        sent.put("change", change);
        return caller.call("chain.edit", sent, EditResult.class);
    }

    /** Makes one change to a saved pipeline, in the file's own layout. Inserting into an empty file starts one. */
    public EditResult edit(byte[] pipeline, Map<String, ?> change) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(pipeline).params());
        sent.put("change", change);
        return caller.call("chain.edit", sent, EditResult.class);
    }

    /** The catalog in its compact form, which is how an OpenAPI description is imported. */
    public CatalogResult catalog() {
        return catalog(new CatalogTextOption());
    }

    /** The catalog in its compact form, which is how an OpenAPI description is imported. */
    public CatalogResult catalog(CatalogTextOption options) {
        Map<String, Object> sent = options.copy();
        return caller.call("chain.catalog", sent, CatalogResult.class);
    }

    /** The only parameters that {@code check} and {@code tool} read. */
    public SelectorsResult selectors() {
        Map<String, Object> sent = Params.of();
        return caller.call("chain.selectors", sent, SelectorsResult.class);
    }

    public enum Action implements RecordType.Lowercase {
        INSERT,
        REMOVE,
        MOVE,
        SET,
        UNSET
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
     * @param asOf When the catalog was made.
     * @param formats Each format's file extensions.
     * @param files How files are told apart. Without it, the built-in catalog's applies.
     * @param operations A declaration for each operation's name.
     * @param server What the server does with every pipeline.
     * @param editor The editor's tools.
     * @param extra The other members, as plain values.
     */
    public record CatalogData(
            Integer samewiseCatalog,
            String asOf,
            Map<String, List<String>> formats,
            FileFacts files,
            Map<String, Declaration> operations,
            ServerFacts server,
            EditorFacts editor,
            Map<String, Object> extra)
            implements RecordType.Verbatim {}

    /**
     * What {@code catalog} returns.
     *
     * @param catalog Plain data, which can be saved as JSON or given as a catalog.
     * @param text With the option {@code asText}.
     */
    public record CatalogResult(Map<String, Object> catalog, String text) {
        /** The same catalog with types. What it leaves out is null. */
        public CatalogData data() {
            return RecordType.read(catalog, CatalogData.class);
        }
    }

    /** The options of {@code catalog}. */
    public static final class CatalogTextOption extends Params {
        /** Nothing is set yet. */
        public CatalogTextOption() {}

        /** Also gives the catalog as JSON text, in which numbers keep their digits. */
        public CatalogTextOption asText(boolean asText) {
            set("asText", asText);
            return this;
        }
    }

    /** The options of {@code check} and {@code next}. */
    public static final class CheckOptions extends Params {
        /** Nothing is set yet. */
        public CheckOptions() {}

        /**
         * The format that enters the first step, in any letter case. {@code lint} and {@code next} also take an
         * extension.
         */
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

    /**
     * Holds if the parameter {@code param}, or else {@code default}, is one of {@code matches}.
     *
     * @param param The parameter's name.
     * @param matches The values for which it holds. Case and outer spaces do not count.
     * @param default_ The value of a parameter that is not given.
     */
    public record Condition(String param, List<String> matches, String default_) implements RecordType.Verbatim {}

    /**
     * Without {@code accepts}, {@code produces} and {@code arity}, the operation is known but undeclared.
     *
     * @param accepts The formats that it takes. {@code ANY} is every format, and {@code NONE} is no file.
     * @param produces The format that comes out, unless one of {@code cases} applies.
     * @param arity Whether it takes one file or several, and hands over one or several.
     * @param cases Other outputs. The first whose conditions all hold applies.
     * @param inputExtensions The only extensions that it is declared to take, whatever its formats list.
     * @param parameters Without it, a step's parameters are not judged.
     * @param otherParameters What parameters of any other name take. Without it, the server ignores them.
     * @param observed Whether it was seen on a server. Its extensions then count for more than its formats, and {@code
     *     required} for nothing.
     * @param takes The extensions that really work. {@code zip?} works for some such files, and {@code *} stands for
     *     every other extension.
     * @param refuses The extensions that fail it, even beside files that it takes.
     * @param gathers Whether it is given all files at once, whatever its arity says.
     * @param gives The extensions that come out. {@code png?} may be null, and <code>{name}</code> is that parameter's
     *     value.
     * @param givesIf Other lists, each <code>{if, unless, gives}</code>. The first that applies wins.
     * @param partial Whether it keeps only part of the document, which makes it a last resort in routes.
     * @param locks The parameters with which it locks a file: {@code password}, which shuts it, and {@code owner},
     *     which only restricts it.
     * @param unlocks The parameter with which it opens a locked file.
     * @param takesLocked Whether it runs on a locked file without opening it.
     * @param keepsLock Whether what it hands over is as locked as what it was given.
     * @param refusesRestricted It fails on a restricted file: {@code true}, or <code>{if, unless, by}</code>, where
     *     {@code by} is about the step that locked it.
     * @param needsOneOf It fails unless one of these parameters is given.
     * @param refusesEmpty The parameters, or whole types ({@code number}, {@code boolean}), for which {@code ""} fails.
     * @param caveats Why it may disappoint: words under {@code content}, {@code setup} or {@code idle}, and when under
     *     {@code if}, {@code unless}, {@code without}, {@code after}.
     * @param scanned False if a watched folder picks up no file for it as the first step.
     */
    public record Declaration(
            List<String> accepts,
            String produces,
            Arity arity,
            List<OutputCase> cases,
            List<String> inputExtensions,
            Map<String, ParameterFacts> parameters,
            ParameterFacts otherParameters,
            Boolean observed,
            List<String> takes,
            List<String> refuses,
            Boolean gathers,
            List<String> gives,
            List<?> givesIf,
            Boolean partial,
            Map<String, String> locks,
            String unlocks,
            Boolean takesLocked,
            Boolean keepsLock,
            Object refusesRestricted,
            List<String> needsOneOf,
            List<String> refusesEmpty,
            List<?> caveats,
            Boolean scanned)
            implements RecordType.Verbatim {}

    /**
     * What {@code edit} returns.
     *
     * @param edits In the order of the file. None if the change changes nothing.
     * @param text The whole file afterwards, if it came as text.
     * @param base64 The whole file afterwards, if it came as bytes, whose encoding it keeps.
     */
    public record EditResult(List<Edit> edits, String text, String base64) {}

    /**
     * The tools of an editor, whose ids Automate files name in place of operations.
     *
     * @param tools For each id, an operation's name, or a list of routes <code>{when, operation, sets, copies}</code>.
     * @param ownParameters For each id, the settings that the tool saves and none of its routes reads.
     * @param browserOnly The ids of the tools that run in the browser.
     * @param notAutomatable The ids of the tools that need a person.
     */
    public record EditorFacts(
            Map<String, ?> tools,
            Map<String, List<String>> ownParameters,
            List<String> browserOnly,
            List<String> notAutomatable)
            implements RecordType.Verbatim {}

    /** {@code OUT} if the step runs once for each of several files, {@code IN} if it takes several together. */
    public enum Fan implements RecordType.Lowercase {
        IN,
        OUT
    }

    /**
     * How files are told apart.
     *
     * @param markers The parameters that only stand for the file under way, and are never judged.
     * @param encryptedFormat The format of a file that has a password.
     * @param mimeTypes The format that each media type stands for.
     * @param extensionAliases Extensions that count as another.
     */
    public record FileFacts(
            List<String> markers,
            String encryptedFormat,
            Map<String, String> mimeTypes,
            Map<String, String> extensionAliases)
            implements RecordType.Verbatim {}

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

        /**
         * The format that enters the first step, in any letter case. {@code lint} and {@code next} also take an
         * extension.
         */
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

        /** Gives each step its {@code span} and {@code fields}, from which a form can be built. */
        public LintOptions fields(boolean fields) {
            set("fields", fields);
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
     * @param extensions The extensions of the files that it hands over, if the catalog says more than their format
     *     does.
     */
    public record Output(String format, Arity arity, boolean certain, List<String> possible, List<String> extensions) {}

    /**
     * What an operation hands over when all its conditions hold.
     *
     * @param when The conditions.
     * @param produces The format that comes out.
     * @param arity Whether one file comes out, or several.
     */
    public record OutputCase(List<Condition> when, String produces, Arity arity) implements RecordType.Verbatim {}

    /**
     * What one parameter of an operation takes.
     *
     * @param type Null for a parameter that takes anything.
     * @param list Whether it takes several values.
     * @param required Whether its description demands it. Leaving it out draws a warning, unless it has a default.
     * @param default_ The default that its description gives.
     * @param values The values that its description lists.
     * @param min The least value.
     * @param max The greatest value.
     * @param exclusiveMin Whether {@code min} is itself out of range.
     * @param exclusiveMax Whether {@code max} is itself out of range.
     * @param description What it is for.
     * @param needed The step fails without it: {@code true}, or <code>{if, unless}</code>, which map other parameters
     *     to lists of values.
     * @param enforced The step fails on other values: {@code exact}, {@code any-case} or {@code trimmed} for those
     *     described, or one or more rules.
     * @param mayBeEmpty Whether {@code ""} will do, though it is needed or enforced.
     * @param readAs The type that the server reads it as, if that is not the described one.
     * @param integerBits The width of this integer, if it is not the server's usual one.
     * @param assumed The value that the operation works with if it is not given.
     * @param offer The value that repairs and routes propose, in place of {@code default}; {@code false} for none.
     * @param ignoresText Whether text in the place of this upload is ignored, rather than failing the step.
     * @param secret Whether its value must not be printed.
     * @param editorWrites The form in which the editor exports it, which the server misreads: {@code percent} or {@code
     *     iso-date}.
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
            String description,
            Object needed,
            Object enforced,
            Boolean mayBeEmpty,
            ParameterType readAs,
            Integer integerBits,
            Object assumed,
            Object offer,
            Boolean ignoresText,
            Boolean secret,
            String editorWrites)
            implements RecordType.Verbatim {}

    /** What kind of value a parameter takes. */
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
     * @param caveats For each route, why it may disappoint. Empty if nothing speaks against any.
     */
    public record PlanResult(List<List<Step>> routes, List<List<String>> caveats) {}

    /**
     * A step of a linted pipeline.
     *
     * @param operation The operation that runs; as written, if it is unknown.
     * @param tool The tool id that the file names, if it was resolved from one.
     * @param secretParameters The members of {@code parameters} that are secrets, or hold one. Mask them before showing
     *     them.
     * @param accepts The operation's declared formats. Empty, like {@code output}, if it is unknown or undeclared.
     * @param fan {@code out} if the step runs once for each of several files, {@code in} if it takes several together.
     * @param span With the option {@code fields}: where the step stands in its file.
     * @param fields With the option {@code fields}, if the operation's parameters are known.
     */
    public record ResolvedStep(
            String operation,
            String tool,
            Map<String, Object> parameters,
            List<String> secretParameters,
            List<String> accepts,
            Output output,
            Fan fan,
            Span span,
            List<StepField> fields) {}

    /**
     * What {@code selectors} returns.
     *
     * @param selectors For each operation whose output turns on parameters, their names.
     */
    public record SelectorsResult(Map<String, List<String>> selectors) {}

    /**
     * What a server does with every pipeline.
     *
     * @param version The server that was observed.
     * @param callable A pipeline may only call the operations whose names start with one of these.
     * @param exactNames Whether a step's name must equal an operation's, so that a path with a variable cannot be
     *     called.
     * @param needsParameters Whether each step of a classic file needs {@code parameters}.
     * @param binding How it reads values.
     * @param archive The format that it unpacks between steps.
     * @param unpacks {@code always}, or {@code maybe} if it is not known to unpack.
     * @param parts For each extension of a document that it unpacks too, the extensions of the parts.
     * @param folderScanning What marks a file for a watched folder ({@code suffix}, {@code signs}), and what that needs
     *     ({@code needs}, {@code distinctBy}).
     * @param idleParameters The parameters that no form or message should propose.
     */
    public record ServerFacts(
            String version,
            List<String> callable,
            Boolean exactNames,
            Boolean needsParameters,
            ValueBinding binding,
            String archive,
            String unpacks,
            Map<String, List<String>> parts,
            Object folderScanning,
            List<String> idleParameters)
            implements RecordType.Verbatim {}

    /** One change to a saved pipeline. Steps are counted from 0. */
    public static final class StepChange extends Params {
        /** Nothing is set yet. */
        public StepChange() {}

        public StepChange action(Action action) {
            set("action", action);
            return this;
        }

        /** The step to change, or to insert before. The number of steps inserts at the end. */
        public StepChange index(long index) {
            set("index", index);
            return this;
        }

        /** With {@code insert}. Each gets the parameters that it needs, where the catalog has a value to propose. */
        public StepChange steps(List<Step> steps) {
            set("steps", steps);
            return this;
        }

        /** With {@code move}: the step's index afterwards. */
        public StepChange to(long to) {
            set("to", to);
            return this;
        }

        /** With {@code set} and {@code unset}: the operation's name for it, in an Automate file too. */
        public StepChange parameter(String parameter) {
            set("parameter", parameter);
            return this;
        }

        /** With {@code set}. Null takes it back; {@code Optional.empty()} gives a null. */
        public StepChange value(Object value) {
            set("value", value);
            return this;
        }
    }

    /**
     * One parameter of a step, as a form would show it.
     *
     * @param needed Whether the step needs it, given its other values.
     * @param type Null if it takes anything.
     * @param list Whether it takes several values.
     * @param enforced Whether the server fails on what {@code values}, {@code min} and {@code max} leave out.
     * @param default_ As described. The server may not apply it.
     * @param offer A good value to propose.
     * @param value What the step has now.
     */
    public record StepField(
            String name,
            boolean needed,
            ParameterType type,
            boolean list,
            boolean secret,
            List<Object> values,
            boolean enforced,
            Number min,
            Number max,
            Object default_,
            Object offer,
            String description,
            Object value) {}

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

    /**
     * How a server reads the values that it is sent.
     *
     * @param trueWords What counts as true, in lower case.
     * @param falseWords What counts as false, in lower case.
     * @param integerBits Integers are parsed as they are written, in decimal or hexadecimal, and must fit so many bits.
     * @param firstOfList Whether a list for one number, truth value or {@code trimmed} choice gives its first item.
     * @param sendsText Whether {@code ""} is a value, a collection goes as JSON text, and a list for one text is joined
     *     by commas.
     */
    public record ValueBinding(
            List<String> trueWords,
            List<String> falseWords,
            Integer integerBits,
            Boolean firstOfList,
            Boolean sendsText)
            implements RecordType.Verbatim {}
}
