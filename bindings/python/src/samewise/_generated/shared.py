# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The types that all methods share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeAlias

from .._idiom import DiagnosticIdiom
from .._record import Json, Record

__all__ = ["CallError", "Diagnostic", "Edit", "ErrorCode", "Repair", "RuleLevel", "Severity", "Span", "Verdict"]


Severity: TypeAlias = Literal["ERROR", "WARN", "INFO"]
"""A result is `ok` unless it has an `ERROR`."""


class Span(Record):
    """A stretch of a file. Lines and columns count from 1, columns in code points, and the end is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int


class Edit(Span):
    """Text that takes the place of a span. Its line feeds stand for the file's own line ends."""

    text: str


class Repair(Record):
    """How to mend a finding, in the finding's own file."""

    title: str
    """What it does, such as "Write 90"."""
    safe: bool
    """True if there is only one thing that the author can have meant; otherwise a person should look."""
    edits: list[Edit]
    """In the order of the file. They do not overlap, and all count positions in the unchanged text."""
    holds_secret: bool = False
    """True if an edit holds a secret's value, and so must not be logged."""


class Diagnostic(DiagnosticIdiom, Record):
    """One finding. It has only the members that apply."""

    severity: Severity
    code: str
    """Stable between releases, unlike `message`."""
    message: str
    reason: str | None = None
    """Which of a code's several causes this is."""
    suggestion: str | None = None
    """What was probably meant. It can replace the marked text, inside any quotes."""
    path: str | None = None
    """A JSON pointer; for a missing field, the one that it would have."""
    file: str | None = None
    line: int | None = None
    """From 1."""
    column: int | None = None
    """From 1, in code points."""
    end_line: int | None = None
    end_column: int | None = None
    """The column after the last marked code point."""
    first_file: str | None = None
    """Where a repeated thing first appears."""
    first_line: int | None = None
    first_column: int | None = None
    repair: Repair | None = None
    """How to mend it, if a program can."""

    @property
    def allowed(self) -> list[Json] | None:
        """The values or fields that are allowed here."""
        return self.extra.get("allowed")

    @property
    def expected(self) -> Json:
        """The type, in JSON Schema's words, or the count that was expected."""
        return self.extra.get("expected")

    @property
    def min(self) -> float | int | None:
        """The least that is allowed."""
        return self.extra.get("min")

    @property
    def max(self) -> float | int | None:
        """The most that is allowed."""
        return self.extra.get("max")

    @property
    def limit(self) -> int | None:
        """The limit that was passed."""
        return self.extra.get("limit")

    @property
    def field(self) -> str | None:
        """The field that is missing or unknown."""
        return self.extra.get("field")

    @property
    def key(self) -> str | None:
        """The key that appears twice."""
        return self.extra.get("key")

    @property
    def id(self) -> str | None:
        """The id or name that the finding is about."""
        return self.extra.get("id")

    @property
    def alias(self) -> str | None:
        """The YAML alias that refers to nothing."""
        return self.extra.get("alias")

    @property
    def tag(self) -> str | None:
        """The YAML tag at fault."""
        return self.extra.get("tag")

    @property
    def directive(self) -> str | None:
        """The YAML directive at fault."""
        return self.extra.get("directive")

    @property
    def value(self) -> str | None:
        """The value as it was written."""
        return self.extra.get("value")

    @property
    def text(self) -> str | None:
        """The text that was not read as it was meant."""
        return self.extra.get("text")

    @property
    def pattern(self) -> str | None:
        """The pattern of a tolerance that is at fault."""
        return self.extra.get("pattern")

    @property
    def filter(self) -> str | None:
        """The filter that matches no case."""
        return self.extra.get("filter")


class Verdict(Record):
    """What every check returns."""

    ok: bool
    """No finding is an `ERROR`, omitted ones included."""
    diagnostics: Sequence[Diagnostic]
    omitted: int = 0
    """How many findings there were beyond those listed."""


RuleLevel: TypeAlias = Literal["off", "info", "warn", "error"]
"""What a rule makes of a finding."""


ErrorCode: TypeAlias = Literal["bad-request", "unknown-method", "limit-exceeded", "internal"]
"""Why a call failed."""


class CallError(Record):
    """The `error` of a reply."""

    code: ErrorCode
    message: str
    diagnostics: list[Diagnostic] | None = None
    """What is wrong with the parameters, the catalog or the profile."""
    omitted: int = 0
    """How many findings there were beyond those listed."""
