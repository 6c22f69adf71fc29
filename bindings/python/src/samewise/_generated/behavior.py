# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `behavior.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, TypeAlias, TypedDict

from .._params import (
    Document,
    KeptProfile,
    Object,
    ProfileFiles,
    document_or,
    document_params,
    files_param,
    invoke,
    path_param,
)
from .._record import Json, Record
from .conform import CaseFault
from .shared import Diagnostic, RuleLevel, Verdict

__all__ = [
    "BundleHolders",
    "BundlePart",
    "CheckStatus",
    "DriveEnding",
    "DriveTurn",
    "JudgeResult",
    "JudgedCheck",
    "JudgedRule",
    "LocateResult",
    "NextRequest",
    "NoReply",
    "Observation",
    "Outcome",
    "Profile",
    "ProfileDiagnostic",
    "ProfileLintResult",
    "RecordedEvent",
    "RuleCount",
    "RuleStatus",
    "SplitResult",
    "drive",
    "judge",
    "lint",
    "locate",
    "split",
]


class ProfileDiagnostic(Diagnostic):
    """A finding about a profile."""

    id: str | None = None
    """The id or name that the finding is about."""
    rule: str | None = None
    """The behavioural rule that a vector contradicts."""

    @property
    def name(self) -> str | None:
        """The missing file, or the event's name."""
        return self.extra.get("name")

    @property
    def method(self) -> str | None:
        """The method that the finding is about."""
        return self.extra.get("method")

    @property
    def found(self) -> str | None:
        """A file with nearly the name of the missing one."""
        return self.extra.get("found")

    @property
    def usual(self) -> str | None:
        """The usual name of a file that `includes` calls otherwise."""
        return self.extra.get("usual")

    @property
    def check(self) -> str | None:
        """The check that a vector cannot pass."""
        return self.extra.get("check")

    @property
    def set(self) -> str | None:
        """The set of values, or of shared vectors."""
        return self.extra.get("set")

    @property
    def folder(self) -> str | None:
        """The folder that is named wrongly."""
        return self.extra.get("folder")

    @property
    def version(self) -> str | None:
        """The profile's version, or that of its format."""
        return self.extra.get("version")

    @property
    def kind(self) -> str | None:
        """The kind of rule or vector that is missing."""
        return self.extra.get("kind")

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
"""`warn`: an invariant of severity warning broke, or the profile leaves the matter open."""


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


class NextRequest(Record):
    """What to ask the adapter, and how far the run is."""

    request: str
    """A line of JSON."""
    state: str
    """For the next turn. It is good only for this profile and this release."""
    done: int
    """How many vectors and sequences are over, of `total`."""
    total: int
    shrinking: bool
    """Whether a failure is being made shorter."""


class RuleCount(Record):
    """In how many calls of a run a rule applied, and in how many of those it broke."""

    id: str
    exercised: int
    broken: int


class DriveEnding(Record):
    """What a run has come to."""

    judged: int
    """How many calls a rule or a vector spoke of."""
    uncovered: int
    """How many calls none did."""
    warnings: int
    """In how many a check warned."""
    complete: bool
    """False if the run was stopped, or given up."""
    rules: list[RuleCount]
    ticket: str
    """For `conform.report`, with the records of all turns."""


class NoReply(Record):
    """A line that is not the reply. The run stands where it stood."""

    stray: bool
    """Whether it is the reply to another request, so that the right one will hardly follow."""
    doubt: str
    """Why it is not the reply, if it looks like one."""


class DriveTurn(Record):
    """It has exactly one of `next`, `ending` and `no_reply`."""

    records: list[str]
    """The results that this turn completed, each as JSON."""
    next: NextRequest | None = None
    ending: DriveEnding | None = None
    no_reply: NoReply | None = None
    malformed: bool = False
    """The reply could not be read, so the adapter had better be started again."""


class SplitResult(Record):
    """What `split` returns."""

    whole: bool
    """Whether the recording is to be judged as it is: it is a single call, or cannot be read."""
    calls: list[str]
    """Otherwise its calls, each as JSON, so that no number is rounded."""


class BundlePart(Record):
    """A folder whose entries belong in a profile's `files`."""

    path: str
    """From the bundle's folder, unless it is the `shared` that was given."""
    prefix: str
    """What goes before an entry's path in `files`."""
    depth: int
    """How many levels of folders within it are listed too."""
    required: bool
    """Whether it is an error that there is no such folder."""


class BundleHolders(Record):
    """The folders `depth` levels below `path`, which starts at the file itself."""

    path: str
    depth: int


class LocateResult(Record):
    """What `locate` returns."""

    names: list[str]
    """The usual names of a bundle's seven files, with the manifest first."""
    folders: list[BundlePart]
    """What to read, if the path is a bundle's folder."""
    is_bundle: bool | None = None
    """Whether the `files` that were given make a bundle."""
    holders: BundleHolders | None = None
    """If the path is a file's: the folders that, if they are bundles, hold it or take it as a shared vector."""


def lint(
    files: Literal["token"] | ProfileFiles,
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
    files: Literal["token"] | ProfileFiles | Profile,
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


def drive(
    files: Literal["token"] | ProfileFiles | Profile,
    *,
    seed: int | None = None,
    sequences: int | None = None,
    state: str | None = None,
    reply: str | Object | None = None,
    fault: str | CaseFault | Object | None = None,
    log: str | None = None,
    stop: bool | None = None,
) -> DriveTurn:
    """One turn of driving a contract: takes the adapter's last answer, and gives the next request. Each host has a
    driver that is a loop around this.

    Args:
        seed: The same seed gives the same calls, on every host. Without one it is 1.
        sequences: How many sequences of calls to generate after the vectors. Without it, 200.
        state: That of the turn before.
        reply: The adapter's answer to that turn's request: the line that it wrote, or `{result}`, `{error}` or
            `{skip}`.
        fault: Why there is no answer.
        log: What the adapter printed meanwhile. It is kept if the adapter failed.
        stop: Ends the run now, with what is known.
    """
    sent = {
        "files": files_param(files),
        "seed": seed,
        "sequences": sequences,
        "state": state,
        "reply": reply,
        "fault": fault,
        "log": log,
        "stop": stop,
    }
    return invoke(DriveTurn, "behavior.drive", sent)


def split(recording: Document, *, name: str | None = None) -> SplitResult:
    """Cuts a recording that is one list, or a stream of YAML documents, into single calls.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
    """
    sent = {**document_params(recording, name)}
    return invoke(SplitResult, "behavior.split", sent)


def locate(path: str, *, shared: str | None = None, files: ProfileFiles | None = None) -> LocateResult:
    """Tells where the files of a bundle lie, from the absolute path of its folder or of one of them. It reads
    nothing.

    Args:
        shared: The folder that holds the shared vector sets, if it is not the usual one.
        files: Those of the folder's files that have one of the `names`, to learn whether it is a bundle.
    """
    sent = {"path": path, "shared": shared, "files": files_param(files)}
    return invoke(LocateResult, "behavior.locate", sent)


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

    def drive(
        self,
        *,
        seed: int | None = None,
        sequences: int | None = None,
        state: str | None = None,
        reply: str | Object | None = None,
        fault: str | CaseFault | Object | None = None,
        log: str | None = None,
        stop: bool | None = None,
    ) -> DriveTurn:
        """`samewise.behavior.drive` with this profile."""
        return drive(self, seed=seed, sequences=sequences, state=state, reply=reply, fault=fault, log=log, stop=stop)
