"""Turns methods and parameters into requests, and replies into results or errors."""

import functools
from collections.abc import Mapping

from . import _selectors
from ._engine import ENGINE, KeptValue
from ._error import SamewiseError
from ._generated.shared import CallError
from ._json import decode, encode
from ._record import Json, read
from ._usual_check import write_usual_check


def call(method: str, params: Mapping[str, object] | None = None) -> dict[str, Json]:
    """Calls any method by name, and returns its result as plain JSON values."""
    return _ask(method, {} if params is None else params, None)


def send(request: bytes | bytearray | memoryview) -> bytes:
    """Passes an envelope to the core and returns its reply, both untouched. Errors come as replies."""
    if not isinstance(request, bytes | bytearray | memoryview):
        raise TypeError(f"send takes bytes, not {type(request).__name__}. Encode the request as UTF-8")
    return ENGINE.send(bytes(request))


def call_with(kept: "Kept | None", method: str, params: Mapping[str, object]) -> dict[str, Json]:
    return _ask(method, params, kept._value if kept else None)


def _ask(method: str, params: Mapping[str, object], kept: KeptValue | None) -> dict[str, Json]:
    is_slimmed = method in _selectors.METHODS and isinstance(params, (dict, Mapping))
    selectors = _selectors_of(params.get("catalog"), kept) if is_slimmed else None
    request = write_usual_check(params, selectors) if selectors is not None and method == "chain.check" else None
    if request is None:
        sent = params if selectors is None else _selectors.slim(method, params, selectors)
        request = encode({"method": method, "params": sent})
    return _result_of(ENGINE.send(request, kept))


def _selectors_of(catalog: object, kept: KeptValue | None) -> _selectors.Selectors | None:
    if catalog is not None:
        try:
            return _ask_selectors(catalog, None)
        except SamewiseError:
            return None  # The call itself will be refused, in its own words.
    if kept is None:
        return _built_in_selectors()
    if kept.selectors is None:
        kept.selectors = _ask_selectors(None, kept)
    return kept.selectors


@functools.cache
def _built_in_selectors() -> _selectors.Selectors:
    return _ask_selectors(None, None)


def _ask_selectors(catalog: object, kept: KeptValue | None) -> _selectors.Selectors:
    selectors: _selectors.Selectors = _ask("chain.selectors", {"catalog": catalog}, kept)["selectors"]
    return selectors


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
