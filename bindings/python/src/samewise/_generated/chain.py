# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `chain.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from .._params import CatalogSource, Document, KeptCatalog, Object, catalog_param, document_or, document_params, invoke
from .._record import Json, Record
from .shared import Diagnostic, Edit, RuleLevel, Span, Verdict

__all__ = [
    "Arity",
    "Catalog",
    "CatalogData",
    "CatalogResult",
    "ChainDiagnostic",
    "CheckResult",
    "Condition",
    "Declaration",
    "EditResult",
    "EditorFacts",
    "FileFacts",
    "NextResult",
    "Output",
    "OutputCase",
    "ParameterFacts",
    "ParameterType",
    "PipelineLintResult",
    "PlanResult",
    "PlannedStep",
    "ResolvedStep",
    "SelectorsResult",
    "ServerFacts",
    "Step",
    "StepChange",
    "StepField",
    "StepOutput",
    "ToolResult",
    "ValueBinding",
    "catalog",
    "check",
    "edit",
    "lint",
    "next",
    "plan",
    "selectors",
    "tool",
]


class _StepRequired(TypedDict):
    operation: str


class Step(_StepRequired, total=False):
    """A step of a chain. Those of a route or a fix can be checked as they are."""

    parameters: Mapping[str, Json] | None


class PlannedStep(Record):
    """A step of a route or a fix."""

    operation: str
    parameters: dict[str, str] | None = None
    """The parameters that make it run, and that select its output."""
    needs: list[str] | None = None
    """The parameters that the user must still supply."""


class ChainDiagnostic(Diagnostic):
    """A finding about a pipeline."""

    step_index: int | None = None
    """The step that cannot run, from 0."""
    operation: str | None = None
    """The step's operation."""
    accepts: list[str] | None = None
    """The formats that the step takes."""
    produced: str | None = None
    """The format that arrives at the step."""
    possible: list[str] | None = None
    """Every format that may arrive, if there are several."""
    parameter: str | None = None
    """The parameter at fault."""
    input: str | None = None
    """The name of a rejected input file."""
    fix: list[PlannedStep] | None = None
    """The steps to insert before `step_index`."""

    @property
    def extensions(self) -> list[str] | None:
        """The extensions that the step takes, for a rejected input; otherwise those of the files under way."""
        return self.extra.get("extensions")

    @property
    def format(self) -> str | None:
        """In a catalog, the format that its `formats` lacks."""
        return self.extra.get("format")

    @property
    def catalog_as_of(self) -> str | None:
        """The date of the built-in catalog, if the finding rests on it."""
        return self.extra.get("catalogAsOf")

    @property
    def server_names(self) -> list[str] | None:
        """The server's parameters that the editor makes of its own `parameter`."""
        return self.extra.get("serverNames")


Arity: TypeAlias = Literal["SISO", "SIMO", "MISO", "MIMO"]
"""Single or multiple files in, then out."""


class Output(Record):
    """What a step hands over."""

    format: str
    arity: Arity
    certain: bool
    """False if a parameter that selects the output is neither given nor has a default."""


class CheckResult(Verdict):
    """What `check` returns."""

    diagnostics: list[ChainDiagnostic]
    output: Output | None = None
    """Of the last step; None if there is none, or it is undeclared."""


class ToolResult(Record):
    """What `tool` returns."""

    declared: bool
    accepts: list[str]
    """Empty if the tool is undeclared."""
    extensions: list[str]
    """The file extensions that it takes; empty if there is no restriction."""
    arity: Arity | None = None
    """The declared arity, whose first half says whether it takes many files."""
    output: Output | None = None
    takes: bool | None = None
    """Present if a format or a file was asked about."""


class StepOutput(Output):
    """What a step of a linted pipeline hands over."""

    possible: list[str]
    """Every format that the step may produce."""
    extensions: list[str] | None = None
    """The extensions of the files that it hands over, if the catalog says more than their format does."""


ParameterType: TypeAlias = Literal["string", "integer", "number", "boolean", "file", "object"]
"""What kind of value a parameter takes."""


class StepField(Record):
    """One parameter of a step, as a form would show it."""

    name: str
    needed: bool
    """Whether the step needs it, given its other values."""
    type: ParameterType | None = None
    """None if it takes anything."""
    list_: bool = False
    """Whether it takes several values."""
    secret: bool = False
    values: list[Json] | None = None
    enforced: bool = False
    """Whether the server fails on what `values`, `min` and `max` leave out."""
    min: float | None = None
    max: float | None = None
    default: Json = None
    """As described. The server may not apply it."""
    offer: Json = None
    """A good value to propose."""
    description: str | None = None
    value: Json = None
    """What the step has now."""


class ResolvedStep(Record):
    """A step of a linted pipeline."""

    operation: str
    """The operation that runs; as written, if it is unknown."""
    tool: str | None = None
    """The tool id that the file names, if it was resolved from one."""
    parameters: dict[str, Json]
    secret_parameters: list[str] | None = None
    """The members of `parameters` that are secrets, or hold one. Mask them before showing them."""
    accepts: list[str] | None = None
    """The operation's declared formats. None, like `output`, if it is unknown or undeclared."""
    output: StepOutput | None = None
    fan: Literal["in", "out"] | None = None
    """`out` if the step runs once for each of several files, `in` if it takes several together."""
    span: Span | None = None
    """With the option `fields`: where the step stands in its file."""
    fields: list[StepField] | None = None
    """With the option `fields`, if the operation's parameters are known."""


class PipelineLintResult(Verdict):
    """What `lint` returns."""

    diagnostics: list[ChainDiagnostic]
    form: Literal["classic", "automate", "policy"] | None = None
    """Which kind of file it is; None for bare steps and for what is no pipeline."""
    steps: list[ResolvedStep]
    """One for each step of the file."""
    secrets: list[Span] | None = None
    """Where the file holds the values of secret parameters. Mask them before showing it."""


class NextResult(Record):
    """What `next` returns."""

    operations: list[str]
    """The operations that can follow without an error, by name."""


class PlanResult(Record):
    """What `plan` returns."""

    routes: list[list[PlannedStep]]
    """At most five, best first. Empty if there is no way; one without steps if nothing needs doing."""
    caveats: list[list[str]] | None = None
    """For each route, why it may disappoint. None if nothing speaks against any."""


class _StepChangeRequired(TypedDict):
    action: Literal["insert", "remove", "move", "set", "unset"]
    index: int
    """The step to change, or to insert before. The number of steps inserts at the end."""


class StepChange(_StepChangeRequired, total=False):
    """One change to a saved pipeline. Steps are counted from 0."""

    steps: Sequence[Step]
    """With `insert`. Each gets the parameters that it needs, where the catalog has a value to propose."""
    to: int
    """With `move`: the step's index afterwards."""
    parameter: str
    """With `set` and `unset`: the operation's name for it, in an Automate file too."""
    value: Json
    """With `set`."""


class EditResult(Record):
    """What `edit` returns."""

    edits: list[Edit]
    """In the order of the file. None if the change changes nothing."""
    text: str | None = None
    """The whole file afterwards, if it came as text."""
    base64: str | None = None
    """The whole file afterwards, if it came as bytes, whose encoding it keeps."""


class FileFacts(TypedDict, total=False):
    """How files are told apart."""

    markers: Sequence[str]
    """The parameters that only stand for the file under way, and are never judged."""
    encryptedFormat: str
    """The format of a file that has a password."""
    mimeTypes: Mapping[str, str]
    """The format that each media type stands for."""
    extensionAliases: Mapping[str, str]
    """Extensions that count as another."""


class _ConditionRequired(TypedDict):
    param: str
    """The parameter's name."""
    matches: Sequence[str]
    """The values for which it holds. Case and outer spaces do not count."""


class Condition(_ConditionRequired, total=False):
    """Holds if the parameter `param`, or else `default`, is one of `matches`."""

    default: str | None
    """The value of a parameter that is not given."""


class OutputCase(TypedDict):
    """What an operation hands over when all its conditions hold."""

    when: Sequence[Condition]
    """The conditions."""
    produces: str
    """The format that comes out."""
    arity: Arity
    """Whether one file comes out, or several."""


class ParameterFacts(TypedDict, total=False):
    """What one parameter of an operation takes."""

    type: ParameterType
    """Absent for a parameter that takes anything."""
    list: bool
    """Whether it takes several values."""
    required: bool
    """Whether its description demands it. Leaving it out draws a warning, unless it has a default."""
    default: Json
    """The default that its description gives."""
    values: Sequence[Json]
    """The values that its description lists."""
    min: float
    """The least value."""
    max: float
    """The greatest value."""
    exclusiveMin: bool
    """Whether `min` is itself out of range."""
    exclusiveMax: bool
    """Whether `max` is itself out of range."""
    description: str
    """What it is for."""
    needed: Json
    """The step fails without it: `true`, or `{if, unless}`, which map other parameters to lists of values."""
    enforced: Json
    """The step fails on other values: `exact`, `any-case` or `trimmed` for those described, or one or more rules."""
    mayBeEmpty: bool
    """Whether `""` will do, though it is needed or enforced."""
    readAs: ParameterType
    """The type that the server reads it as, if that is not the described one."""
    integerBits: int
    """The width of this integer, if it is not the server's usual one."""
    assumed: Json
    """The value that the operation works with if it is not given."""
    offer: Json
    """The value that repairs and routes propose, in place of `default`; `false` for none."""
    ignoresText: bool
    """Whether text in the place of this upload is ignored, rather than failing the step."""
    secret: bool
    """Whether its value must not be printed."""
    editorWrites: str
    """The form in which the editor exports it, which the server misreads: `percent` or `iso-date`."""


class Declaration(TypedDict, total=False):
    """Without `accepts`, `produces` and `arity`, the operation is known but undeclared."""

    accepts: Sequence[str]
    """The formats that it takes. `ANY` is every format, and `NONE` is no file."""
    produces: str
    """The format that comes out, unless one of `cases` applies."""
    arity: Arity
    """Whether it takes one file or several, and hands over one or several."""
    cases: Sequence[OutputCase]
    """Other outputs. The first whose conditions all hold applies."""
    inputExtensions: Sequence[str]
    """The only extensions that it is declared to take, whatever its formats list."""
    parameters: Mapping[str, ParameterFacts]
    """Without it, a step's parameters are not judged."""
    otherParameters: ParameterFacts
    """What parameters of any other name take. Without it, the server ignores them."""
    observed: bool
    """Whether it was seen on a server. Its extensions then count for more than its formats, and `required` for
    nothing.
    """
    takes: Sequence[str]
    """The extensions that really work. `zip?` works for some such files, and `*` stands for every other extension."""
    refuses: Sequence[str]
    """The extensions that fail it, even beside files that it takes."""
    gathers: bool
    """Whether it is given all files at once, whatever its arity says."""
    gives: Sequence[str]
    """The extensions that come out. `png?` may be absent, and `{name}` is that parameter's value."""
    givesIf: Sequence[Json]
    """Other lists, each `{if, unless, gives}`. The first that applies wins."""
    partial: bool
    """Whether it keeps only part of the document, which makes it a last resort in routes."""
    locks: Mapping[str, str]
    """The parameters with which it locks a file: `password`, which shuts it, and `owner`, which only restricts it."""
    unlocks: str
    """The parameter with which it opens a locked file."""
    takesLocked: bool
    """Whether it runs on a locked file without opening it."""
    keepsLock: bool
    """Whether what it hands over is as locked as what it was given."""
    refusesRestricted: Json
    """It fails on a restricted file: `true`, or `{if, unless, by}`, where `by` is about the step that locked it."""
    needsOneOf: Sequence[str]
    """It fails unless one of these parameters is given."""
    refusesEmpty: Sequence[str]
    """The parameters, or whole types (`number`, `boolean`), for which `""` fails."""
    caveats: Sequence[Json]
    """Why it may disappoint: words under `content`, `setup` or `idle`, and when under `if`, `unless`, `without`,
    `after`.
    """
    scanned: bool
    """False if a watched folder picks up no file for it as the first step."""


class ValueBinding(TypedDict, total=False):
    """How a server reads the values that it is sent."""

    trueWords: Sequence[str]
    """What counts as true, in lower case."""
    falseWords: Sequence[str]
    """What counts as false, in lower case."""
    integerBits: int
    """Integers are parsed as they are written, in decimal or hexadecimal, and must fit so many bits."""
    firstOfList: bool
    """Whether a list for one number, truth value or `trimmed` choice gives its first item."""
    sendsText: bool
    """Whether `""` is a value, a collection goes as JSON text, and a list for one text is joined by commas."""


class ServerFacts(TypedDict, total=False):
    """What a server does with every pipeline."""

    version: str
    """The server that was observed."""
    callable: Sequence[str]
    """A pipeline may only call the operations whose names start with one of these."""
    exactNames: bool
    """Whether a step's name must equal an operation's, so that a path with a variable cannot be called."""
    needsParameters: bool
    """Whether each step of a classic file needs `parameters`."""
    binding: ValueBinding
    """How it reads values."""
    archive: str
    """The format that it unpacks between steps."""
    unpacks: str
    """`always`, or `maybe` if it is not known to unpack."""
    parts: Mapping[str, Sequence[str]]
    """For each extension of a document that it unpacks too, the extensions of the parts."""
    folderScanning: Json
    """What marks a file for a watched folder (`suffix`, `signs`), and what that needs (`needs`, `distinctBy`)."""
    idleParameters: Sequence[str]
    """The parameters that no form or message should propose."""


class _EditorFactsRequired(TypedDict):
    tools: Mapping[str, Json]
    """For each id, an operation's name, or a list of routes `{when, operation, sets, copies}`."""


class EditorFacts(_EditorFactsRequired, total=False):
    """The tools of an editor, whose ids Automate files name in place of operations."""

    ownParameters: Mapping[str, Sequence[str]]
    """For each id, the settings that the tool saves and none of its routes reads."""
    browserOnly: Sequence[str]
    """The ids of the tools that run in the browser."""
    notAutomatable: Sequence[str]
    """The ids of the tools that need a person."""


class _CatalogDataRequired(TypedDict):
    operations: Mapping[str, Declaration]
    """A declaration for each operation's name."""


class CatalogData(_CatalogDataRequired, total=False):
    """A family of tools: its formats, and what each operation takes and produces."""

    samewiseCatalog: int
    """The version of this format, which is 1."""
    asOf: str
    """When the catalog was made."""
    formats: Mapping[str, Sequence[str]]
    """Each format's file extensions."""
    files: FileFacts
    """How files are told apart. Without it, the built-in catalog's applies."""
    server: ServerFacts
    """What the server does with every pipeline."""
    editor: EditorFacts
    """The editor's tools."""


class CatalogResult(Record):
    """What `catalog` returns."""

    catalog: CatalogData
    """Plain data, which can be saved as JSON or given as a catalog."""
    text: str | None = None
    """With the option `asText`."""


class SelectorsResult(Record):
    """What `selectors` returns."""

    selectors: dict[str, list[str]]
    """For each operation whose output turns on parameters, their names."""


def check(
    steps: Sequence[Step | Object],
    *,
    source_format: str | None = None,
    catalog: CatalogSource | Catalog | None = None,
) -> CheckResult:
    """Whether each step can take what the one before it hands over.

    Args:
        source_format: The format that enters the first step, in any letter case. `lint` and `next` also take an
            extension.
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {"steps": steps, "sourceFormat": source_format, "catalog": catalog_param(catalog)}
    return invoke(CheckResult, "chain.check", sent)


def tool(
    operation: str,
    *,
    parameters: Object | None = None,
    format: str | None = None,
    file: str | None = None,
    mime_type: str | None = None,
    encrypted: bool | None = None,
    catalog: CatalogSource | Catalog | None = None,
) -> ToolResult:
    """What one operation takes and produces.

    Args:
        parameters: The step's parameters, some of which may select its output.
        format: Asks whether the tool takes this format.
        file: Asks whether the tool takes a file of this name.
        mime_type: The media type of that file.
        encrypted: Whether that file is encrypted.
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {
        "operation": operation,
        "parameters": parameters,
        "format": format,
        "file": file,
        "mimeType": mime_type,
        "encrypted": encrypted,
        "catalog": catalog_param(catalog),
    }
    return invoke(ToolResult, "chain.tool", sent)


def lint(
    pipeline: Document | Sequence[Step | Object],
    *,
    source_format: str | None = None,
    name: str | None = None,
    rules: Mapping[str, RuleLevel] | None = None,
    inputs: Sequence[str] | None = None,
    fields: bool | None = None,
    catalog: CatalogSource | Catalog | None = None,
) -> PipelineLintResult:
    """Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs.

    Args:
        source_format: The format that enters the first step, in any letter case. `lint` and `next` also take an
            extension.
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        rules: Maps `code` or `code/reason` to a level. A finding that stopped the reading of a file stays an error.
        inputs: The names of the files that enter the first step.
        fields: Gives each step its `span` and `fields`, from which a form can be built.
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {
        **document_or("steps", pipeline, name),
        "sourceFormat": source_format,
        "rules": rules,
        "inputs": inputs,
        "fields": fields,
        "catalog": catalog_param(catalog),
    }
    return invoke(PipelineLintResult, "chain.lint", sent)


def next(
    pipeline: Document | Sequence[Step | Object],
    *,
    source_format: str | None = None,
    name: str | None = None,
    catalog: CatalogSource | Catalog | None = None,
) -> NextResult:
    """What can follow the steps, or a saved pipeline.

    Args:
        source_format: The format that enters the first step, in any letter case. `lint` and `next` also take an
            extension.
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {**document_or("steps", pipeline, name), "sourceFormat": source_format, "catalog": catalog_param(catalog)}
    return invoke(NextResult, "chain.next", sent)


def plan(from_format: str, to_format: str, *, catalog: CatalogSource | Catalog | None = None) -> PlanResult:
    """The best routes from one format or extension to another.

    Args:
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {"from": from_format, "to": to_format, "catalog": catalog_param(catalog)}
    return invoke(PlanResult, "chain.plan", sent)


def edit(
    pipeline: Document,
    change: StepChange | Object,
    *,
    name: str | None = None,
    catalog: CatalogSource | Catalog | None = None,
) -> EditResult:
    """Makes one change to a saved pipeline, in the file's own layout. Inserting into an empty file starts one.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {**document_params(pipeline, name), "change": change, "catalog": catalog_param(catalog)}
    return invoke(EditResult, "chain.edit", sent)


def catalog(catalog: CatalogSource | Catalog | None = None, *, as_text: bool | None = None) -> CatalogResult:
    """The catalog in its compact form, which is how an OpenAPI description is imported.

    Args:
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
        as_text: Also gives the catalog as JSON text, in which numbers keep their digits.
    """
    sent = {"catalog": catalog_param(catalog), "asText": as_text}
    return invoke(CatalogResult, "chain.catalog", sent)


def selectors(*, catalog: CatalogSource | Catalog | None = None) -> SelectorsResult:
    """The only parameters that `check` and `tool` read.

    Args:
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {"catalog": catalog_param(catalog)}
    return invoke(SelectorsResult, "chain.selectors", sent)


class Catalog(KeptCatalog):
    """A catalog that has been read once. It is immutable, and needs no closing. It can be pickled."""

    __slots__ = ()

    def check(self, steps: Sequence[Step | Object], *, source_format: str | None = None) -> CheckResult:
        """`samewise.chain.check` with this catalog."""
        return check(steps, source_format=source_format, catalog=self)

    def tool(
        self,
        operation: str,
        *,
        parameters: Object | None = None,
        format: str | None = None,
        file: str | None = None,
        mime_type: str | None = None,
        encrypted: bool | None = None,
    ) -> ToolResult:
        """`samewise.chain.tool` with this catalog."""
        return tool(
            operation,
            parameters=parameters,
            format=format,
            file=file,
            mime_type=mime_type,
            encrypted=encrypted,
            catalog=self,
        )

    def lint(
        self,
        pipeline: Document | Sequence[Step | Object],
        *,
        source_format: str | None = None,
        name: str | None = None,
        rules: Mapping[str, RuleLevel] | None = None,
        inputs: Sequence[str] | None = None,
        fields: bool | None = None,
    ) -> PipelineLintResult:
        """`samewise.chain.lint` with this catalog."""
        return lint(
            pipeline,
            source_format=source_format,
            name=name,
            rules=rules,
            inputs=inputs,
            fields=fields,
            catalog=self,
        )

    def next(
        self,
        pipeline: Document | Sequence[Step | Object],
        *,
        source_format: str | None = None,
        name: str | None = None,
    ) -> NextResult:
        """`samewise.chain.next` with this catalog."""
        return next(pipeline, source_format=source_format, name=name, catalog=self)

    def plan(self, from_format: str, to_format: str) -> PlanResult:
        """`samewise.chain.plan` with this catalog."""
        return plan(from_format, to_format, catalog=self)

    def edit(self, pipeline: Document, change: StepChange | Object, *, name: str | None = None) -> EditResult:
        """`samewise.chain.edit` with this catalog."""
        return edit(pipeline, change, name=name, catalog=self)

    def catalog(self, *, as_text: bool | None = None) -> CatalogResult:
        """`samewise.chain.catalog` with this catalog."""
        return catalog(self, as_text=as_text)

    def selectors(self) -> SelectorsResult:
        """`samewise.chain.selectors` with this catalog."""
        return selectors(catalog=self)
