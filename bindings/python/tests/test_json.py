"""The edges at which all hosts agree."""

import collections
import datetime
import enum
import math
import random
import sys
import types
from decimal import Decimal

import pytest
from support import echo, refusal

import samewise
from samewise._integers import format_integer, parse_integer


class Level(enum.IntEnum):
    HIGH = 3


def nested(depth):
    value = []
    for _ in range(depth - 1):
        value = [value]
    return value


PLAIN = {"text": 'é😀\0\n"\\\u2028', "list": [None, True, False, 0, -1.5, 1e300, {}], "": 2**64}


@pytest.mark.parametrize(
    ("sent", "received"),
    [
        (PLAIN, PLAIN),
        ("a\ud800b\udfff", "a\ufffdb\ufffd"),
        ("\\\ud800", "\\\ufffd"),
        ({"\udc80": 1}, {"\ufffd": 1}),
        ([math.nan, math.inf, -math.inf, Decimal("NaN")], [None] * 4),
        (Decimal("1.50"), 1.5),
        (Level.HIGH, 3),
        ((1, range(2), collections.deque([2])), [1, [0, 1], [2]]),
        ({"b", "c", "a"}, ["a", "b", "c"]),
        (types.MappingProxyType({"a": 1}), {"a": 1}),
        ({1: 0, 2.5: 0, None: 0, False: 0}, {"1": 0, "2.5": 0, "null": 0, "false": 0}),
        (samewise.chain.PlannedStep(operation="a"), {"operation": "a"}),
    ],
    ids=ascii,
)
def test_a_value_arrives_alike_by_the_fast_encoder_and_the_slow(sent, received):
    assert echo(sent) == received
    assert echo([sent, math.nan]) == [received, None]


@pytest.mark.parametrize("digits", [16, 600, 601, 4300, 4301, 100_000])
def test_an_integer_of_any_size_goes_both_ways(digits):
    integer = (10**digits - 1) // 9 * 7
    assert echo([integer, -integer]) == [integer, -integer]
    assert samewise.data.parse("7" * digits, format="json").documents == [integer]


@pytest.mark.skipif(not hasattr(sys, "set_int_max_str_digits"), reason="this Python has no limit on digits")
def test_long_integers_are_converted_exactly_under_the_lowest_limit():
    randomly = random.Random(1)
    integers = [randomly.getrandbits(randomly.randrange(1, 14_000)) * randomly.choice([1, -1]) for _ in range(200)]
    integers += [10**4000, -(2**8000)]
    texts = [str(integer) for integer in integers]
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(640)
    try:
        assert [format_integer(integer) for integer in integers] == texts
        assert [parse_integer(text) for text in texts] == integers
    finally:
        sys.set_int_max_str_digits(limit)


def test_nesting_is_limited_by_the_core():
    assert samewise.call("core.info", {"deep": nested(126)})["abi"] == 1
    assert refusal(lambda: samewise.call("core.info", {"deep": nested(127)})).code == "limit-exceeded"


@pytest.mark.parametrize("depth", [190, 300, 2000, 200_000])
def test_absurd_depth_is_past_the_limit(depth):
    assert refusal(lambda: echo(nested(depth))).code == "limit-exceeded"
    assert refusal(lambda: echo([math.nan, nested(depth)])).code == "limit-exceeded"


def test_a_cycle_is_named():
    cycle = {}
    cycle["both"] = [cycle, cycle]
    error = refusal(lambda: echo(cycle))
    assert (error.code, str(error)) == ("limit-exceeded", "The parameters are nested too deeply, or contain themselves")


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ([0, datetime.date(2026, 1, 31)], 'the value of type date at "/params/a~1b/1"'),
        ({(1, 2): 3}, 'the key of type tuple at "/params/a~1b"'),
    ],
)
def test_what_is_no_json_is_refused_with_its_place(value, words):
    error = refusal(lambda: samewise.call("core.info", {"a/b": value}))
    assert (error.code, str(error)) == ("bad-request", f"JSON cannot hold {words}. Convert it first")
