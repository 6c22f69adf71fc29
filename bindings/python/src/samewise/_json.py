"""JSON through Python's own fast encoder and decoder, wherever they give what the other hosts give."""

import json
from typing import Any

from ._integers import parse_integer
from ._json_writer import write
from ._limits import CHARACTERS_MAX, DEPTH_MAX, VALUES_MAX
from ._record import Json

_LONG_INTEGER = 1 << 64

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
_decode = json.JSONDecoder().raw_decode


def encode(value: object) -> bytes:
    text = _encode(value) if _is_plain(value) else write(value)
    # A lone surrogate is left as its JSON escape, which the core reads as U+FFFD.
    return text.encode("utf-8", "backslashreplace")


def _is_plain(value: object) -> bool:
    """Whether `json` would end, and spell everything as docs/values.md says."""
    values = characters = 0
    level: list[Any] = [value]
    for _ in range(DEPTH_MAX):
        below: list[Any] = []
        for item in level:
            kind = type(item)
            if kind is str:
                characters += len(item)
            elif kind is dict:
                values += len(item)
                if values > VALUES_MAX:
                    return False
                below += item.values()
                try:
                    characters += len("".join(item))
                except TypeError:  # A key is not text.
                    return False
                if characters > CHARACTERS_MAX:
                    return False
            elif kind is list or kind is tuple:
                values += len(item)
                if values > VALUES_MAX:
                    return False
                below += item
            elif item is not None and kind is not bool and not _is_plain_number(item):
                return False
        if not below:
            return characters <= CHARACTERS_MAX
        level = below
    return False


def _is_plain_number(value: object) -> bool:
    if type(value) is int:
        return -_LONG_INTEGER < value < _LONG_INTEGER
    return type(value) is float and 1e-4 <= abs(value) < 1e16 and not value.is_integer()


def decode(reply: bytes) -> Json:
    text = reply.decode()
    try:
        return _decode(text)[0]
    except ValueError:  # The core writes valid JSON, so this is Python's limit on an integer's digits.
        return json.loads(text, parse_int=parse_integer)
