"""Loading, traps and memory."""

import functools
import gc
import json
import os
import random
import re
import shutil
import sys
import threading
import weakref
from pathlib import Path

import pytest
import wasmtime
from support import (
    EXAMPLES,
    EXHAUSTING_CALLS,
    LOCK,
    PIGGY_BANK,
    ROTATE,
    one_tool_catalog,
    output_of,
    produced_by,
    refusal,
)

import samewise
from samewise import _runtime, _wasmtime_public
from samewise._engine import ENGINE, Engine, Slot
from samewise._wasmtime_library import open_library

SOAK_CALLS = int(os.environ.get("SAMEWISE_SOAK_CALLS", "50000"))

# Replies with the count of its calls. It traps on an empty request, and grows past 256 MiB on one of two bytes.
COUNTER = r"""(module
  (memory (export "memory") 1)
  (data (i32.const 16) "\01\00\00\000")
  (data (i32.const 32) "\05\00\00\00fault")
  (func (export "abi") (result i32) (i32.const ABI))
  (func (export "inbox") (param i32) (result i32) (i32.const 64))
  (func (export "fault") (result i32) (i32.const 32))
  (func (export "keep") (export "callWith") (param i32 i64) (result i32) (unreachable))
  (func (export "call") (param $length i32) (result i32)
    (if (i32.eqz (local.get $length)) (then (unreachable)))
    (if (i32.eq (local.get $length) (i32.const 2)) (then (drop (memory.grow (i32.const 4096)))))
    (i32.store8 (i32.const 20) (i32.add (i32.load8_u (i32.const 20)) (i32.const 1)))
    (i32.const 16)))"""


@pytest.fixture(params=[_runtime._load, _wasmtime_public.load], ids=["direct", "public"])
def engine_on(request):
    return lambda text: Engine(lambda: request.param(_wasmtime_public.compile_to_code(text)))


def replies_of_counter(engine_on, *requests):
    engine = engine_on(COUNTER.replace("ABI", "1"))
    return [engine.send(request).decode() for request in requests]


def test_a_trap_gives_the_faults_reply_and_a_new_instance(engine_on):
    assert replies_of_counter(engine_on, b"a", b"a", b"", b"a") == ["1", "2", "fault", "1"]


def test_an_instance_that_grew_past_256_mib_is_dropped(engine_on):
    assert replies_of_counter(engine_on, b"a", b"aa", b"a") == ["1", "2", "1"]


@pytest.mark.parametrize(
    ("text", "found"),
    [(COUNTER.replace("ABI", "2"), "The core speaks ABI 2"), ("(module)", "This wasm module is not Samewise's core")],
    ids=["another ABI", "another module"],
)
def test_a_foreign_core_is_refused(engine_on, text, found):
    with pytest.raises(RuntimeError, match=f"^{found}, and this binding needs ABI 1. Reinstall"):
        engine_on(text).send(b"")


def test_exhausted_memory_costs_one_call_and_is_given_back_at_once():
    catalog = samewise.catalog(one_tool_catalog("KEPT"))
    before = samewise.chain.check([LOCK, ROTATE])
    store = weakref.ref(ENGINE.slots[0].idle._exports)
    gc.disable()
    try:
        error = refusal(lambda: samewise.core.batch(EXHAUSTING_CALLS))
        assert store() is None
    finally:
        gc.enable()
    assert error.code == "limit-exceeded"
    assert "512 MiB" in error.message
    assert samewise.chain.check([LOCK, ROTATE]) == before
    assert produced_by(catalog) == "KEPT"


@pytest.mark.skipif(sys.platform != "linux", reason="it needs RLIMIT_AS")
def test_a_trap_is_survived_beside_faulthandler_and_under_a_cap_on_address_space():
    program = """
        import faulthandler, json, resource, sys
        resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
        import samewise
        samewise.core.info()
        faulthandler.enable()
        try:
            samewise.core.batch(json.load(sys.stdin))
        except samewise.SamewiseError as error:
            print(error.code, samewise.data.parse("[1]").documents)
    """
    assert output_of(program, input=json.dumps(EXHAUSTING_CALLS)) == "limit-exceeded [[1]]\n"


def test_calls_of_mixed_sizes_grow_no_memory():
    catalogs = [samewise.catalog(one_tool_catalog(name)) for name in ("A", "B")]
    profile = samewise.profile(samewise.read_profile(PIGGY_BANK))
    observation = (EXAMPLES / "piggy-bank-cheating.jsonl").read_bytes().splitlines()[-1]
    small = [
        lambda: profile.judge(observation),
        lambda: samewise.chain.check([LOCK, ROTATE]),
        lambda: samewise.data.parse("a: [1, {b: c}]"),
        lambda: samewise.data.parse("[1,]", format="json"),
        lambda: samewise.send(b"no envelope"),
        lambda: samewise.intent.lint("# Title\n\n## Outcomes\n\n- One\n"),
        lambda: samewise.conform.compare({"a": 1}, {"a": 2}),
        *(lambda catalog=catalog: produced_by(catalog) for catalog in catalogs),
    ]
    texts = [json.dumps(["word"] * count) for count in (500, 5000, 20_000)]
    large = [lambda text=text: samewise.data.parse(text, format="json") for text in texts]
    answers = {work: work() for work in small + large}
    instance, size = ENGINE.slots[0].idle, ENGINE.slots[0].idle.memory_bytes
    for work in random.Random(1).choices(small + large, [300] * len(small) + [10, 3, 1], k=SOAK_CALLS):
        assert work() == answers[work]
    assert ENGINE.slots[0].idle is instance
    assert instance.memory_bytes == size


def test_calls_of_two_threads_run_at_once_on_an_instance_each(engine_on):
    engine = engine_on(COUNTER.replace("ABI", "1"))
    engine.slots = [Slot(), Slot()]
    engine.send(b"a")
    busy, replies = engine.slots[0].idle, []

    def answer_after_another_thread(*_):
        other = threading.Thread(target=lambda: replies.append(engine.send(b"a")))
        other.start()
        other.join(timeout=60)
        return b"first"

    busy.answer = answer_after_another_thread
    assert (engine.send(b"a"), replies) == (b"first", [b"1"])


def renamed(package):
    (package / "_bindings.py").unlink()


def retyped(package):
    bindings = package / "_bindings.py"
    bindings.write_text(re.sub(r"(_func_call_unchecked.argtypes = \[)", r"\1c_bool, ", bindings.read_text()))


def without_library(package):
    next(package.glob("*-*")).unlink()


@pytest.mark.parametrize("change", [None, renamed, retyped, without_library])
def test_wasmtimes_public_api_is_used_just_when_its_package_is_not_as_expected(tmp_path, monkeypatch, change):
    samewise.core.info()  # Fills the cache.
    for entry in Path(wasmtime.__file__).parent.iterdir():
        if entry.is_dir():
            (tmp_path / entry.name).symlink_to(entry)
        else:
            shutil.copy(entry, tmp_path)
    if change:
        change(tmp_path)
    monkeypatch.setattr(_runtime, "open_library", lambda _: open_library(tmp_path))
    engine = Engine(functools.cache(_runtime.compiled_core.__wrapped__))
    kept = samewise.catalog(one_tool_catalog("KEPT"))._value
    request = {"method": "chain.tool", "params": {"operation": "only", "growth": "x" * (24 << 20)}}
    assert json.loads(engine.send(json.dumps(request).encode(), kept))["result"]["output"]["format"] == "KEPT"
    assert isinstance(engine.slots[0].idle._exports, _wasmtime_public.PublicExports) == bool(change)
