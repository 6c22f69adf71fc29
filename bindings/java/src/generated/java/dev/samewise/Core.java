// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The {@code core.*} methods. What spans the capabilities, and facts about the core itself. */
public final class Core {
    private final Caller caller;

    Core(Caller caller) {
        this.caller = caller;
    }

    /** The core's version, methods and limits. */
    public Info info() {
        Map<String, Object> sent = Params.of();
        return caller.call("core.info", sent, Info.class);
    }

    /** Answers many calls in one crossing. A call that fails costs only its own reply. */
    public BatchResult batch(List<Call> calls) {
        Map<String, Object> sent = Params.of();
        sent.put("calls", calls);
        return caller.call("core.batch", sent, BatchResult.class);
    }

    /** Which kind of file this is, by its name and content. */
    public Detection detect(Document document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(document.params());
        return caller.call("core.detect", sent, Detection.class);
    }

    /** Which kind of file this is, by its name and content. */
    public Detection detect(String document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("core.detect", sent, Detection.class);
    }

    /** Which kind of file this is, by its name and content. */
    public Detection detect(byte[] document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("core.detect", sent, Detection.class);
    }

    /** Reads and checks the command's configuration, samewise.yaml. */
    public ConfigResult config(Document document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(document.params());
        return caller.call("core.config", sent, ConfigResult.class);
    }

    /** Reads and checks the command's configuration, samewise.yaml. */
    public ConfigResult config(String document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("core.config", sent, ConfigResult.class);
    }

    /** Reads and checks the command's configuration, samewise.yaml. */
    public ConfigResult config(byte[] document) {
        Map<String, Object> sent = Params.of();
        sent.putAll(Document.of(document).params());
        return caller.call("core.config", sent, ConfigResult.class);
    }

    /** Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is. */
    public FixResult fix(Document document) {
        return fix(document, new FixOptions());
    }

    /** Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is. */
    public FixResult fix(Document document, FixOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(document.params());
        return caller.call("core.fix", sent, FixResult.class);
    }

    /** Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is. */
    public FixResult fix(String document) {
        return fix(document, new FixOptions());
    }

    /** Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is. */
    public FixResult fix(String document, FixOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(document).params());
        return caller.call("core.fix", sent, FixResult.class);
    }

    /** Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is. */
    public FixResult fix(byte[] document) {
        return fix(document, new FixOptions());
    }

    /** Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is. */
    public FixResult fix(byte[] document, FixOptions options) {
        Map<String, Object> sent = options.copy();
        sent.putAll(Document.of(document).params());
        return caller.call("core.fix", sent, FixResult.class);
    }

    /** Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is. */
    public FixResult fix(Map<String, ?> document) {
        return fix(document, new FixOptions());
    }

    /** Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is. */
    public FixResult fix(Map<String, ?> document, FixOptions options) {
        Map<String, Object> sent = options.copy();
        sent.put("files", ProfileFiles.documents(document));
        return caller.call("core.fix", sent, FixResult.class);
    }

    /**
     * A repair that was made.
     *
     * @param code That of the finding which it mended.
     */
    public record AppliedRepair(String code, String title, boolean safe, String file) {}

    /**
     * What {@code batch} returns.
     *
     * @param replies One for each call, in order.
     */
    public record BatchResult(List<Reply> replies) {}

    /** A method and its parameters, as {@code call} takes them. */
    public record Call(String method, Map<String, ?> params) implements RecordType.Verbatim {}

    /**
     * The content of samewise.yaml.
     *
     * @param include Globs of further files to check. A Markdown file that matches is an intent.
     * @param exclude Globs of files and folders to leave out.
     * @param catalog The file of a catalog or an OpenAPI description, or "stirling" for the built-in one.
     * @param source The format that enters a pipeline's first step.
     * @param strict Whether warnings fail too.
     * @param rules Maps {@code code} or {@code code/reason} to a level.
     * @param overrides Where several match a file, the later wins.
     */
    public record Config(
            List<String> include,
            List<String> exclude,
            String catalog,
            String source,
            Boolean strict,
            Map<String, RuleLevel> rules,
            List<ConfigOverride> overrides,
            ConformSection conform) {}

    /**
     * An implementation that {@code samewise conform} tests.
     *
     * @param command Its adapter: the program, then the arguments.
     * @param cwd The folder in which the adapter runs.
     * @param features What it supports; cases that need more are skipped.
     * @param knownFailures The file that lists the cases that it is known to fail.
     * @param env Further environment variables for the adapter.
     * @param version Its version, for the report.
     * @param schemaVersion Its output format; cases that need a later one are skipped.
     * @param timeout Seconds for a case that has no limit of its own.
     * @param startup Further seconds for the first reply after a start.
     */
    public record ConfigImplementation(
            List<String> command,
            String cwd,
            List<String> features,
            String knownFailures,
            Map<String, String> env,
            String version,
            String schemaVersion,
            Number timeout,
            Number startup) {}

    /**
     * Settings for some of a project's files.
     *
     * @param include Globs of further files to check. A Markdown file that matches is an intent.
     * @param exclude Globs of files and folders to leave out.
     * @param catalog The file of a catalog or an OpenAPI description, or "stirling" for the built-in one.
     * @param source The format that enters a pipeline's first step.
     * @param strict Whether warnings fail too.
     * @param rules Maps {@code code} or {@code code/reason} to a level.
     * @param files Globs of the files and folders that it is for.
     */
    public record ConfigOverride(
            List<String> include,
            List<String> exclude,
            String catalog,
            String source,
            Boolean strict,
            Map<String, RuleLevel> rules,
            List<String> files) {}

    /**
     * What {@code config} returns.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param config Null unless {@code ok}.
     * @param places Where each text of {@code config} is written, by its JSON pointer. Empty unless {@code ok}.
     */
    public record ConfigResult(
            boolean ok, List<Diagnostic> diagnostics, int omitted, Config config, Map<String, Span> places) {}

    /**
     * What {@code samewise conform} runs when it is given no suite.
     *
     * @param suites Suites, or folders of them.
     * @param implementations By name.
     */
    public record ConformSection(List<String> suites, Map<String, ConfigImplementation> implementations) {}

    /**
     * What {@code detect} returns.
     *
     * @param kind Null for any other file.
     */
    public record Detection(FileKind kind) {}

    /** The kinds of file that Samewise checks. */
    public enum FileKind implements RecordType.Lowercase {
        PIPELINE,
        INTENT,
        BEHAVIOR
    }

    /** What {@code fix} can mend: the kinds of {@code FileKind}, and samewise.yaml. */
    public enum FixKind implements RecordType.Lowercase {
        PIPELINE,
        INTENT,
        BEHAVIOR,
        CONFIG
    }

    /** The options of {@code fix}: its own, and those of the lint that the file gets. */
    public static final class FixOptions extends Params {
        /** Nothing is set yet. */
        public FixOptions() {}

        /**
         * Maps {@code code} or {@code code/reason} to a level. A finding that stopped the reading of a file stays an
         * error.
         */
        public FixOptions rules(Map<String, RuleLevel> rules) {
            set("rules", rules);
            return this;
        }

        /** Without it, the name and the content tell. A file of no known kind has only its JSON or YAML mended. */
        public FixOptions kind(FixKind kind) {
            set("kind", kind);
            return this;
        }

        /** Also makes the repairs at which a person should look. */
        public FixOptions unsafe(boolean unsafe) {
            set("unsafe", unsafe);
            return this;
        }

        /** For a pipeline. The default is {@code "stirling"}. */
        public FixOptions catalog(String catalog) {
            set("catalog", catalog);
            return this;
        }

        /** For a pipeline. The default is {@code "stirling"}. */
        public FixOptions catalog(Document catalog) {
            set("catalog", catalog);
            return this;
        }

        /** For a pipeline. The default is {@code "stirling"}. */
        public FixOptions catalog(Map<String, ?> catalog) {
            set("catalog", catalog);
            return this;
        }

        /** For a pipeline: the format, or the extension, that enters its first step. */
        public FixOptions sourceFormat(String sourceFormat) {
            set("sourceFormat", sourceFormat);
            return this;
        }

        /** For a pipeline: the names of the files that enter its first step. */
        public FixOptions inputs(List<String> inputs) {
            set("inputs", inputs);
            return this;
        }

        /** For an intent: the ids that other files have, each with that file's name. */
        public FixOptions taken(Map<String, String> taken) {
            set("taken", taken);
            return this;
        }

        /** For a profile: the path of its folder, or just its name. */
        public FixOptions folder(String folder) {
            set("folder", folder);
            return this;
        }

        /** For a profile: the path of its folder, or just its name. */
        public FixOptions folder(Path folder) {
            set("folder", Params.pathOf(folder));
            return this;
        }
    }

    /**
     * What {@code fix} returns. Its {@code ok} and {@code diagnostics} are those of the mended file.
     *
     * @param ok No finding is an {@code ERROR}, omitted ones included.
     * @param omitted How many findings there were beyond those listed.
     * @param text Present if the file came as text.
     * @param base64 Present if the file came as bytes, whose encoding it keeps.
     * @param files For a profile: the files that changed, by path.
     * @param applied In the order in which they were made.
     * @param kind What the file was checked as. Null if it is of no known kind, and so was only read.
     * @param secrets Where the mended file holds the values of secret parameters.
     */
    public record FixResult(
            boolean ok,
            List<Diagnostic> diagnostics,
            int omitted,
            String text,
            String base64,
            Map<String, MendedFile> files,
            List<AppliedRepair> applied,
            FixKind kind,
            List<Span> secrets) {}

    /** What {@code info} returns. */
    public record Info(String version, int abi, List<String> methods, Limits limits) {}

    /** The most that one request may hold or take. */
    public record Limits(int requestBytes, int nesting, int values, int diagnostics, int memoryBytes) {}

    /**
     * A file after its repairs, in the form in which it came.
     *
     * @param text Present if the file came as text.
     * @param base64 Present if the file came as bytes, whose encoding it keeps.
     */
    public record MendedFile(String text, String base64) {}

    /** The answer to one call of a batch: a result, or an error. */
    public record Reply(Map<String, Object> result, CallError error) {}
}
