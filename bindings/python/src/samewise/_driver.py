"""Drives a contract that is an object in this process. The core plans and judges; this only carries its requests."""

import json
import os
import platform
import sys
import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, Protocol

from ._error import SamewiseError
from ._generated import conform
from ._generated.behavior import DriveTurn, Profile, RuleCount
from ._params import ProfileFiles
from ._profile_folder import read_profile
from ._write_whole import write_whole

_File = str | os.PathLike[str]


class ContractAdapter(Protocol):
    """The methods of a contract's adapter. Each takes the `params` of the protocol, and returns its `result`.

    It may also have `describe` and `advance`. A method that is missing or raises `NotImplementedError` skips. A refusal
    is an outcome: anything else that is raised means that the adapter broke.
    """

    def reset(self, params: dict[str, Any], /) -> object:
        """Makes a new contract with these `actors`, `ledger`, `balances` and `allowances`."""

    def call(self, params: dict[str, Any], /) -> Mapping[str, object]:
        """Calls the method `name` with `args` and `signers`. Returns `outcome`, `events` and perhaps `returns`."""

    def read(self, params: dict[str, Any], /) -> Mapping[str, object]:
        """Returns the `values` of the `reads`."""


@dataclass(frozen=True)
class DriveResult:
    """What `drive_contract` returns."""

    ok: bool
    """Calls were judged, and nothing failed but what is known to."""
    message: str
    """The story of each failure, for an assertion to show."""
    summary: conform.RunSummary
    rules: list[RuleCount]
    """How often each rule was exercised."""
    report: str
    """The conformance report, as JSON."""


def drive_contract(
    profile: _File | ProfileFiles,
    adapter: ContractAdapter,
    *,
    seed: int | None = None,
    sequences: int | None = None,
    name: str = "contract",
    report: _File | None = None,
    known_failures: _File | None = None,
) -> DriveResult:
    """Checks a contract against a profile: its interface, the vectors, and generated sequences of calls.

    Args:
        profile: `"token"`, a bundle's folder, or its files. Raises `SamewiseError` if it cannot be used.
        seed: The same seed gives the same calls, on every host. The default is 1.
        sequences: How many to generate after the vectors. The default is 200.
        name: The contract's name in the report.
        report: Where to write the report. Without it, none is written.
        known_failures: A file with the ids of the results that are known to fail.
    """
    kept = Profile(read_profile(profile) if isinstance(profile, str | os.PathLike) else profile)
    known = None if known_failures is None else Path(known_failures).read_bytes()
    timestamp = datetime.now(timezone.utc).isoformat(timespec="seconds")
    turn = kept.drive(seed=seed, sequences=sequences)
    records = list(turn.records)
    while turn.next:
        turn = _answer(kept, adapter, turn.next.request, turn.next.state)
        records += turn.records
    assert turn.ending
    outcome = conform.report(
        turn.ending.ticket,
        records,
        sdk=name,
        timestamp=timestamp,
        environment={"os": sys.platform, "arch": platform.machine()},
        known_failures=known,
    )
    if report is not None:
        write_whole(Path(report), outcome.text)
    return DriveResult(outcome.ok, outcome.message, outcome.summary, turn.ending.rules, outcome.text)


def _answer(profile: Profile, adapter: ContractAdapter, line: str, state: str) -> DriveTurn:
    request = json.loads(line)
    name = request["method"].removeprefix("contract.")
    reply: dict[str, object] = {"skip": f"It has no method {name}"}
    try:
        if hasattr(adapter, name):
            result = getattr(adapter, name)(*([] if name == "describe" else [request["params"]]))
            reply = {"result": {} if name in ("reset", "advance") else result}
    except NotImplementedError as skipped:
        reply = {"skip": str(skipped) or "No reason was given"}
    except Exception as raised:
        detail = f"{type(raised).__name__}: {raised}"
        return profile.drive(state=state, fault={"kind": "crash", "detail": detail}, log=traceback.format_exc())
    try:
        return profile.drive(state=state, reply=reply)
    except SamewiseError as error:  # A result that is no JSON, or too large, costs only its own sequence.
        return profile.drive(state=state, fault={"kind": "unjudged", "detail": str(error)})
