# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `intent.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, TypeAlias

from .._params import Document, NamedDocument, Object, document_or, document_params, file_param, invoke, invoke_union
from .._record import Json, Record
from .shared import Diagnostic, RuleLevel, Span, Verdict

__all__ = [
    "EdgeCase",
    "Evidence",
    "Gate",
    "GateEntry",
    "GateName",
    "GateState",
    "Intent",
    "IntentChange",
    "IntentChangeKind",
    "IntentDiagnostic",
    "IntentDiffResult",
    "IntentLintResult",
    "IntentReading",
    "IntentScope",
    "IntentStatus",
    "InvalidIntentResult",
    "NormalizeResult",
    "OpenChoice",
    "ReadyResult",
    "UnreadReason",
    "UnreadSpan",
    "ValidIntentResult",
    "diff",
    "lint",
    "normalize",
    "ready",
]


GateName: TypeAlias = Literal["goal", "objective", "outcomes", "constraints", "edgeCases", "verification"]
"""One of the six things that an intent must make concrete. `goal` is its title."""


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

    @property
    def gate(self) -> GateName | None:
        """The gate that does not pass."""
        return self.extra.get("gate")


UnreadReason: TypeAlias = Literal["free", "overridden", "ignored", "frame", "example"]
"""Why text reaches no field: it is `free` text outside the known sections, `overridden` by the same field elsewhere,
`ignored` with a warning, a `frame` such as a label that says nothing of its own, or code that is an `example`.
"""


class UnreadSpan(Span):
    """A stretch of an intent's file that reaches no field."""

    reason: UnreadReason
    """Why it reaches no field."""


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
    """The unusual thing that happens."""
    expected_behavior: str
    """What should happen then."""
    id: str | None = None
    """A name that stays when the wording changes."""


class IntentScope(Record):
    """What an intent covers, and what it leaves out."""

    in_scope: list[str] | None = None
    """What the work covers."""
    out_of_scope: list[str] | None = None
    """What it leaves out on purpose."""


class Evidence(Record):
    """Why the intent is worth building."""

    type: Literal["friction", "quote", "observation", "metric", "request"]
    """What kind of evidence it is."""
    excerpt: str
    """What was said, seen or measured."""
    id: str | None = None
    """A name that stays when the wording changes."""
    source: str | None = None
    """Where it comes from."""
    anchors: list[str] | None = None
    """`objective`, `userGoal`, or `outcome:N`, `edgeCase:N`, `constraint:N` or `healthMetric:N`, counted from 0."""


class Intent(Record):
    """An intent that fits the IntentSpec 1.2 schema. Keys that the schema does not name are kept, at every level."""

    id: str
    """A name that no other intent has."""
    status: IntentStatus
    """How far it has come."""
    objective: str
    """Who is affected, and what goes wrong for them or what they will be able to do."""
    outcomes: list[str]
    """What can be seen or measured once it works. At least one."""
    title: Json = None
    """Text, unless the frontmatter gives something else: the schema does not cover it."""
    user_goal: str | None = None
    """What the user is trying to do. It is the title, unless there is another."""
    constraints: list[str] | None = None
    """What an implementation must not break."""
    edge_cases: list[EdgeCase] | None = None
    """Unusual scenarios, each with its expected behaviour."""
    health_metrics: list[str] | None = None
    """What must not get worse."""
    verification: list[str] | None = None
    """How to check that it works."""
    scope: IntentScope | None = None
    """What the work covers, and what it leaves out."""
    evidence: list[Evidence] | None = None
    """Why it is worth building."""
    problem_severity: Literal["low", "medium", "high", "critical"] | None = None
    """How much the problem hurts."""
    strategic_alignment: Literal["high", "medium", "low", "deviation"] | None = None
    """How well it fits the product's strategy."""
    alignment_notes: str | None = None
    """Why it fits the strategy, or departs from it."""
    version: int | float | None = None
    """Counted 1, 2, 3."""
    created_at: int | float | None = None
    """When it was made, as a Unix time."""
    updated_at: int | float | None = None
    """When it was last changed, as a Unix time."""


class ValidIntentResult(IntentReading):
    """What `lint` returns for a valid intent."""

    ok: Literal[True]
    """No finding is an error."""
    diagnostics: list[IntentDiagnostic]
    intent: Intent
    """What the file says."""


class InvalidIntentResult(IntentReading):
    """What `lint` returns for an intent with an error."""

    ok: Literal[False]
    """At least one finding is an error."""
    diagnostics: list[IntentDiagnostic]
    intent: dict[str, Json] | None = None
    """None if the document cannot be read."""


IntentLintResult: TypeAlias = ValidIntentResult | InvalidIntentResult
"""What `lint` returns. If it is `ok`, the intent has the types that the schema promises, unless `idOnly` has left
fields out or `rules` have lowered an error.
"""


GateState: TypeAlias = Literal["pass", "unconfirmed", "absent", "not_applicable"]
"""A gate is `unconfirmed` if there is text that its rules do not take for concrete, `absent` if there is none, and
`not_applicable` if the frontmatter's `waivedGates` says why.
"""


class GateEntry(Span):
    """An item or a paragraph that a gate read."""

    text: str
    """What it says, without its bullet or checkbox."""
    concrete: bool
    """Whether it meets the gate's rule."""
    why: str | None = None
    """What it lacks, if it is not concrete."""


class Gate(Record):
    """What one gate found."""

    gate: GateName
    """Which gate it is."""
    label: str
    """Its name for people, such as "Edge cases"."""
    state: GateState
    """Whether it passes."""
    read: list[GateEntry]
    """The entries that it read, in the order of the file."""
    advice: str | None = None
    """How to pass, if it is `unconfirmed` or `None`."""
    waiver: str | None = None
    """Why it is `not_applicable`."""
    line: int | None = None
    """The line of its section's heading, if the file has one."""
    column: int | None = None
    """Where that heading starts."""
    end_line: int | None = None
    """The line on which it ends."""
    end_column: int | None = None
    """The column after its end."""


class OpenChoice(Span):
    """One of the frontmatter's `productChoices` that nobody has decided yet."""

    id: str | None = None
    """Its name, if it has one."""
    question: str
    """What is to be decided; empty if the choice does not say."""


class ReadyResult(Verdict):
    """What `ready` returns. Each gate that does not pass and each open choice is also a `not-ready` error."""

    diagnostics: list[IntentDiagnostic]
    ready: bool
    """The file can be read, each gate passes or is waived, and no choice is open."""
    gates: list[Gate]
    """All six, or none if the file cannot be read."""
    open_choices: list[OpenChoice]
    """The choices that block it, whatever the gates say."""


IntentChangeKind: TypeAlias = Literal["added", "removed", "changed", "moved"]
"""An item has `moved` if it changed places with others, not if it only shifted."""


class IntentChange(Record):
    """A change to a field, or to one item of a list. An item that was reworded and moved has two."""

    field: str
    """A key of the intent, `scope.inScope`, `scope.outOfScope`, or `unreadText` for text that lint calls ignored."""
    kind: IntentChangeKind
    """What became of it."""
    before: Json = None
    """The old value. None if it was added."""
    after: Json = None
    """The new value. None if it was removed."""
    before_index: int | None = None
    """An item's place in the old list, from 0."""
    after_index: int | None = None
    """An item's place in the new list, from 0."""
    before_span: Span | None = None
    """Where it stands in the old file."""
    after_span: Span | None = None
    """Where it stands in the new file."""


class IntentDiffResult(Verdict):
    """What `diff` returns. It is `ok` if both files can be read; an anchor that points elsewhere now is a warning."""

    diagnostics: list[IntentDiagnostic]
    changes: list[IntentChange]
    """Field by field, and empty if only the layout changed or a file cannot be read."""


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


def ready(document: Document, *, name: str | None = None) -> ReadyResult:
    """Whether an intent is concrete enough to build from, by six gates that judge its English wording.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
    """
    sent = {**document_params(document, name)}
    return invoke(ReadyResult, "intent.ready", sent)


def diff(before: Document | NamedDocument, after: Document | NamedDocument) -> IntentDiffResult:
    """What changed in meaning between two versions of an intent. An empty text stands for a file that does not
    exist.
    """
    sent = {"before": file_param(before), "after": file_param(after)}
    return invoke(IntentDiffResult, "intent.diff", sent)
