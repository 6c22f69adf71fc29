"""Which JSON each Python value stands for, as docs/values.md lists it."""

import binascii
import dataclasses
import enum
import itertools
import os
from collections.abc import Collection, Mapping, MappingView, Sequence, Set
from typing import Any

from ._limits import DEPTH_MAX, TOO_DEEP, TOO_LARGE, VALUES_MAX, limit_exceeded
from ._record import Record

SCALARS = frozenset([str, int, float, bool, type(None)])


def simplify(value: object) -> object:
    """A value's outermost layer. Whatever stands for a container becomes a dict, a list or a `Set`."""
    if type(value) in SCALARS or type(value) is dict or type(value) is list:
        return value
    if isinstance(value, enum.Enum):
        return simplify(value.value)
    if isinstance(value, str | int | float):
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
    check_size(model)  # pydantic copies a shared list each time that it meets it, without a limit.
    # Its JSON mode would list a set in an order that changes from run to run, and refuse most bytes.
    return model.model_dump(by_alias=True)


def check_size(value: object) -> None:
    """Refuses a value that contains itself or holds too many others, in one visit to each container."""
    try:
        _count_below(value, 0, {})
    except RecursionError:  # The caller had used most of the stack.
        raise limit_exceeded(TOO_DEEP) from None


def _count_below(value: object, depth: int, counted: dict[int, tuple[object, int]]) -> int:
    """`counted` holds each container, so that its id is not given to another, and -1 until its count is known."""
    if id(value) in counted:
        count = counted[id(value)][1]
    else:
        children = _children(value)
        counted[id(value)] = value, -1
        count = len(children) if depth <= DEPTH_MAX else -1
        for child in children if count > 0 else ():
            if count > VALUES_MAX:
                raise limit_exceeded(TOO_LARGE)
            if type(child) not in SCALARS:
                count += _count_below(child, depth + 1, counted)
        counted[id(value)] = value, count
    if not 0 <= count <= VALUES_MAX:
        raise limit_exceeded(TOO_DEEP if count < 0 else TOO_LARGE)
    return count


def _children(value: Any) -> Collection[object]:
    if type(value) is not dict and type(value) is not list:
        if is_model(value):  # Only what it would write: an excluded field may well lead back to the model.
            fields = type(value).model_fields
            return [member for name, member in value if name not in fields or not fields[name].exclude]
        value = simplify(value)
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list | Set) else ()
