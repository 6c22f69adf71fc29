"""Findings, and what every check returns."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from ._record import Record

Severity: TypeAlias = Literal["ERROR", "WARN", "INFO"]


class Diagnostic(Record):
    """One finding. Whatever else the message mentions, such as `allowed`, is in `extra`."""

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
    """With `first_line` and `first_column`, where a repeated thing first appears."""
    first_line: int | None = None
    first_column: int | None = None

    def __str__(self) -> str:
        """As in `a.json:1:3: error syntax: Remove the comma`."""
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)
        return f"{place and place + ': '}{self.severity.lower()} {self.code}: {self.message}"


class Verdict(Record):
    """What every check returns."""

    ok: bool
    """No finding is an ERROR, omitted ones included."""
    diagnostics: Sequence[Diagnostic]
    omitted: int = 0
    """How many findings there were beyond those listed."""
