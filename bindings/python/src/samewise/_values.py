"""Which JSON each Python value stands for, as docs/values.md lists it."""

import binascii
import dataclasses
import enum
import itertools
import os
from collections.abc import Mapping, MappingView, Sequence
from typing import Any

from ._limits import TOO_DEEP, TOO_LARGE, VALUES_MAX, limit_exceeded
from ._record import Record


def simplify(value: object) -> object:
    """A value's outermost layer. Whatever stands for a container becomes a dict, a list or a `Set`."""
    if isinstance(value, enum.Enum):
        return simplify(value.value)
    if value is None or isinstance(value, str | int | float) or type(value) in (dict, list):
        return value
    if isinstance(value, bytes | bytearray | memoryview):
        return binascii.b2a_base64(bytes(value), newline=False).decode()
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Record):
        return value.to_json()
    if is_model(value):
        return simplify(_dump(value))
    if isinstance(value, Mapping):
        return dict(value.items())
    if isinstance(value, Sequence | MappingView):  # A dict's keys are a Set too, but have an order.
        return _items(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return value


def is_model(value: object) -> bool:
    """Whether it is a pydantic model."""
    return hasattr(type(value), "__pydantic_serializer__") and hasattr(type(value), "model_dump")


def _items(sequence: Any) -> list[object]:
    return list(itertools.islice(sequence, VALUES_MAX + 1))  # A range may be longer than any list.


def _dump(model: Any) -> object:
    # pydantic copies a shared list each time that it meets it, without a limit.
    if _count_values(model, {}) > VALUES_MAX:
        raise limit_exceeded(TOO_LARGE)
    # Its JSON mode would list a set in an order that changes from run to run, and refuse most bytes.
    return model.model_dump(by_alias=True)


def _count_values(value: Any, counted: dict[int, int | None]) -> int:
    if is_model(value):
        children = [*vars(value).values(), value.model_extra]
    elif isinstance(value, dict | list | tuple):
        children = value.values() if isinstance(value, dict) else value  # type: ignore[assignment]
    else:
        return 1
    if id(value) not in counted:
        counted[id(value)] = None
        counted[id(value)] = 1 + sum(_count_values(child, counted) for child in children)
    count = counted[id(value)]
    if count is None:
        raise limit_exceeded(TOO_DEEP)
    return count
