"""Can this pipeline of tools run?

Each function takes a `catalog`, by default the built-in one for Stirling PDF. A plain one is read anew on each call;
`samewise.catalog(x)` reads it once.
"""

import os
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from ._caller import Kept, invoke
from ._chain_results import (
    Arity,
    CatalogResult,
    ChainDiagnostic,
    CheckResult,
    NextResult,
    Output,
    PipelineLintResult,
    PlannedStep,
    PlanResult,
    ResolvedStep,
    StepOutput,
    ToolResult,
)
from ._document import Document, document_or, document_params, is_binary
from ._record import R

__all__ = [
    "Arity",
    "Catalog",
    "CatalogResult",
    "CatalogSource",
    "ChainDiagnostic",
    "CheckResult",
    "NextResult",
    "Output",
    "PipelineLintResult",
    "PlanResult",
    "PlannedStep",
    "ResolvedStep",
    "Step",
    "StepOutput",
    "Steps",
    "ToolResult",
    "catalog",
    "check",
    "lint",
    "next",
    "plan",
    "tool",
]


class _NamedStep(TypedDict):
    operation: str


class Step(_NamedStep, total=False):
    """An `operation`, and perhaps its `parameters`."""

    parameters: Mapping[str, object] | None


Steps: TypeAlias = Sequence[Step | PlannedStep | ResolvedStep | Mapping[str, object]]

CatalogSource: TypeAlias = Literal["stirling"] | Mapping[str, object] | bytes | os.PathLike[str]
"""The built-in catalog's name, a catalog as data, or a JSON or YAML file that holds one or an OpenAPI description.

Give a file as its bytes, as a `pathlib.Path`, or as `{"text": ...}`.
"""


def check(
    steps: Steps, *, source_format: str | None = None, catalog: "CatalogSource | Catalog | None" = None
) -> CheckResult:
    """Whether each step can take what the one before it hands over. `source_format` enters the first step."""
    return _invoke(CheckResult, "chain.check", {"steps": steps, "sourceFormat": source_format}, catalog)


def tool(
    operation: str,
    *,
    parameters: Mapping[str, object] | None = None,
    format: str | None = None,
    file: str | None = None,
    mime_type: str | None = None,
    encrypted: bool | None = None,
    catalog: "CatalogSource | Catalog | None" = None,
) -> ToolResult:
    """What one operation takes and produces, and whether it takes this `format`, or a `file` of this name."""
    offered = {"format": format, "file": file, "mimeType": mime_type, "encrypted": encrypted}
    return _invoke(ToolResult, "chain.tool", {"operation": operation, "parameters": parameters, **offered}, catalog)


def lint(
    pipeline: Document | Steps,
    *,
    source_format: str | None = None,
    inputs: Sequence[str] | None = None,
    name: str | None = None,
    catalog: "CatalogSource | Catalog | None" = None,
) -> PipelineLintResult:
    """Checks a saved pipeline, or bare steps: formats, operation names, parameters, and the file names in `inputs`."""
    params = {"sourceFormat": source_format, "inputs": inputs, **document_or("steps", pipeline, name)}
    return _invoke(PipelineLintResult, "chain.lint", params, catalog)


def next(
    pipeline: Document | Steps,
    *,
    source_format: str | None = None,
    name: str | None = None,
    catalog: "CatalogSource | Catalog | None" = None,
) -> NextResult:
    """What can follow the steps, or a saved pipeline."""
    params = {"sourceFormat": source_format, **document_or("steps", pipeline, name)}
    return _invoke(NextResult, "chain.next", params, catalog)


def plan(from_format: str, to_format: str, *, catalog: "CatalogSource | Catalog | None" = None) -> PlanResult:
    """The best routes from one format to another."""
    return _invoke(PlanResult, "chain.plan", {"from": from_format, "to": to_format}, catalog)


def catalog(catalog: "CatalogSource | Catalog | None" = None) -> CatalogResult:
    """The catalog in its compact form, which is how an OpenAPI description is imported."""
    return _invoke(CatalogResult, "chain.catalog", {}, catalog)


class Catalog(Kept):
    """A catalog that has been read once. It is immutable, can be pickled, and needs no closing."""

    __slots__ = ()

    def __init__(self, source: CatalogSource = "stirling") -> None:
        super().__init__("catalog", {"catalog": _catalog_param(source)})

    def check(self, steps: Steps, *, source_format: str | None = None) -> CheckResult:
        """`samewise.chain.check` with this catalog."""
        return check(steps, source_format=source_format, catalog=self)

    def tool(
        self,
        operation: str,
        *,
        parameters: Mapping[str, object] | None = None,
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
        pipeline: Document | Steps,
        *,
        source_format: str | None = None,
        inputs: Sequence[str] | None = None,
        name: str | None = None,
    ) -> PipelineLintResult:
        """`samewise.chain.lint` with this catalog."""
        return lint(pipeline, source_format=source_format, inputs=inputs, name=name, catalog=self)

    def next(
        self, pipeline: Document | Steps, *, source_format: str | None = None, name: str | None = None
    ) -> NextResult:
        """`samewise.chain.next` with this catalog."""
        return next(pipeline, source_format=source_format, name=name, catalog=self)

    def plan(self, from_format: str, to_format: str) -> PlanResult:
        """`samewise.chain.plan` with this catalog."""
        return plan(from_format, to_format, catalog=self)

    def catalog(self) -> CatalogResult:
        """This catalog in its compact form."""
        return catalog(self)


def _invoke(kind: type[R], method: str, params: Mapping[str, object], source: CatalogSource | Catalog | None) -> R:
    if source is None or isinstance(source, Catalog):
        return invoke(kind, method, params, source)
    return invoke(kind, method, {"catalog": _catalog_param(source), **params})


def _catalog_param(source: CatalogSource) -> object:
    return document_params(source) if is_binary(source) else source
