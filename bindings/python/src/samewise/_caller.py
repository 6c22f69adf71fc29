"""Turns methods and parameters into requests, and replies into results or errors."""

from collections.abc import Mapping

from ._engine import ENGINE, KeptValue
from ._error import CallError, SamewiseError
from ._json import decode, encode
from ._record import Json, R, read


def call(method: str, params: Mapping[str, object] | None = None) -> dict[str, Json]:
    """Calls any method by name, and returns its result as plain JSON values."""
    return _result_of(ENGINE.send(encode({"method": method, "params": {} if params is None else params})))


def send(request: bytes | bytearray | memoryview) -> bytes:
    """Passes an envelope to the core and returns its reply, both untouched. Errors come as replies."""
    if not isinstance(request, bytes | bytearray | memoryview):
        raise TypeError(f"send takes bytes, not {type(request).__name__}. Encode the request as UTF-8")
    return ENGINE.send(bytes(request))


def invoke(kind: type[R], method: str, params: Mapping[str, object], kept: "Kept | None" = None) -> R:
    """Calls a method without the parameters that are None, and gives its result a type."""
    request = encode({"method": method, "params": {key: value for key, value in params.items() if value is not None}})
    return read(kind, _result_of(ENGINE.send(request, kept._value if kept else None)))


def _result_of(reply: bytes) -> dict[str, Json]:
    envelope: dict[str, dict[str, Json]] = decode(reply)
    if "error" in envelope:
        error = read(CallError, envelope["error"])
        raise SamewiseError(error.code, error.message, error.diagnostics or (), error.omitted)
    return envelope["result"]


class Kept:
    """A value that the core keeps parsed. It holds its own bytes, so it outlives eviction, traps and processes."""

    __slots__ = ("_value",)

    def __init__(self, what: str, params: Mapping[str, object]) -> None:
        self._value = KeptValue(encode({"method": what, "params": params}))
        _result_of(ENGINE.send(b'{"method":"core.info"}', self._value))  # Any call makes the core read it, or refuse.

    def __getstate__(self) -> bytes:
        return self._value.request

    def __setstate__(self, request: bytes) -> None:
        self._value = KeptValue(request)

    def __eq__(self, other: object) -> bool:
        return self._value.request == other._value.request if isinstance(other, Kept) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value.request)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self._value.request):,} bytes>"
