"""Python's column of docs/values.md. The other hosts' tests use the same table."""

import array
import collections
import dataclasses
import datetime
import enum
import json
import math
import re
import types
from decimal import Decimal
from pathlib import PurePosixPath
from typing import Any

import pydantic
import pytest
from support import ROOT, echo, refusal

import samewise

TABLE = json.loads((ROOT / "test/hosts/values.json").read_text(encoding="utf-8"))


@dataclasses.dataclass(slots=True)
class Fields:
    b: int
    a: tuple[object, ...]


class Model(pydantic.BaseModel):
    first: int = pydantic.Field(alias="b")
    a: list[Any]
    hidden: int = pydantic.Field(default=0, exclude=True)


class Open(pydantic.BaseModel, extra="allow"):
    pass


Holder = pydantic.RootModel[Any]
Format = enum.Enum("Format", {"PORTABLE": "png"})
TextFormat = enum.Enum("TextFormat", {"PORTABLE": "png"}, type=str)


def doubled(leaf):
    for _ in range(40):
        leaf = [leaf, leaf]
    return leaf


def inside_itself(first):
    items = [first, *[1] * 200_000]
    items.append(items)
    return items


SET = {True, "ﬁ", "😀", None, "a b", "a", (1,), 10, 2, -1}

ACCEPTED = {
    "object": [
        {"b": 1, "a": [True, None]},
        types.MappingProxyType({"b": 1, "a": [True, None]}),
        Fields(1, (True, None)),
        Model(b=1, a=[True, None]),
    ],
    "object with other keys": [dict.fromkeys([2.0, 1e-7, None, False], 0)],
    "list": [
        (2, 10, 1),
        collections.deque([2, 10.0, Decimal(1)]),
        array.array("i", [2, 10, 1]),
        dict.fromkeys([2, 10, 1]).keys(),
        {"a": 2, "b": 10, "c": 1}.values(),
    ],
    "set": [SET, frozenset(SET), Holder(SET)],
    "bytes": [b"\1\2\xff", bytearray(b"\1\2\xff"), memoryview(b"\0\1\2\xff")[1:], Holder(b"\1\2\xff")],
    "enum": [Format.PORTABLE, TextFormat.PORTABLE, Holder(Format.PORTABLE), PurePosixPath("png")],
    "no number": [[math.nan, math.inf, Decimal("-Infinity")]],
    "long integer": [2**127 - 1, Decimal(2**127 - 1)],
    "lone surrogate": ["a\ud800"],
}

REFUSED = {
    "unfit value": [
        lambda value=value: {"a/b": [0, value]} for value in (object(), datetime.date.min, iter([1]), len, Fields, 1j)
    ],
    "unfit key": [lambda: {(1, 2): 3}],
    "doubled forty times": [
        lambda: doubled([]),
        lambda: doubled(1.0),
        lambda: Holder(doubled("x")),
        lambda: ["x" * 1_000_000] * 1000,
    ],
    "large and inside itself": [lambda: inside_itself(1), lambda: Holder(inside_itself(1))],
}


@pytest.mark.parametrize("name", TABLE["accepted"])
def test_a_value_arrives_as_the_table_says(name):
    for value in ACCEPTED[name]:
        assert json.dumps(echo(value), separators=(",", ":"), ensure_ascii=False) == TABLE["accepted"][name]


@pytest.mark.parametrize("name", TABLE["refused"])
def test_a_value_is_refused_as_the_table_says(name):
    code, message = TABLE["refused"][name]
    for make in REFUSED[name]:
        error = refusal(lambda make=make: echo(make()))
        assert error.code == code
        assert re.fullmatch(message, error.message)


@pytest.mark.parametrize(("number", "text"), [*((float(text), text) for text in TABLE["floats"]), (-0.0, "0")])
def test_a_float_has_one_spelling(number, text):
    assert samewise.conform.compare(number, "").mismatches[0].message.endswith(f" {text}")


def test_a_decimal_keeps_its_digits():
    for text in ("90.0", "1e-7", "1.50e+30"):
        assert samewise.conform.compare(Decimal(text), "").mismatches[0].message.endswith(f" {text}")


def test_a_model_writes_its_own_dates():
    assert echo(Open(day=datetime.date(2026, 1, 31))) == {"day": "2026-01-31"}
    assert 'object at "/params/steps/0/parameters/value/odd"' in refusal(lambda: echo(Open(odd=object()))).message


def test_check_and_tool_touch_only_the_parameters_that_select_an_output():
    selecting = TABLE["selecting"]
    operation = enum.Enum("Tool", {"ONLY": selecting["operation"]}).ONLY
    given = {"file": object(), "bytes": b"\xff", "text": "x" * (40 << 20), selecting["parameter"]: selecting["value"]}
    catalog = samewise.call("chain.catalog")["catalog"]
    for parameters in ({**given, "doubled": doubled([])}, Open(**given)):
        steps = (
            {"operation": "unknown", "parameters": parameters, "done": print},
            {"operation": operation, "parameters": parameters},
        )
        results = [
            samewise.chain.check(steps),
            samewise.chain.check(steps, catalog=catalog),
            samewise.catalog(catalog).check(steps),
            samewise.chain.tool(operation, parameters=parameters),
        ]
        assert {(each.output.format, each.output.certain) for each in results} == {(selecting["format"], True)}


@pytest.mark.parametrize(
    "step", [7, {}, {"operation": []}, {"operation": "a", "parameters": []}, {"operation": "a", "paramters": {}}]
)
def test_a_faulty_step_is_answered_as_if_it_had_been_sent_whole(step):
    [reply] = samewise.core.batch([{"method": "chain.check", "params": {"steps": [step]}}]).replies
    assert refusal(lambda: samewise.chain.check([step])).message == reply.error.message


@pytest.mark.parametrize("value", [TABLE["selecting"]["value"], ' é"\ud800', [TABLE["selecting"]["value"]], None, 1])
def test_a_sound_step_is_too(value):
    selecting = {"operation": TABLE["selecting"]["operation"], "parameters": {TABLE["selecting"]["parameter"]: value}}
    params = {"steps": [{"operation": 'é\\"\ud800'}, selecting], "sourceFormat": "PDF"}
    [reply] = samewise.core.batch([{"method": "chain.check", "params": params}]).replies
    assert samewise.call("chain.check", params) == reply.result
