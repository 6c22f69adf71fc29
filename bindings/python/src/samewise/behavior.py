"""Are these rules sound, and did this call obey them?"""

import os
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from ._caller import Kept, invoke
from ._diagnostic import Diagnostic, Verdict
from ._document import Document, document_or, document_params, is_binary
from ._record import Json, Record

__all__ = [
    "CheckStatus",
    "JudgeResult",
    "JudgedCheck",
    "JudgedRule",
    "Observation",
    "Profile",
    "ProfileDiagnostic",
    "ProfileFiles",
    "ProfileLintResult",
    "RecordedEvent",
    "RuleStatus",
    "judge",
    "lint",
]

ProfileFiles: TypeAlias = Mapping[str, Document]
"""A profile's files by their paths in the bundle, such as `vectors/transfer/exact.yaml`. See `read_profile`."""

RuleStatus: TypeAlias = Literal["pass", "fail", "error", "unexercised"]
"""`error`: something could not be evaluated. `unexercised`: the rule, or every rule, did not apply."""

CheckStatus: TypeAlias = Literal["pass", "fail", "warn", "error"]
"""`warn` is a broken invariant of severity warning."""


class _Topics(TypedDict):
    topics: Sequence[Json]
    """All of them. The first is the event's name."""


class RecordedEvent(_Topics, total=False):
    """One event that a call emitted."""

    data: Json
    """One value, a list in the order of the declared fields, or a dict by their names."""


class _Aftermath(TypedDict):
    after: Mapping[str, Json]
    outcome: Literal["success", "failure"]
    events: Sequence[RecordedEvent]
    """In the order in which they were emitted."""


class Observation(_Aftermath, total=False):
    """One recorded call. `method`, `inputs` and `before` are required too, unless a named vector supplies them."""

    method: str
    """The method's id or name."""
    inputs: Mapping[str, Json]
    """The arguments by name. Text serves as an address."""
    before: Mapping[str, Json]
    """What each read method answered, by its name and then by each argument: `{"balance": {"alice": 750}}`."""
    signers: Sequence[str]
    """Who authorized the call. Without it, signing is not judged."""
    ledger: int | str
    """The ledger's sequence number."""
    expiries: Mapping[str, Mapping[str, int | str | None]]
    """The last ledger of each allowance, by owner and then spender."""
    returns: Json
    failure: str
    """Why the call was refused: an id from failures.yaml."""


class ProfileDiagnostic(Diagnostic):
    """A finding about a profile."""

    id: str | None = None
    """The id or name that the finding is about."""
    rule: str | None = None
    """The behavioural rule that a vector contradicts."""


class ProfileLintResult(Verdict):
    """What `lint` returns."""

    diagnostics: list[ProfileDiagnostic]


class JudgedRule(Record):
    """How one rule fared."""

    id: str
    status: RuleStatus


class JudgedCheck(Record):
    """One thing that was demanded of the call."""

    id: str
    """Such as `behavior/transfer-moves-exact-amount/postcondition/1`."""
    status: CheckStatus
    message: str
    rule: str | None = None
    """The id of the rule that it belongs to; the first, if several rules demand it."""
    expected: str | None = None
    """With `observed`, what was demanded and what was seen, in words, where a check does not hold."""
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


def lint(files: ProfileFiles, *, folder: str | os.PathLike[str] | None = None) -> ProfileLintResult:
    """Checks a lone behavior.yaml, or a whole bundle with its vectors and any shared sets.

    `folder` is the path of the bundle's folder, or just its name. That of a released bundle must be its version.
    """
    path = os.path.abspath(folder).replace(os.sep, "/") if isinstance(folder, os.PathLike) else folder
    return invoke(ProfileLintResult, "behavior.lint", {"folder": path, "files": _files_param(files)})


def judge(
    files: "ProfileFiles | Profile",
    observation: Observation | Mapping[str, object] | Document,
    *,
    vector: str | None = None,
    ignore: Sequence[str] | None = None,
    name: str | None = None,
) -> JudgeResult:
    """Judges one call, given as a value or as a JSON or YAML document. `samewise.profile(files)` reads the files once.

    `vector` is the id of a vector, which supplies what the observation leaves out and adds its own expectations.
    `ignore` lists the ids of rules to judge without.
    """
    params = {"vector": vector, "ignore": ignore, **document_or("observation", observation, name)}
    if isinstance(files, Profile):
        return invoke(JudgeResult, "behavior.judge", params, files)
    return invoke(JudgeResult, "behavior.judge", {"files": _files_param(files), **params})


class Profile(Kept):
    """A profile that has been read once. It is immutable, can be pickled, and needs no closing."""

    __slots__ = ()

    def __init__(self, files: ProfileFiles) -> None:
        super().__init__("profile", {"files": _files_param(files)})

    def judge(
        self,
        observation: Observation | Mapping[str, object] | Document,
        *,
        vector: str | None = None,
        ignore: Sequence[str] | None = None,
        name: str | None = None,
    ) -> JudgeResult:
        """`samewise.behavior.judge` with this profile."""
        return judge(self, observation, vector=vector, ignore=ignore, name=name)


def _files_param(files: object) -> object:
    if isinstance(files, os.PathLike):
        raise TypeError("Give the profile's files, not its folder: samewise.read_profile(folder) reads them")
    if not isinstance(files, Mapping):
        return files  # For the core to refuse.
    return {
        path: {"base64": document_params(file)["base64"]} if is_binary(file) else file for path, file in files.items()
    }
