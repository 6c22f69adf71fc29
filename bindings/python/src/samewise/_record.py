"""Typed results: frozen dataclasses that are read from a reply's objects, and can be turned back into them."""

import dataclasses
import functools
import re
import types
import typing
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar

if TYPE_CHECKING:
    from typing_extensions import dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda base: base


Json: TypeAlias = Any
"""What `json.loads` gives: None, a bool, int, float or str, or a list or dict of those."""

R = TypeVar("R", bound="Record")
_Reader: TypeAlias = Callable[[Json], Any]


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(dataclasses.field,))
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclasses.dataclass(cls, frozen=True, kw_only=True, repr=False)


class Record(_Frozen):
    """The base of every result. Its fields are the reply's members in snake_case; an absent member reads as None."""

    extra: dict[str, Json] = dataclasses.field(default_factory=dict, hash=False)
    """The members that have no field, under the reply's own names."""

    # An instance holds only the members that are present. The others are read from the class, as defaults.
    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            if vars(self)[field.name] is field.default:
                del vars(self)[field.name]

    @staticmethod
    def _member(field: str) -> str:
        return _camel_case(field)

    def to_json(self) -> dict[str, Json]:
        """The object that the core sent, which is what the other hosts see."""
        members = {self._member(name): _to_json(value) for name, value in vars(self).items() if name != "extra"}
        return members | self.extra

    def __repr__(self) -> str:
        shown = [f"{name}={value!r}" for name, value in vars(self).items() if name != "extra" or value]
        return f"{type(self).__name__}({', '.join(shown)})"


def read(kind: type[R], members: Mapping[str, Json]) -> R:
    record: R = _record_reader(kind)(members)  # type: ignore[arg-type]  # A class is hashable.
    return record


def read_union(kinds: object, members: Mapping[str, Json]) -> Any:
    return _union_reader(typing.get_args(kinds))(members)


@functools.cache
def _record_reader(kind: Any) -> _Reader:
    hints = typing.get_type_hints(kind)
    fields = {kind._member(name): (name, _reader(hint)) for name, hint in hints.items() if name != "extra"}

    # A frozen dataclass's own __init__ would cost several times the JSON decoding.
    def read_record(members: Mapping[str, Json]) -> Record:
        record: Record = object.__new__(kind)
        values = record.__dict__
        extra = {}
        for member, value in members.items():
            if member in fields:
                name, read_value = fields[member]
                values[name] = value if read_value is None or value is None else read_value(value)
            else:
                extra[member] = value
        values["extra"] = extra
        return record

    return read_record


def _reader(hint: object) -> _Reader | None:
    """How to read a value of this type; None if it stays as JSON gave it."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is list:
        read_item = _reader(arguments[0])
        return read_item and (lambda items: list(map(read_item, items)))
    if origin is dict:
        read_value = _reader(arguments[1])
        return read_value and (lambda members: {key: read_value(value) for key, value in members.items()})
    if origin in (types.UnionType, typing.Union):
        options = tuple(each for each in arguments if each is not types.NoneType)
        if len(options) == 1:
            return _reader(options[0])
        return _union_reader(options) if any(map(_reader, options)) else None
    # Its reader is looked up late, since a type may contain itself.
    return (lambda members: _record_reader(hint)(members)) if _is_record(hint) else None


def _is_record(hint: object) -> bool:
    return isinstance(hint, type) and Record in hint.__mro__


@functools.cache
def _union_reader(options: tuple[object, ...]) -> _Reader:
    readers = [(_matcher(option), _reader(option)) for option in options]

    def read_option(value: Json) -> Json:
        read_value = next((read_value for matches, read_value in readers if matches(value)), None)
        return read_value(value) if read_value else value

    return read_option


def _matcher(hint: Any) -> Callable[[Json], bool]:
    """Tells an option of a union from the others: a Record by its required members and literals, else by its kind."""
    if not _is_record(hint):
        return lambda value: type(value) is typing.get_origin(hint)
    hints = typing.get_type_hints(hint)
    required = {
        hint._member(field.name): typing.get_origin(hints[field.name]) is Literal and typing.get_args(hints[field.name])
        for field in dataclasses.fields(hint)
        if field.default is field.default_factory  # Both are MISSING.
    }
    return lambda value: (
        isinstance(value, dict)
        and all(name in value and (not literals or value[name] in literals) for name, literals in required.items())
    )


def _to_json(value: object) -> Json:
    if isinstance(value, list):
        return [_to_json(item) for item in value]
    if isinstance(value, dict):
        return {key: _to_json(member) for key, member in value.items()}
    return value.to_json() if isinstance(value, Record) else value


@functools.cache
def _camel_case(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name.removesuffix("_"))
