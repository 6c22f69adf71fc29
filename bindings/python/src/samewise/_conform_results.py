"""What the conform methods return. `samewise.conform` exports all of it."""

from typing import Literal, TypeAlias

from ._diagnostic import Diagnostic, Verdict
from ._record import Json, Record

CaseStatus: TypeAlias = Literal["pass", "fail", "skip", "error"]


class Mismatch(Record):
    """One place at which a value does not fit its expectation."""

    path: str
    """Such as `a.b[1]`; empty for the whole value."""
    message: str
    expected: Json
    actual: Json = None

    @property
    def has_actual(self) -> bool:
        """False if the path leads nowhere, which is not the same as leading to null."""
        return "actual" in vars(self)


class CompareResult(Verdict):
    """What `compare` returns. `ok` means that there is no mismatch."""

    diagnostics: list[Diagnostic]
    """Warnings about tolerances that were never used."""
    mismatches: list[Mismatch]
    """The first 1,000, in the expectation's order."""
    omitted_mismatches: int = 0


class PlannedCase(Record):
    """A case to run or skip."""

    id: str
    """Unique in the run: an id that several suites share is preceded by the suite's name."""
    request: str
    """The line to send to an adapter: JSON with `id`, `method`, `params`, `case`, `fixture` and `fixturesDir`."""
    fixture: str | None = None
    """A local file that must exist; if it does not, judge the case with a `fault`. None for a URL."""
    timeout: float | None = None
    """The case's own time limit, in seconds."""
    skip: str | None = None
    """Why the case is not to be run. Judge it with neither `reply` nor `fault`."""
    ticket: str
    """For `judge`. Its content is private to one release."""


class RunPlan(Verdict):
    """What `plan` returns. Unless `ok`, there are no cases and no ticket."""

    diagnostics: list[Diagnostic]
    cases: list[PlannedCase]
    ticket: str | None = None
    """For `report`. Its content is private to one release."""


class CaseVerdict(Record):
    """What `judge` returns."""

    status: CaseStatus | None = None
    """None if the line is no reply to this case: keep it as log, and wait on."""
    ok: bool
    """False if the case fails the run: a failure or error that is not known, or a known failure that passed."""
    message: str
    """What to tell the user, on one or more lines; empty after an ordinary pass."""
    malformed: bool = False
    """True if the line was a broken reply, after which an adapter should be restarted."""
    record: str | None = None
    """The case's entry in the report, as JSON. None like `status`."""


class RunSummary(Record):
    """How many cases went which way."""

    total: int
    passed: int
    failed: int
    skipped: int
    errors: int
    duration_ms: float | None = None
    known_failures: int = 0
    """How many of `failed` and `errors` are listed as known."""
    unexpected_passes: int = 0
    """How many of `passed` are listed as known to fail."""

    @staticmethod
    def _member(field: str) -> str:
        return field  # Spelled as in a report.


class RunReport(Record):
    """What `report` returns."""

    ok: bool
    """Every case is `ok`, there is no problem, and the run was not interrupted."""
    problems: list[str]
    """What is wrong beyond single cases: no case ran, or a known failure names no case."""
    summary: RunSummary
    text: str
    """The content of conformance-report.json."""
    known_failures: str | None = None
    """The list of known failures, brought up to date; None unless the plan was given one."""


class CaseChange(Record):
    """A case whose status differs between two reports."""

    id: str
    kind: Literal["regressed", "fixed", "changed", "added", "removed"]
    """`regressed`: it passed, and now fails, errs or is skipped. `fixed`: it failed or erred, and now passes."""
    before: CaseStatus | None = None
    after: CaseStatus | None = None


class ReportReview(Verdict):
    """What `review` returns. `ok` means that the reports can be read; otherwise there are only the diagnostics."""

    diagnostics: list[Diagnostic]
    report: dict[str, Json] | None = None
    """The report as it was read."""
    summary: RunSummary | None = None
    """Counted anew from the report's results."""
    changes: list[CaseChange] | None = None
    """Given `against`, the cases whose status differs."""
    regressions: int | None = None
    """Given `against`, how many of those regressed."""
