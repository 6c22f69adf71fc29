"""JSON as Python reads and writes it, with the edges at which all hosts agree."""

import json
import math
from collections.abc import Mapping, Sequence, Set
from decimal import Decimal

from ._error import SamewiseError
from ._integers import format_integer, parse_integer
from ._record import Json, Record

_DEPTH_MAX = 200  # Past the core's limit, which then answers for itself, and well within Python's stack.


def _plain(value: object) -> dict[object, object] | list[object]:
    """The dict or list that stands for another container."""
    if isinstance(value, Record):
        return {**value.to_json()}  # type: ignore[dict-item]
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence | Set) and not isinstance(value, bytes | bytearray | memoryview):
        # A set's own order changes from run to run.
        return sorted(value, key=repr) if isinstance(value, Set) else list(value)
    raise TypeError


_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain).encode
_decode = json.JSONDecoder().raw_decode
_decode_long_integers = json.JSONDecoder(parse_int=parse_integer).raw_decode


def encode(value: object) -> bytes:
    try:
        text = _encode(value)
    except (ValueError, TypeError, RecursionError):
        text = None  # NaN, a long integer, a Decimal, a cycle, great depth, or something that is no JSON.
    # A lone surrogate is left as its JSON escape, which the core reads as U+FFFD.
    return (text or _encode_slowly(value, ())).encode("utf-8", "backslashreplace")


def decode(reply: bytes) -> Json:
    text = reply.decode()
    try:
        return _decode(text)[0]
    except ValueError:  # The core writes valid JSON, so this is Python's limit on an integer's digits.
        return _decode_long_integers(text)[0]


def _encode_slowly(value: object, path: tuple[str, ...]) -> str:
    scalar = _encode_scalar(value)
    if scalar is not None:
        return scalar
    if len(path) > _DEPTH_MAX:
        raise SamewiseError("limit-exceeded", "The parameters are nested too deeply, or contain themselves")
    try:
        container = _plain(value)
    except TypeError:
        raise _refusal("value", value, path) from None
    parts = []
    if isinstance(container, list):
        for index, item in enumerate(container):
            parts.append(_encode_slowly(item, (*path, str(index))))
        return f"[{','.join(parts)}]"
    for key, member in container.items():
        name = key if isinstance(key, str) else _encode_scalar(key)
        if name is None:
            raise _refusal("key", key, path)
        parts.append(f"{_encode(name)}:{_encode_slowly(member, (*path, name))}")
    return f"{{{','.join(parts)}}}"


def _encode_scalar(value: object) -> str | None:
    if value is None or isinstance(value, str | bool):
        return _encode(value)
    if isinstance(value, int):
        return format_integer(value)
    if isinstance(value, float):
        return _encode(value) if math.isfinite(value) else "null"
    if isinstance(value, Decimal):
        return str(value) if value.is_finite() else "null"
    return None


def _refusal(role: str, culprit: object, path: tuple[str, ...]) -> SamewiseError:
    pointer = "".join("/" + step.replace("~", "~0").replace("/", "~1") for step in path)
    message = f'JSON cannot hold the {role} of type {type(culprit).__name__} at "{pointer}". Convert it first'
    return SamewiseError("bad-request", message)
