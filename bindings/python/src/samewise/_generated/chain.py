# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `chain.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from .._params import CatalogSource, Document, KeptCatalog, Object, catalog_param, document_or, invoke
from .._record import Json, Record
from .shared import Diagnostic, RuleLevel, Span, Verdict

__all__ = [
    "Arity",
    "Catalog",
    "CatalogData",
    "CatalogResult",
    "ChainDiagnostic",
    "CheckResult",
    "Condition",
    "Declaration",
    "NextResult",
    "Output",
    "OutputCase",
    "ParameterFacts",
    "PipelineLintResult",
    "PlanResult",
    "PlannedStep",
    "ResolvedStep",
    "Step",
    "StepOutput",
    "ToolResult",
    "catalog",
    "check",
    "lint",
    "next",
    "plan",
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
    """The parameters that select the step's output."""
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
        """The file extensions that the step takes."""
        return self.extra.get("extensions")

    @property
    def catalog_as_of(self) -> str | None:
        """The date of the built-in catalog, if the finding rests on it."""
        return self.extra.get("catalogAsOf")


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


class ResolvedStep(Record):
    """A step of a linted pipeline."""

    operation: str
    """The operation that runs; as written, if it is unknown."""
    tool: str | None = None
    """The tool id that the file names, if it was resolved from one."""
    parameters: dict[str, Json]
    accepts: list[str] | None = None
    """The operation's declared formats. None, like `output`, if it is unknown or undeclared."""
    output: StepOutput | None = None
    fan: Literal["in", "out"] | None = None
    """`out` if the step runs once for each of several files, `in` if it takes several together."""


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


class _ConditionRequired(TypedDict):
    param: str
    matches: Sequence[str]


class Condition(_ConditionRequired, total=False):
    """Holds if the parameter `param`, or else `default`, is one of `matches`."""

    default: str | None


class OutputCase(TypedDict):
    """What an operation hands over when all its conditions hold."""

    when: Sequence[Condition]
    produces: str
    arity: Arity


class ParameterFacts(TypedDict, total=False):
    """What one parameter of an operation takes."""

    type: Literal["string", "integer", "number", "boolean", "file", "object"]
    """Absent for a parameter that takes anything."""
    list: bool
    """Whether it takes several values."""
    required: bool
    default: Json
    values: Sequence[Json]
    min: float
    max: float
    exclusiveMin: bool
    """Whether `min`, or `max`, is itself out of range."""
    exclusiveMax: bool
    description: str


class Declaration(TypedDict, total=False):
    """Without `accepts`, `produces` and `arity`, the operation is known but undeclared."""

    accepts: Sequence[str]
    produces: str
    arity: Arity
    cases: Sequence[OutputCase]
    inputExtensions: Sequence[str]
    parameters: Mapping[str, ParameterFacts]
    """Without it, a step's parameters are not judged."""


class _CatalogDataRequired(TypedDict):
    operations: Mapping[str, Declaration]


class CatalogData(_CatalogDataRequired, total=False):
    """A family of tools: its formats, and what each operation takes and produces."""

    samewiseCatalog: int
    """The version of this format, which is 1."""
    formats: Mapping[str, Sequence[str]]
    """Each format's file extensions."""


class CatalogResult(Record):
    """What `catalog` returns."""

    catalog: CatalogData
    """Plain data, which can be saved as JSON or given as a catalog."""


def check(
    steps: Sequence[Step | Object],
    *,
    source_format: str | None = None,
    catalog: CatalogSource | Catalog | None = None,
) -> CheckResult:
    """Whether each step can take what the one before it hands over.

    Args:
        source_format: The format that enters the first step, in any letter case.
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
    catalog: CatalogSource | Catalog | None = None,
) -> PipelineLintResult:
    """Checks a saved pipeline, or bare steps: formats, operation names, parameters and inputs.

    Args:
        source_format: The format that enters the first step, in any letter case.
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        rules: Maps `code` or `code/reason` to a level. A finding that stopped the reading of a file stays an error.
        inputs: The names of the files that enter the first step.
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {
        **document_or("steps", pipeline, name),
        "sourceFormat": source_format,
        "rules": rules,
        "inputs": inputs,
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
        source_format: The format that enters the first step, in any letter case.
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {**document_or("steps", pipeline, name), "sourceFormat": source_format, "catalog": catalog_param(catalog)}
    return invoke(NextResult, "chain.next", sent)


def plan(from_format: str, to_format: str, *, catalog: CatalogSource | Catalog | None = None) -> PlanResult:
    """The best routes from one format to another.

    Args:
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {"from": from_format, "to": to_format, "catalog": catalog_param(catalog)}
    return invoke(PlanResult, "chain.plan", sent)


def catalog(catalog: CatalogSource | Catalog | None = None) -> CatalogResult:
    """The catalog in its compact form, which is how an OpenAPI description is imported.

    Args:
        catalog: Read anew on each call; `samewise.catalog(x)` reads it once. The default is `"stirling"`.
    """
    sent = {"catalog": catalog_param(catalog)}
    return invoke(CatalogResult, "chain.catalog", sent)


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
    ) -> PipelineLintResult:
        """`samewise.chain.lint` with this catalog."""
        return lint(pipeline, source_format=source_format, name=name, rules=rules, inputs=inputs, catalog=self)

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

    def catalog(self) -> CatalogResult:
        """`samewise.chain.catalog` with this catalog."""
        return catalog(self)
