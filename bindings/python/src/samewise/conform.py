"""Do these implementations agree with this suite?

A runner calls `plan` once, `judge` for each case and `report` once. `samewise.testing` is such a runner.
"""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypedDict

from ._caller import call, invoke
from ._conform_results import (
    CaseChange,
    CaseStatus,
    CaseVerdict,
    CompareResult,
    Mismatch,
    PlannedCase,
    ReportReview,
    RunPlan,
    RunReport,
    RunSummary,
)
from ._document import Document, document_params, is_binary
from ._record import read

__all__ = [
    "CaseChange",
    "CaseReply",
    "CaseStatus",
    "CaseVerdict",
    "CompareResult",
    "Mismatch",
    "NamedDocument",
    "PlannedCase",
    "ReportReview",
    "RunPlan",
    "RunReport",
    "RunSummary",
    "SuiteDocument",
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


class _Content(TypedDict):
    document: Document


class NamedDocument(_Content, total=False):
    """A file's content, with the name that diagnostics give and whose extension tells JSON from YAML."""

    name: str


class SuiteDocument(NamedDocument, total=False):
    """A suite's content, name and fixtures. A `pathlib.Path` supplies all three."""

    fixtures_dir: str | os.PathLike[str]
    """The `fixtures` folder beside the suite."""


class CaseReply(TypedDict, total=False):
    """What an implementation answered. It has one of the three members."""

    result: object
    error: Mapping[str, object]
    """With a `code` and a `message`."""
    skip: str


def compare(
    actual: object, expected: object, *, tolerances: Mapping[str, Tolerance | Mapping[str, float]] | None = None
) -> CompareResult:
    """Whether `actual` fits an expectation. `tolerances` are by path pattern, such as `pages[*].width`."""
    params = {"actual": actual, "expected": expected, "tolerances": tolerances}
    return read(CompareResult, call("conform.compare", params))  # Here None is a value, so it must be sent.


def plan(
    suites: Sequence[Document | SuiteDocument],
    *,
    filters: Sequence[str] | None = None,
    features: Sequence[str] | None = None,
    schema_version: str | None = None,
    known_failures: Document | NamedDocument | None = None,
) -> RunPlan:
    """Reads suites, and lists the cases to run or skip.

    `filters` are patterns for case ids, with `*` and `?`; one that starts with `!` excludes. Each must match a case.
    `features` is what the implementation supports, by default everything. `schema_version` is its output format, for
    `min_schema_version`. `known_failures` is a file of ids, one a line.
    """
    if isinstance(suites, str | Mapping) or is_binary(suites):
        raise TypeError("plan takes a list of suites. Put a single one in brackets")
    params = {
        "suites": [_suite_param(suite) for suite in suites],
        "filters": filters,
        "features": features,
        "schemaVersion": schema_version,
        "knownFailures": _file_param(known_failures),
    }
    return invoke(RunPlan, "conform.plan", params)


def judge(
    ticket: str,
    *,
    reply: str | CaseReply | None = None,
    fault: str | None = None,
    log: str | None = None,
    duration_ms: float | None = None,
) -> CaseVerdict:
    """The verdict on one case, given its `ticket`. With neither `reply` nor `fault`, it was not run.

    `reply` is a line that an adapter printed, or the answer of a function. `fault` says why there is none, and never
    satisfies `expected_error`. `log` is what the implementation printed meanwhile.
    """
    params = {"ticket": ticket, "reply": reply, "fault": fault, "log": log, "durationMs": duration_ms}
    return invoke(CaseVerdict, "conform.judge", params)


def report(
    ticket: str,
    records: Sequence[str],
    *,
    sdk: str,
    timestamp: str,
    sdk_version: str | None = None,
    duration_ms: float | None = None,
    environment: Mapping[str, str] | None = None,
    interrupted: bool | None = None,
) -> RunReport:
    """Sums up a run, given the plan's `ticket` and each verdict's `record`.

    `sdk` names the implementation. `timestamp` is when the run started, as RFC 3339: `2026-01-31T12:00:00Z`.
    `environment` has members such as `os`, `arch` and `runtime_version`.
    """
    params = {
        "ticket": ticket,
        "records": records,
        "sdk": sdk,
        "sdkVersion": sdk_version,
        "timestamp": timestamp,
        "durationMs": duration_ms,
        "environment": environment,
        "interrupted": interrupted,
    }
    return invoke(RunReport, "conform.report", params)


def review(report: Document | NamedDocument, *, against: Document | NamedDocument | None = None) -> ReportReview:
    """Reads a saved report, and lists what changed since an older one."""
    return invoke(ReportReview, "conform.review", {"report": _file_param(report), "against": _file_param(against)})


def _file_param(file: Document | NamedDocument | None) -> dict[str, object] | None:
    if isinstance(file, Mapping):
        return document_params(file.get("document"), file.get("name"))
    return None if file is None else document_params(file)


def _suite_param(suite: Document | SuiteDocument) -> dict[str, object]:
    params = _file_param(suite) or {}
    document, folder = (
        (suite.get("document"), suite.get("fixtures_dir")) if isinstance(suite, Mapping) else (suite, None)
    )
    if folder is None and isinstance(document, os.PathLike):
        folder = Path(document).with_name("fixtures")
    if folder is not None:
        params["fixturesDir"] = os.path.abspath(folder)
    return params
