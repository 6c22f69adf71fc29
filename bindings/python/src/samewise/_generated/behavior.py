# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `behavior.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, TypeAlias, TypedDict

from .._params import Document, KeptProfile, Object, ProfileFiles, document_or, files_param, invoke, path_param
from .._record import Json, Record
from .shared import Diagnostic, RuleLevel, Verdict

__all__ = [
    "CheckStatus",
    "JudgeResult",
    "JudgedCheck",
    "JudgedRule",
    "Observation",
    "Outcome",
    "Profile",
    "ProfileDiagnostic",
    "ProfileLintResult",
    "RecordedEvent",
    "RuleStatus",
    "judge",
    "lint",
]


class ProfileDiagnostic(Diagnostic):
    """A finding about a profile."""

    id: str | None = None
    """The id or name that the finding is about."""
    rule: str | None = None
    """The behavioural rule that a vector contradicts."""

    @property
    def observed(self) -> str | None:
        """What a vector's rehearsal gave, in words."""
        return self.extra.get("observed")

    @property
    def because(self) -> str | None:
        """The field whose value demands or forbids this one."""
        return self.extra.get("because")


class ProfileLintResult(Verdict):
    """What `lint` returns."""

    diagnostics: list[ProfileDiagnostic]


Outcome: TypeAlias = Literal["success", "failure"]
"""How a call ended."""


class _RecordedEventRequired(TypedDict):
    topics: Sequence[Json]
    """All of them. The first is the event's name."""


class RecordedEvent(_RecordedEventRequired, total=False):
    """One event that a call emitted."""

    data: Json
    """One value, a list in the order of the declared fields, or a record by their names."""


class _ObservationRequired(TypedDict):
    after: Mapping[str, Json]
    """The same, after the call."""
    outcome: Outcome
    """Whether the call went through."""
    events: Sequence[RecordedEvent]
    """In the order in which they were emitted."""


class Observation(_ObservationRequired, total=False):
    """One recorded call. `method`, `inputs`, `before`, `after`, `outcome` and `events` are required, unless a vector
    is named: that supplies `method`, `inputs`, `before`, `signers`, `ledger`, `expiries` and `failure`.
    """

    method: str
    """The method's id or name."""
    inputs: Mapping[str, Json]
    """The arguments by name. Text serves as an address."""
    before: Mapping[str, Json]
    """What each read method answered before the call, by its name and then by each argument."""
    signers: Sequence[str]
    """Who authorized the call. Without it, signing is not judged."""
    ledger: int | str
    """The ledger's sequence number."""
    expiries: Mapping[str, Mapping[str, int | str | None]]
    """The last ledger of each allowance, by owner and then spender."""
    returns: Json
    """What the call returned."""
    failure: str
    """Why the call was refused: an id from failures.yaml."""


RuleStatus: TypeAlias = Literal["pass", "fail", "error", "unexercised"]
"""`error`: something could not be evaluated. `unexercised`: the rule, or every rule, did not apply."""


class JudgedRule(Record):
    """How one rule fared."""

    id: str
    status: RuleStatus


CheckStatus: TypeAlias = Literal["pass", "fail", "warn", "error"]
"""`warn` is a broken invariant of severity warning."""


class JudgedCheck(Record):
    """One thing that was demanded of the call."""

    id: str
    """Such as `behavior/transfer-moves-exact-amount/postcondition/1`."""
    status: CheckStatus
    message: str
    rule: str | None = None
    """The id of the rule that it belongs to; the first, if several rules demand it."""
    expected: str | None = None
    """What was demanded and what was seen, in words, where a check does not hold."""
    observed: str | None = None


class JudgeResult(Record):
    """What `judge` returns."""

    verdict: RuleStatus
    """The first of `fail`, `error`, `unexercised` and `pass` that fits."""
    message: str | None = None
    """Why no rule applied, if the verdict is `unexercised`."""
    rules: list[JudgedRule]
    """Every rule of the profile that is not ignored, in the order of behavior.yaml."""
    checks: list[JudgedCheck]
    omitted: int = 0
    """How many checks there were beyond those listed. The verdict covers them too."""


def lint(
    files: ProfileFiles,
    *,
    rules: Mapping[str, RuleLevel] | None = None,
    folder: str | PathLike[str] | None = None,
) -> ProfileLintResult:
    """Checks a lone behavior.yaml, or a whole bundle with its vectors and any shared sets.

    Args:
        rules: Maps `code` or `code/reason` to a level. A finding that stopped the reading of a file stays an error.
        folder: The path of the bundle's folder, or just its name. That of a released bundle must be its version.
    """
    sent = {"files": files_param(files), "rules": rules, "folder": path_param(folder)}
    return invoke(ProfileLintResult, "behavior.lint", sent)


def judge(
    files: ProfileFiles | Profile,
    observation: Observation | Object | Document,
    *,
    name: str | None = None,
    vector: str | None = None,
    ignore: Sequence[str] | None = None,
) -> JudgeResult:
    """Judges one call, given as a value or as a JSON or YAML document.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        vector: The id of a vector, which supplies what the observation leaves out and adds its own expectations.
        ignore: The ids of rules to judge without, as if the profile lacked them.
    """
    sent = {
        "files": files_param(files),
        **document_or("observation", observation, name),
        "vector": vector,
        "ignore": ignore,
    }
    return invoke(JudgeResult, "behavior.judge", sent)


class Profile(KeptProfile):
    """A profile that has been read once. It is immutable, and needs no closing. It can be pickled."""

    __slots__ = ()

    def judge(
        self,
        observation: Observation | Object | Document,
        *,
        name: str | None = None,
        vector: str | None = None,
        ignore: Sequence[str] | None = None,
    ) -> JudgeResult:
        """`samewise.behavior.judge` with this profile."""
        return judge(self, observation, name=name, vector=vector, ignore=ignore)
