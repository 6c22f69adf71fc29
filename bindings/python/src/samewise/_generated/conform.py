# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `conform.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from .._params import Document, NamedDocument, Object, SuiteDocument, each_item, file_param, invoke, suite_param
from .._record import Json, Record
from .shared import Diagnostic, Verdict

__all__ = [
    "CaseChange",
    "CaseError",
    "CaseReply",
    "CaseStatus",
    "CaseVerdict",
    "CompareResult",
    "Mismatch",
    "PlannedCase",
    "ReportReview",
    "RunPlan",
    "RunReport",
    "RunSummary",
    "Tolerance",
    "compare",
    "judge",
    "plan",
    "report",
    "review",
]


class Tolerance(TypedDict, total=False):
    """A number passes within the larger of `abs` and `rel` times the mean of the two magnitudes."""

    abs: float
    rel: float


class Mismatch(Record):
    """One place at which a value does not fit its expectation."""

    path: str
    """Such as `a.b[1]`; empty for the whole value."""
    message: str
    expected: Json
    actual: Json = None
    """None if the path leads nowhere."""

    @property
    def has_actual(self) -> bool:
        """Whether the reply has `actual`, even if it is null."""
        return "actual" in vars(self)


class CompareResult(Verdict):
    """`ok` means that there is no mismatch. The diagnostics are warnings about tolerances that were never used."""

    diagnostics: list[Diagnostic]
    mismatches: list[Mismatch]
    """The first 1,000, in the expectation's order."""
    omitted_mismatches: int = 0
    """How many there were beyond those."""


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
    """Unless `ok`, there are no cases and no ticket."""

    diagnostics: list[Diagnostic]
    cases: list[PlannedCase]
    ticket: str | None = None
    """For `report`. Its content is private to one release."""


class CaseError(TypedDict, total=False):
    """Why an implementation refused a case."""

    code: str
    message: str


class CaseReply(TypedDict, total=False):
    """What an implementation answered. It has one of the three members."""

    result: Json
    error: CaseError | Object
    skip: str


CaseStatus: TypeAlias = Literal["pass", "fail", "skip", "error"]
"""How a case ended."""


class CaseVerdict(Record):
    """What `judge` returns."""

    status: CaseStatus | None = None
    """None if the line is no reply to this case: keep it as log, and wait on."""
    ok: bool
    """False if the case fails the run: a failure or error that is not known, or a known failure that passed."""
    message: str
    """What to tell the user, on one or more lines; empty after an ordinary pass. Without `status`, why a line that
    looks like a reply is none.
    """
    malformed: bool = False
    """True if the line was a broken reply, after which an adapter should be restarted."""
    record: str | None = None
    """The case's entry in the report, as JSON. None like `status`."""


class RunSummary(Record):
    """How many cases went which way, spelled as in a report."""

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
        return field.removesuffix("_")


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
    """The list of known failures, brought up to date; present if the plan was given one."""


class CaseChange(Record):
    """A case whose status differs between two reports."""

    id: str
    kind: Literal["regressed", "fixed", "changed", "added", "removed"]
    """`regressed`: it passed, and now fails, errs or is skipped. `fixed`: it failed or erred, and now passes."""
    before: CaseStatus | None = None
    after: CaseStatus | None = None


class ReportReview(Verdict):
    """`ok` means that the reports can be read; otherwise there is nothing but the diagnostics."""

    diagnostics: list[Diagnostic]
    report: dict[str, Json] | None = None
    """The report as it was read."""
    summary: RunSummary | None = None
    """Counted anew from the report's results."""
    changes: list[CaseChange] | None = None
    """With `against`: the cases whose status differs."""
    regressions: int | None = None
    """With `against`: how many of them regressed."""


def compare(
    actual: object,
    expected: object,
    *,
    tolerances: Mapping[str, Tolerance | Object] | None = None,
) -> CompareResult:
    """Whether `actual` fits an expectation. A malformed expectation is a `bad-request`.

    Args:
        tolerances: By path pattern, such as `pages[*].width`.
    """
    sent = {"actual": actual, "expected": expected, "tolerances": tolerances}
    return invoke(CompareResult, "conform.compare", sent, nulls=["actual", "expected"])


def plan(
    suites: Sequence[Document | SuiteDocument],
    *,
    filters: Sequence[str] | None = None,
    features: Sequence[str] | None = None,
    schema_version: str | None = None,
    known_failures: Document | NamedDocument | None = None,
) -> RunPlan:
    """Reads suites, and lists the cases to run or skip.

    Args:
        filters: Patterns for case ids, with `*` and `?`; one that starts with `!` excludes. Each must match a case.
        features: What the implementation supports. The default is everything.
        schema_version: The implementation's output format, for `min_schema_version`. The default is each suite's own.
        known_failures: A list of the ids that are known to fail, one a line.
    """
    sent = {
        "suites": each_item(suite_param)(suites),
        "filters": filters,
        "features": features,
        "schemaVersion": schema_version,
        "knownFailures": file_param(known_failures),
    }
    return invoke(RunPlan, "conform.plan", sent)


def judge(
    ticket: str,
    *,
    reply: str | CaseReply | Object | None = None,
    fault: str | None = None,
    log: str | None = None,
    duration_ms: float | None = None,
) -> CaseVerdict:
    """The verdict on one case, given its `ticket`.

    Args:
        reply: A line that an adapter printed, or the answer of a function.
        fault: Why there is no reply: a crash, a timeout, a missing fixture. It never satisfies `expected_error`.
        log: What the implementation printed meanwhile.
        duration_ms: How long the case took.
    """
    sent = {"ticket": ticket, "reply": reply, "fault": fault, "log": log, "durationMs": duration_ms}
    return invoke(CaseVerdict, "conform.judge", sent)


def report(
    ticket: str,
    records: Sequence[str],
    *,
    sdk: str,
    sdk_version: str | None = None,
    timestamp: str,
    duration_ms: float | None = None,
    environment: Mapping[str, str] | None = None,
    interrupted: bool | None = None,
) -> RunReport:
    """Sums up a run, given the plan's `ticket` and each verdict's `record`.

    Args:
        sdk: The implementation's name.
        sdk_version: In any spelling: it is made to fit the report's schema. The default is `0.0.0`.
        timestamp: When the run started, as RFC 3339: `2026-01-31T12:00:00Z`.
        duration_ms: How long the run took.
        environment: Such as `os`, `arch` and `runtime_version`.
        interrupted: Whether the run was cut short.
    """
    sent = {
        "ticket": ticket,
        "records": records,
        "sdk": sdk,
        "sdkVersion": sdk_version,
        "timestamp": timestamp,
        "durationMs": duration_ms,
        "environment": environment,
        "interrupted": interrupted,
    }
    return invoke(RunReport, "conform.report", sent)


def review(report: Document | NamedDocument, *, against: Document | NamedDocument | None = None) -> ReportReview:
    """Reads a saved report, and lists what changed since an older one.

    Args:
        against: An older report to compare with.
    """
    sent = {"report": file_param(report), "against": file_param(against)}
    return invoke(ReportReview, "conform.review", sent)
