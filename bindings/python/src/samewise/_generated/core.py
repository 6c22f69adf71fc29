# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `core.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from .._params import Document, Object, document_params, invoke
from .._record import Json, Record
from .shared import CallError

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


class _BatchCallRequired(TypedDict):
    method: str


class BatchCall(_BatchCallRequired, total=False):
    """A method and its parameters, as `call` takes them."""

    params: Mapping[str, Json]


class BatchReply(Record):
    """The answer to one call of a batch: a result, or an error."""

    result: dict[str, Json] | None = None
    error: CallError | None = None


class BatchResult(Record):
    """What `batch` returns."""

    replies: list[BatchReply]
    """One for each call, in order."""


FileKind: TypeAlias = Literal["pipeline", "intent", "behavior"]
"""The kinds of file that Samewise checks."""


class Detection(Record):
    """What `detect` returns."""

    kind: FileKind | None
    """Null for any other file."""


def info() -> Info:
    """The core's version, methods and limits."""
    sent: dict[str, object] = {}
    return invoke(Info, "core.info", sent)


def batch(calls: Sequence[BatchCall | Object]) -> BatchResult:
    """Answers many calls in one crossing. A call that fails costs only its own reply."""
    sent = {"calls": calls}
    return invoke(BatchResult, "core.batch", sent)


def detect(document: Document, *, name: str | None = None) -> Detection:
    """Which kind of file this is, by its name and content.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
    """
    sent = {**document_params(document, name)}
    return invoke(Detection, "core.detect", sent)
