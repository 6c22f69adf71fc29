# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `conform.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from .._params import Document, NamedDocument, Object, SuiteDocument, each_item, file_param, invoke, suite_param
from .._record import Json, Record
from .shared import Diagnostic, Verdict

__all__ = [
    "AgreeResult",
    "CaseChange",
    "CaseError",
    "CaseFault",
    "CaseReply",
    "CaseStatus",
    "CaseVariant",
    "CaseVerdict",
    "CompareResult",
    "DriftAnswer",
    "DriftFinding",
    "DriftResult",
    "FaultKind",
    "Mismatch",
    "PeerAttempt",
    "PlannedCase",
    "ProbeAttempt",
    "ProbeStep",
    "RecordResult",
    "RecordedAttempt",
    "RecordedCase",
    "RecordedSuite",
    "ReportReview",
    "RunPlan",
    "RunReport",
    "RunSummary",
    "SuiteNames",
    "Tolerance",
    "VaryResult",
    "agree",
    "compare",
    "findings",
    "judge",
    "plan",
    "probe",
    "record",
    "report",
    "review",
    "suite_names",
    "vary",
]


FaultKind: TypeAlias = Literal[
    "timeout",
    "silence",
    "stray",
    "exit",
    "overflow",
    "crash",
    "fixture",
    "unjudged",
    "abandoned",
]
"""What a runner saw in place of an answer. `timeout`: a function gave no result in time. `silence`: an adapter gave
no reply in time. `stray`: it replied with a wrong id. `exit`: it ended. `overflow`: its reply is too long. `crash`:
a function threw. `fixture`: the fixture is missing. `unjudged`: the core refused the reply. `abandoned`: the runner
had given up.
"""


class _CaseFaultRequired(TypedDict):
    kind: FaultKind


class CaseFault(_CaseFaultRequired, total=False):
    """Why there is no reply, for the core to put into words."""

    seconds: float
    """The time limit that passed."""
    code: int
    """The exit code."""
    signal: str
    """The signal that ended the adapter."""
    detail: str
    """What was thrown, the fixture's path, the core's message, or why the runner gave up."""


class Tolerance(TypedDict, total=False):
    """A number passes within the larger of `abs` and `rel` times the mean of the two magnitudes."""

    abs: float
    """The largest difference that passes."""
    rel: float
    """The largest difference that passes, as a share of the two numbers' mean magnitude."""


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
    text: str | None = None
    """With `asText`: the other members as JSON, in which every number has its digits."""


class SuiteNames(Record):
    """The files of a folder that may be suites."""

    names: list[str]
    """In the order in which to run them."""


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
    agree: bool = False
    """Whether to pass every implementation's attempt at it to `agree`."""
    ticket: str
    """For `judge`. Its content is private to one release."""


class RunPlan(Verdict):
    """Unless `ok`, there are no cases and no ticket."""

    diagnostics: list[Diagnostic]
    cases: list[PlannedCase]
    ticket: str | None = None
    """For `report`. Its content is private to one release."""
    left_out: list[str] | None = None
    """The names of the `found` files that are no suites."""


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
    input: str | None = None
    """After a failure or an error: a line that shows the case's options, to tell the user after `message`."""
    malformed: bool = False
    """True if the line was a broken reply, after which an adapter should be restarted."""
    stray: bool = False
    """Without `status`: the line is a reply with another id, so the right one will hardly follow."""
    record: str | None = None
    """The case's entry in the report, as JSON. None like `status`."""


class _PeerAttemptRequired(TypedDict):
    implementation: str
    """The implementation's name."""
    ticket: str
    """The case's ticket, from that implementation's own plan."""


class PeerAttempt(_PeerAttemptRequired, total=False):
    """How one implementation fared with a case that several were asked."""

    reply: str | CaseReply
    fault: str | CaseFault
    log: str
    durationMs: float


class AgreeResult(Record):
    """The verdicts on one case."""

    verdicts: list[CaseVerdict]
    """One for each attempt, in order."""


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
    message: str
    """The first 20 results that keep the run from being `ok`, and the problems, as lines of plain text."""
    text: str
    """The content of conformance-report.json."""
    known_failures: str | None = None
    """The list of known failures, brought up to date; present if one was given."""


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


class _RecordedAttemptRequired(TypedDict):
    ticket: str
    """The case's ticket."""


class RecordedAttempt(_RecordedAttemptRequired, total=False):
    """An answer to an `agree` case that is to become its expectation."""

    reply: str | CaseReply
    fault: str | CaseFault


class RecordedCase(Record):
    """What became of one answer."""

    id: str
    outcome: Literal["recorded", "unchanged", "skipped", "failed"]
    reason: str | None = None
    """Why it was skipped, or failed."""


class RecordedSuite(Record):
    """A suite with answers written into it. It has `text` or `base64`, as it came."""

    name: str
    """Its name, or else its place among the suites, from 1."""
    text: str | None = None
    base64: str | None = None


class RecordResult(Verdict):
    """`ok` means that the suites can be read."""

    diagnostics: list[Diagnostic]
    cases: list[RecordedCase]
    """One for each attempt, in order."""
    suites: list[RecordedSuite]
    """Those that changed."""


class CaseVariant(Record):
    """A case with one of its options moved to an edge."""

    id: str
    """The case's id, as in `plan`."""
    original: bool = False
    """True for the case as it is, which comes before its first variant and is not counted."""
    ticket: str
    """For `probe`. Its content is private to one release."""


class VaryResult(Verdict):
    """Unless `ok`, there are no variants. There are fewer than were asked for if the options allow no more."""

    diagnostics: list[Diagnostic]
    variants: list[CaseVariant]


class _ProbeAttemptRequired(TypedDict):
    implementation: str
    """The implementation's name."""


class ProbeAttempt(_ProbeAttemptRequired, total=False):
    """How one implementation answered a probe. With neither `reply` nor `fault`, it was not asked."""

    reply: str | CaseReply
    fault: str | CaseFault
    log: str
    """What it printed meanwhile."""


class ProbeStep(Record):
    """What to do next with a variant. Without `ask`, it is done."""

    ask: PlannedCase | None = None
    """What to ask every implementation. `judge` tells by its ticket which line is the reply. The same question has
    the same `request`, so a runner may reuse the attempts that it had.
    """
    ticket: str | None = None
    """With `ask`: for the next step."""
    answered: int = 0
    """How many of the `attempts` were not skipped."""
    tally: str | None = None
    """All that was found so far, if this variant added to it. Its content is private to one release."""
    left_out: bool = False
    """The variant repeats what crashed or hung an implementation before, and is not asked."""
    stop: str | None = None
    """Why exploring should end here."""


class DriftAnswer(Record):
    """One implementation's part in a finding."""

    implementation: str
    outcome: Literal["result", "error", "skip", "crash", "hang", "noise"]
    """`noise` is a line that was given as the reply, and is none."""
    text: str
    """The result or the error as JSON, like a finding's `input`; otherwise what happened."""
    log: str | None = None
    """After a crash or a hang, the end of what it printed."""


class DriftFinding(Record):
    """One kind of disagreement."""

    id: str
    """The case whose variant gave the smallest input."""
    method: str
    input: str
    """The smallest options, as JSON on one line, with invisible characters spelled out. Long ones are cut."""
    answers: list[DriftAnswer]
    difference: str | None = None
    """Where long results differ."""
    hits: int
    """How many variants led to it."""
    similar: list[str]
    """A few other smallest inputs of the same kind."""


class DriftResult(Record):
    """What exploring found."""

    findings: list[DriftFinding]
    suite: str
    """A suite with an `agree` case for each finding, as JSON."""


def compare(
    actual: object,
    expected: object,
    *,
    tolerances: Mapping[str, Tolerance | Object] | None = None,
    tolerances_file: Document | NamedDocument | None = None,
    documents: bool | None = None,
    as_text: bool | None = None,
) -> CompareResult:
    """Whether `actual` fits an expectation. A malformed expectation is a `bad-request`.

    Args:
        tolerances: By path pattern, such as `pages[*].width`.
        tolerances_file: The same from a JSON or YAML file, in place of `tolerances`.
        documents: Whether `actual` and `expected` are JSON or YAML files: each its text, or `text` or `base64` with a
            `name`.
        as_text: Whether to give `text`.
    """
    sent = {
        "actual": actual,
        "expected": expected,
        "tolerances": tolerances,
        "tolerancesFile": file_param(tolerances_file),
        "documents": documents,
        "asText": as_text,
    }
    return invoke(CompareResult, "conform.compare", sent, nulls=["actual", "expected"])


def suite_names(names: Sequence[str]) -> SuiteNames:
    """Chooses by their names which of a folder's files to read, and pass to `plan` as `found`."""
    sent = {"names": names}
    return invoke(SuiteNames, "conform.suiteNames", sent)


def plan(
    suites: Sequence[Document | SuiteDocument],
    *,
    filters: Sequence[str] | None = None,
    features: Sequence[str] | None = None,
    schema_version: str | None = None,
    known_failures: Document | NamedDocument | None = None,
    side_by_side: bool | None = None,
) -> RunPlan:
    """Reads suites, and lists the cases to run or skip.

    Args:
        filters: Patterns for case ids, with `*` and `?`; one that starts with `!` excludes. Each must match a case.
        features: What the implementation supports. The default is everything.
        schema_version: The implementation's output format, for `min_schema_version`. The default is each suite's own.
        known_failures: A list of the ids that are known to fail, one a line.
        side_by_side: Whether other implementations run the suites too. Otherwise an `agree` case without an expectation
            is skipped.
    """
    sent = {
        "suites": each_item(suite_param)(suites),
        "filters": filters,
        "features": features,
        "schemaVersion": schema_version,
        "knownFailures": file_param(known_failures),
        "sideBySide": side_by_side,
    }
    return invoke(RunPlan, "conform.plan", sent)


def judge(
    ticket: str,
    *,
    reply: str | CaseReply | Object | None = None,
    fault: str | CaseFault | Object | None = None,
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


def agree(attempts: Sequence[PeerAttempt | Object]) -> AgreeResult:
    """The verdicts on one `agree` case, given each implementation's attempt at it."""
    sent = {"attempts": attempts}
    return invoke(AgreeResult, "conform.agree", sent)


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
    known_failures: Document | NamedDocument | None = None,
) -> RunReport:
    """Sums up a run, given the plan's `ticket` and each verdict's `record`.

    Args:
        sdk: The implementation's name.
        sdk_version: In any spelling: it is made to fit the report's schema. The default is `0.0.0`.
        timestamp: When the run started, as RFC 3339: `2026-01-31T12:00:00Z`.
        duration_ms: How long the run took.
        environment: Such as `os`, `arch` and `runtime_version`.
        interrupted: Whether the run was cut short.
        known_failures: As in `plan`, for a run whose ids are known only once it ends.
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
        "knownFailures": file_param(known_failures),
    }
    return invoke(RunReport, "conform.report", sent)


def review(
    report: Document | NamedDocument,
    *,
    against: Document | NamedDocument | None = None,
    values_as_text: bool | None = None,
) -> ReportReview:
    """Reads a saved report, and lists what changed since an older one.

    Args:
        against: An older report to compare with.
        values_as_text: Whether `report` has options and expected and actual values as indented JSON, with every
            number's digits.
    """
    sent = {"report": file_param(report), "against": file_param(against), "valuesAsText": values_as_text}
    return invoke(ReportReview, "conform.review", sent)


def record(suites: Sequence[Document | SuiteDocument], attempts: Sequence[RecordedAttempt | Object]) -> RecordResult:
    """Writes an implementation's answers into `agree` cases as their expectations, and changes nothing else."""
    sent = {"suites": each_item(suite_param)(suites), "attempts": attempts}
    return invoke(RecordResult, "conform.record", sent)


def vary(
    suites: Sequence[Document | SuiteDocument],
    count: int,
    *,
    seed: int | None = None,
    filters: Sequence[str] | None = None,
    leave_out: Sequence[str] | None = None,
) -> VaryResult:
    """Makes `count` variants of the cases' options, at the edges where languages part.

    Args:
        seed: The same seed gives the same variants. The default is 1.
        filters: Patterns for the ids of the cases to vary, as in `plan`.
        leave_out: The ids of cases not to vary, such as those that every implementation skips.
    """
    sent = {
        "suites": each_item(suite_param)(suites),
        "count": count,
        "seed": seed,
        "filters": filters,
        "leaveOut": leave_out,
    }
    return invoke(VaryResult, "conform.vary", sent)


def probe(
    ticket: str,
    *,
    attempts: Sequence[ProbeAttempt | Object] | None = None,
    tally: str | None = None,
) -> ProbeStep:
    """One step with a variant: says what to ask next, until a disagreement is as small as it gets.

    Args:
        attempts: The answers to the last step's `ask`, always in the same order. Leave it out for a variant's first
            step.
        tally: The last `tally` that any step gave.
    """
    sent = {"ticket": ticket, "attempts": attempts, "tally": tally}
    return invoke(ProbeStep, "conform.probe", sent)


def findings(tally: str) -> DriftResult:
    """Lists each kind of disagreement in the last `tally` of `probe` once."""
    sent = {"tally": tally}
    return invoke(DriftResult, "conform.findings", sent)
