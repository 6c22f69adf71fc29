"""The core itself: its version and limits, batches of calls, and which kind of file a document is."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from ._caller import invoke
from ._document import Document, document_params
from ._error import CallError
from ._record import Json, Record

__all__ = [
    "BatchCall",
    "BatchReply",
    "BatchResult",
    "Detection",
    "FileKind",
    "Info",
    "Limits",
    "batch",
    "detect",
    "info",
]

FileKind: TypeAlias = Literal["pipeline", "intent", "behavior"]


class Limits(Record):
    """The most that one request may hold or take."""

    request_bytes: int
    nesting: int
    values: int
    diagnostics: int
    memory_bytes: int


class Info(Record):
    """What `info` returns."""

    version: str
    abi: int
    methods: list[str]
    limits: Limits


class _NamedCall(TypedDict):
    method: str


class BatchCall(_NamedCall, total=False):
    """A `method` and its `params`, as `samewise.call` takes them."""

    params: Mapping[str, object]


class BatchReply(Record):
    """Has either a result, as `samewise.call` returns it, or an error."""

    result: dict[str, Json] | None = None
    error: CallError | None = None


class BatchResult(Record):
    """What `batch` returns."""

    replies: list[BatchReply]


class Detection(Record):
    """What `detect` returns."""

    kind: FileKind | None


def info() -> Info:
    """The core's version, methods and limits."""
    return invoke(Info, "core.info", {})


def batch(calls: Sequence[BatchCall | Mapping[str, object]]) -> BatchResult:
    """Answers many calls in one crossing. A call that fails costs only its own reply."""
    return invoke(BatchResult, "core.batch", {"calls": calls})


def detect(document: Document, *, name: str | None = None) -> Detection:
    """Which kind of file this is, by its name and content."""
    return invoke(Detection, "core.detect", document_params(document, name))
