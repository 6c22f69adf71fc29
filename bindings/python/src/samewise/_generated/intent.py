# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `intent.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

from .._params import Document, Object, document_or, document_params, invoke, invoke_union
from .._record import Json, Record
from .shared import Diagnostic, RuleLevel, Span, Verdict

__all__ = [
    "EdgeCase",
    "Evidence",
    "Intent",
    "IntentDiagnostic",
    "IntentLintResult",
    "IntentReading",
    "IntentScope",
    "IntentStatus",
    "InvalidIntentResult",
    "NormalizeResult",
    "UnreadReason",
    "UnreadSpan",
    "ValidIntentResult",
    "lint",
    "normalize",
]


class IntentDiagnostic(Diagnostic):
    """A finding about an intent."""

    field: str | None = None
    """The key or heading that is missing or unknown."""
    section: str | None = None
    """The section that the finding is about, in its standard spelling."""
    anchor: str | None = None
    """The anchor that does not resolve."""

    @property
    def count(self) -> int | None:
        """How many items the anchor's list has."""
        return self.extra.get("count")


UnreadReason: TypeAlias = Literal["free", "overridden", "ignored", "frame", "example"]
"""Why text reaches no field: it is `free` text outside the known sections, `overridden` by the same field elsewhere,
`ignored` with a warning, a `frame` such as a label that says nothing of its own, or code that is an `example`.
"""


class UnreadSpan(Span):
    """A stretch of an intent's file that reaches no field."""

    reason: UnreadReason


class IntentReading(Verdict):
    """What `normalize` and `lint` have in common."""

    diagnostics: list[IntentDiagnostic]
    unread: list[UnreadSpan] | None = None
    """With `unread`: all that reaches no field but comments, rules and markup, in order and without overlaps."""
    body_line: int | None = None
    """With `unread`: the first line after the frontmatter."""


class NormalizeResult(IntentReading):
    """What `normalize` returns."""

    diagnostics: list[IntentDiagnostic]
    intent: dict[str, Json] | None = None
    """None if the document cannot be read, which is when `ok` is false."""
    text: str | None = None
    """With `asText`: the intent as JSON."""


IntentStatus: TypeAlias = Literal["draft", "validated", "approved", "shipped", "verified"]
"""How far an intent has come."""


class EdgeCase(Record):
    """What should happen in one scenario."""

    scenario: str
    expected_behavior: str
    id: str | None = None


class IntentScope(Record):
    """What an intent covers, and what it leaves out."""

    in_scope: list[str] | None = None
    out_of_scope: list[str] | None = None


class Evidence(Record):
    """Why the intent is worth building."""

    type: Literal["friction", "quote", "observation", "metric", "request"]
    excerpt: str
    id: str | None = None
    source: str | None = None
    anchors: list[str] | None = None
    """`objective`, `userGoal`, or `outcome:N`, `edgeCase:N`, `constraint:N` or `healthMetric:N`, counted from 0."""


class Intent(Record):
    """An intent that fits the IntentSpec 1.2 schema. Keys that the schema does not name are kept, at every level."""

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


class ValidIntentResult(IntentReading):
    """What `lint` returns for a valid intent."""

    ok: Literal[True]
    diagnostics: list[IntentDiagnostic]
    intent: Intent


class InvalidIntentResult(IntentReading):
    """What `lint` returns for an intent with an error."""

    ok: Literal[False]
    diagnostics: list[IntentDiagnostic]
    intent: dict[str, Json] | None = None
    """None if the document cannot be read."""


IntentLintResult: TypeAlias = ValidIntentResult | InvalidIntentResult
"""What `lint` returns. If it is `ok`, the intent has the types that the schema promises."""


def normalize(
    document: Document,
    *,
    name: str | None = None,
    unread: bool | None = None,
    as_text: bool | None = None,
) -> NormalizeResult:
    """What an intent.md says: its frontmatter and its sections as one object, valid or not.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        unread: Also say which stretches of the file reach no field.
        as_text: Also give the intent as indented JSON, in which every number keeps its digits.
    """
    sent = {**document_params(document, name), "unread": unread, "asText": as_text}
    return invoke(NormalizeResult, "intent.normalize", sent)


def lint(
    intent: Document | Object,
    *,
    name: str | None = None,
    rules: Mapping[str, RuleLevel] | None = None,
    taken: Mapping[str, str] | None = None,
    unread: bool | None = None,
    id_only: bool | None = None,
) -> IntentLintResult:
    """Normalizes a document, or takes an object as it is, and checks it against schema 1.2 and its own anchors.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        rules: Maps `code` or `code/reason` to a level. A finding that stopped the reading of a file stays an error.
        taken: The ids that other files have, each with that file's name. An intent with one of them gets
            `duplicate-id`.
        unread: Also say which stretches of the file reach no field.
        id_only: Give only the `id` of `intent`, which saves time where many files are checked.
    """
    sent = {**document_or("intent", intent, name), "rules": rules, "taken": taken, "unread": unread, "idOnly": id_only}
    result: IntentLintResult = invoke_union(IntentLintResult, "intent.lint", sent)
    return result
