"""Runs a conformance suite against a function, as tests of pytest. Only this module needs pytest."""

import asyncio
import contextlib
import inspect
import os
import platform
import signal
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timezone
from pathlib import Path
from typing import TypeAlias, TypedDict

import pytest

from . import conform
from ._error import SamewiseError
from ._json import decode
from ._record import Json, Record, read
from ._write_whole import write_whole

__all__ = ["CaseRequest", "suite_test"]

_File: TypeAlias = str | os.PathLike[str]

_TIMER_SECONDS_MAX = 10**8  # The most that every system's timer takes.


class CaseRequest(Record):
    """A case, as an adapter would get it."""

    id: int
    method: str
    params: dict[str, Json]
    """The case's `options`."""
    case: str
    """The case's id in its suite."""
    fixture: str | None = None
    """An absolute path, or a URL."""
    fixtures_dir: str
    """The folder in which to find any further files that `params` name."""


def suite_test(
    suites: _File | Sequence[_File],
    implementation: Callable[[CaseRequest], object],
    *,
    report: _File | None = "conformance-report.json",
    sdk: str = "python",
    sdk_version: str | None = None,
    features: Sequence[str] | None = None,
    schema_version: str | None = None,
    filters: Sequence[str] | None = None,
    known_failures: _File | None = None,
    timeout: float = 30,
) -> Callable[..., None]:
    """Returns a test with one case for each of the suites'. Assign it to a name that starts with `test_`.

    `implementation` returns the case's result, and may be async. To answer with an error, it raises something that has
    a text `code`; any other exception counts as a crash. To skip the case, it calls `pytest.skip`.

    The report is written when the module's tests end; `report=None` writes none. `timeout` is in seconds, for a case
    that has none of its own. The other options are those of `samewise.conform.plan` and `samewise.conform.report`.
    """
    paths = [Path(suite) for suite in ([suites] if isinstance(suites, str | os.PathLike) else suites)]
    known = None if known_failures is None else Path(known_failures)
    plan = conform.plan(paths, filters=filters, features=features, schema_version=schema_version, known_failures=known)
    findings = "\n".join(map(str, plan.diagnostics))
    if plan.ticket is None or not plan.cases:
        message = f"The suite cannot be run:\n{findings or 'No case is left to run'}"
        raise SamewiseError("bad-request", message, plan.diagnostics, plan.omitted)
    if findings:
        warnings.warn(findings, stacklevel=2)
    run = _Run(plan.ticket, plan.cases, None if report is None else Path(report).absolute(), sdk, sdk_version)

    @pytest.mark.parametrize("case", plan.cases, ids=[case.id for case in plan.cases])
    def test(case: conform.PlannedCase, request: pytest.FixtureRequest) -> None:
        __tracebackhide__ = True
        run.finish_after(request)
        try:
            attempt = _attempt(implementation, case, case.timeout or timeout)
        except KeyboardInterrupt:
            run.is_interrupted = True
            raise
        verdict = run.judge(case, attempt)
        if not verdict.ok:
            lines = [verdict.message, verdict.input, attempt.get("log")]
            pytest.fail("\n".join(filter(None, lines)).strip(), pytrace=False)
        if verdict.status == "skip":
            pytest.skip(verdict.message)
        if verdict.status != "pass":
            pytest.xfail(verdict.message)

    return test


class _Attempt(TypedDict, total=False):
    reply: conform.CaseReply
    fault: conform.CaseFault
    log: str
    duration_ms: float


class _Run:
    """Gathers the verdicts, and writes the report."""

    def __init__(
        self, ticket: str, cases: list[conform.PlannedCase], path: Path | None, sdk: str, sdk_version: str | None
    ) -> None:
        self._ticket, self._cases, self._path, self._sdk, self._sdk_version = ticket, cases, path, sdk, sdk_version
        self._timestamp = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._verdicts: dict[str, conform.CaseVerdict] = {}
        self._duration_ms = 0.0
        self._is_finish_due = False
        self.is_interrupted = False

    def judge(self, case: conform.PlannedCase, attempt: _Attempt) -> conform.CaseVerdict:
        duration_ms = attempt.get("duration_ms")
        try:
            verdict = conform.judge(case.ticket, **attempt)
        except SamewiseError as error:  # A result that is no JSON, or too large, costs only its own case.
            fault: conform.CaseFault = {"kind": "unjudged", "detail": str(error)}
            verdict = conform.judge(case.ticket, fault=fault, duration_ms=duration_ms)
        self._verdicts[case.id] = verdict
        self._duration_ms += duration_ms or 0
        return verdict

    def finish_after(self, request: pytest.FixtureRequest) -> None:
        """A finalizer, unlike a last test, also runs after -x, -k and Ctrl-C."""
        if not self._is_finish_due:
            self._is_finish_due = True
            worker = getattr(request.config, "workerinput", {}).get("workerid")
            request.node.parent.addfinalizer(lambda: self._finish(worker))

    def _finish(self, worker: str | None) -> None:
        """Cases that pytest left out are reported as skipped."""
        self._is_finish_due = False
        verdicts = [self._verdicts.get(case.id) or conform.judge(case.ticket) for case in self._cases]
        runtime = f"{platform.python_implementation()} {platform.python_version()}"
        report = conform.report(
            self._ticket,
            [verdict.record for verdict in verdicts if verdict.record],
            sdk=self._sdk,
            sdk_version=self._sdk_version,
            timestamp=self._timestamp,
            duration_ms=round(self._duration_ms),
            environment={"os": sys.platform, "arch": platform.machine(), "runtime_version": runtime},
            interrupted=self.is_interrupted,
        )
        if self._path:
            # A worker of pytest-xdist that had only some of the cases must not pass its part off as the whole.
            is_part = worker and len(self._verdicts) < len(self._cases)
            write_whole(self._path.with_stem(f"{self._path.stem}.{worker}") if is_part else self._path, report.text)
        if report.problems and not self.is_interrupted:
            pytest.fail("\n".join(report.problems), pytrace=False)


class _Late(BaseException):
    """No Exception, so that an implementation's own handlers let it through."""


def _attempt(implementation: Callable[[CaseRequest], object], case: conform.PlannedCase, seconds: float) -> _Attempt:
    if case.skip is not None:
        return {}
    if case.fixture is not None and not os.path.exists(case.fixture):
        return {"fault": {"kind": "fixture", "detail": case.fixture}}
    request = read(CaseRequest, decode(case.request.encode()))
    attempt: _Attempt | None = None
    start = time.perf_counter()
    with contextlib.suppress(_Late), _alarm(seconds):
        attempt = _answer(implementation, request)
    elapsed = time.perf_counter() - start
    if attempt is None or elapsed > seconds:
        attempt = {"fault": {"kind": "timeout", "seconds": seconds}}
    attempt["duration_ms"] = round(elapsed * 1000, 3)
    return attempt


def _answer(implementation: Callable[[CaseRequest], object], request: CaseRequest) -> _Attempt:
    try:
        result = implementation(request)
        return {"reply": {"result": asyncio.run(result) if inspect.iscoroutine(result) else result}}
    except pytest.skip.Exception as skipped:
        return {"reply": {"skip": skipped.msg or "The implementation skipped it"}}
    except (Exception, SystemExit, pytest.fail.Exception) as raised:
        code = getattr(raised, "code", None)
        if isinstance(code, str) and not isinstance(raised, SystemExit):
            error: dict[str, object] = {"code": code, "message": str(raised)}
            if isinstance(raised, SamewiseError):
                error["diagnostics"] = raised.diagnostics
            return {"reply": {"error": error}}
        detail = f"{type(raised).__name__}: {raised}"
        return {"fault": {"kind": "crash", "detail": detail}, "log": traceback.format_exc()}


@contextlib.contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Stops a function that hangs, where the timer is to be had. Elsewhere it is an error once it returns late."""
    has_timer = hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()
    if not has_timer or signal.getitimer(signal.ITIMER_REAL)[0]:
        yield
        return

    def ring(*_: object) -> None:
        raise _Late

    previous = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, min(seconds, _TIMER_SECONDS_MAX))
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
