"""Writes any parameters as JSON, in the same bytes as the other hosts (docs/values.md)."""

import importlib
import json
import math
from collections.abc import Iterable, Set
from decimal import Decimal
from json.encoder import encode_basestring

from ._error import SamewiseError
from ._integers import format_integer
from ._limits import CHARACTERS_MAX, TOO_DEEP, TOO_LARGE, limit_exceeded
from ._values import check_size, is_model, simplify

_PLAIN_EXPONENTS = range(-6, 21)  # Where JavaScript writes a number without an exponent.


def write(value: object) -> str:
    check_size(value)
    try:
        return _Writer().write(value)
    except RecursionError:  # The caller had used most of the stack.
        raise limit_exceeded(TOO_DEEP) from None


def name_of(key: object) -> str | None:
    """The name that a mapping's key has in JSON, if it can have one."""
    simple = simplify(key)
    return simple if isinstance(simple, str) else _spell(simple)


class _Writer:
    def __init__(self) -> None:
        self._characters = 0
        self._path: list[str | int] = []
        self._ancestors: list[object] = []

    def write(self, given: object) -> str:
        value = simplify(given)
        scalar = _spell(value)
        if scalar is not None:
            return self._counted(scalar)
        if not isinstance(value, (dict, list, Set)):
            return self.write(self._converted_by_its_model(given))
        self._ancestors.append(given)
        text = self._object(value) if isinstance(value, dict) else self._list(value)
        self._ancestors.pop()
        return text

    def _list(self, items: Iterable[object]) -> str:
        texts = []
        self._path.append(0)
        for index, item in enumerate(items):
            self._path[-1] = index
            texts.append(self.write(item))
        self._path.pop()
        if isinstance(items, Set):
            texts.sort(key=_place_in_set)
        return f"[{','.join(texts)}]"

    def _object(self, members: dict[object, object]) -> str:
        texts = []
        for key, member in members.items():
            name = name_of(key)
            if name is None:
                raise self._refusal("key", key)
            self._path.append(name)
            texts.append(f"{self._counted(encode_basestring(name))}:{self.write(member)}")
            self._path.pop()
        return f"{{{','.join(texts)}}}"

    def _counted(self, text: str) -> str:
        self._characters += len(text)
        if self._characters > CHARACTERS_MAX:
            raise limit_exceeded(TOO_LARGE)
        return text

    def _converted_by_its_model(self, value: object) -> object:
        """Inside a pydantic model, a date or a URL has the JSON form that pydantic gives it."""
        if not any(map(is_model, self._ancestors)):
            raise self._refusal("value", value)
        try:
            return importlib.import_module("pydantic").TypeAdapter(type(value)).dump_python(value, mode="json")
        except Exception as cause:
            raise self._refusal("value", value) from cause

    def _refusal(self, role: str, culprit: object) -> SamewiseError:
        pointer = "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in self._path)
        message = f'JSON cannot hold the {role} of type {type(culprit).__name__} at "{pointer}". Convert it first'
        return SamewiseError("bad-request", message)


def _spell(value: object) -> str | None:
    """A scalar as JSON; None for anything else."""
    if isinstance(value, str):
        return encode_basestring(value)
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return format_integer(value)
    if isinstance(value, float):
        return _spell_float(value) if math.isfinite(value) else "null"
    if isinstance(value, Decimal):
        return str(value).lower() if value.is_finite() else "null"
    return None


def _spell_float(number: float) -> str:
    """As JavaScript does, which cannot tell 90.0 from 90."""
    text = float.__repr__(number) if number else "0"
    digits, _, exponent = text.partition("e")
    if not exponent:
        return text.removesuffix(".0")
    return format(Decimal(text), "f") if int(exponent) in _PLAIN_EXPONENTS else f"{digits}e{int(exponent):+}"


def _place_in_set(text: str) -> tuple[int, float, bytes]:
    """Numbers by size, then strings, then the rest by their JSON. The other hosts compare text as UTF-16."""
    if text[0] in "-0123456789":
        return 0, float(text), text.encode()
    rank, order = (1, json.loads(text)) if text[0] == '"' else (2, text)
    return rank, 0, order.encode("utf-16-be", "surrogatepass")
