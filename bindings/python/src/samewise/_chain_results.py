"""What the chain methods return. `samewise.chain` exports all of it."""

from typing import Literal, TypeAlias

from ._diagnostic import Diagnostic, Verdict
from ._record import Json, Record

Arity: TypeAlias = Literal["SISO", "SIMO", "MISO", "MIMO"]
"""Single or multiple files in, then out."""


class PlannedStep(Record):
    """A step of a route or a fix. It can be passed back as a step."""

    operation: str
    parameters: dict[str, str] | None = None
    """The parameters that select the step's output."""
    needs: list[str] | None = None
    """The parameters that the user must still supply."""


class Output(Record):
    """What a step hands over."""

    format: str
    arity: Arity
    certain: bool
    """False if a parameter that selects the output is neither given nor has a default."""


class ChainDiagnostic(Diagnostic):
    """A finding about a pipeline."""

    step_index: int | None = None
    """The step that cannot run, from 0."""
    operation: str | None = None
    accepts: list[str] | None = None
    produced: str | None = None
    possible: list[str] | None = None
    """Every format that may arrive, if there are several."""
    parameter: str | None = None
    input: str | None = None
    """The name of a rejected input file."""
    fix: list[PlannedStep] | None = None
    """The steps to insert before `step_index`."""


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
    """None unless a format or a file was asked about."""


class StepOutput(Output):
    """What a step of a linted pipeline hands over."""

    possible: list[str]
    """Every format that the step may produce."""


class ResolvedStep(Record):
    """A step of a linted pipeline. It can be passed back as a step."""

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


class NextResult(Record):
    """What `next` returns."""

    operations: list[str]
    """The operations that can follow without an error, by name."""


class PlanResult(Record):
    """What `plan` returns."""

    routes: list[list[PlannedStep]]
    """At most five, best first. None at all if there is no way; one without steps if nothing needs doing."""


class CatalogResult(Record):
    """What `catalog` returns."""

    catalog: dict[str, Json]
    """In the format that docs/chain.md describes, ready for `json.dump` or for use as a catalog."""
