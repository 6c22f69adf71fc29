"""What does this intent.md say, and is it valid?"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from ._caller import invoke
from ._diagnostic import Diagnostic, Verdict
from ._document import Document, document_or, document_params
from ._record import Json, Record, read

__all__ = [
    "EdgeCase",
    "Evidence",
    "Intent",
    "IntentDiagnostic",
    "IntentLintResult",
    "IntentScope",
    "IntentStatus",
    "InvalidIntentResult",
    "NormalizeResult",
    "ValidIntentResult",
    "lint",
    "normalize",
]

IntentStatus: TypeAlias = Literal["draft", "validated", "approved", "shipped", "verified"]


class EdgeCase(Record):
    """What should happen in one scenario."""

    scenario: str
    expected_behavior: str
    id: str | None = None


class Evidence(Record):
    """Why the intent is worth building."""

    type: Literal["friction", "quote", "observation", "metric", "request"]
    excerpt: str
    id: str | None = None
    source: str | None = None
    anchors: list[str] | None = None
    """`objective`, `userGoal`, or `outcome:N`, `edgeCase:N`, `constraint:N` or `healthMetric:N`, counted from 0."""


class IntentScope(Record):
    """What the intent covers, and what it leaves out."""

    in_scope: list[str] | None = None
    out_of_scope: list[str] | None = None


class Intent(Record):
    """An intent that fits the IntentSpec 1.2 schema. Keys that the schema lacks are in `extra`, at every level."""

    id: str
    status: IntentStatus
    objective: str
    outcomes: list[str]
    """At least one."""
    title: Json = None
    """Text, unless the frontmatter gives something else: the schema does not cover it."""
    user_goal: str | None = None
    constraints: list[str] | None = None
    edge_cases: list[EdgeCase] | None = None
    health_metrics: list[str] | None = None
    verification: list[str] | None = None
    scope: IntentScope | None = None
    evidence: list[Evidence] | None = None
    problem_severity: Literal["low", "medium", "high", "critical"] | None = None
    strategic_alignment: Literal["high", "medium", "low", "deviation"] | None = None
    alignment_notes: str | None = None
    version: int | float | None = None
    created_at: int | float | None = None
    updated_at: int | float | None = None


class IntentDiagnostic(Diagnostic):
    """A finding about an intent."""

    section: str | None = None
    """The section that the finding is about, in its standard spelling."""
    field: str | None = None
    """The key or heading that is missing or unknown."""
    anchor: str | None = None
    """The anchor that does not resolve."""


class NormalizeResult(Verdict):
    """What `normalize` returns."""

    diagnostics: list[IntentDiagnostic]
    intent: dict[str, Json] | None = None
    """As it was written: any key may be missing, or hold any type. None if the document cannot be read."""


class ValidIntentResult(Verdict):
    """What `lint` returns for a valid intent."""

    ok: Literal[True]
    diagnostics: list[IntentDiagnostic]
    intent: Intent


class InvalidIntentResult(Verdict):
    """What `lint` returns for an intent with an error."""

    ok: Literal[False]
    diagnostics: list[IntentDiagnostic]
    intent: dict[str, Json] | None = None
    """As `normalize` gives it."""


IntentLintResult: TypeAlias = ValidIntentResult | InvalidIntentResult
"""Test `ok`, and `intent` has the types that the schema promises."""


def normalize(document: Document, *, name: str | None = None) -> NormalizeResult:
    """What an intent.md says: its frontmatter and its sections as one dict, valid or not."""
    return invoke(NormalizeResult, "intent.normalize", document_params(document, name))


def lint(
    intent: Document | Intent | Mapping[str, object], *, name: str | None = None, taken: Mapping[str, str] | None = None
) -> IntentLintResult:
    """Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors.

    `taken` maps the ids that other files have to those files' names. An intent with one of them gets `duplicate-id`.
    """
    members = invoke(Record, "intent.lint", {"taken": taken, **document_or("intent", intent, name)}).extra
    return read(ValidIntentResult, members) if members["ok"] else read(InvalidIntentResult, members)
