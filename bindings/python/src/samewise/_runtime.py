"""How the core is compiled for wasmtime."""

import contextlib
import functools
from pathlib import Path

import wasmtime

from . import _cache
from ._wasm import WASM, WASM_SHA256

_GROWTH_BYTES = 16 << 20  # The room after a memory, which it fills before it has to move.


def new_engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.parallel_compilation = False  # Its threads would not survive a fork.
    # Bounds are checked in code. Signal handlers would clash with `faulthandler`, and Mach ports with fork; and the
    # 4 GiB of address space that they need is refused under `ulimit -v`.
    config.signals_based_traps = False
    config.memory_guard_size = 0
    config.memory_reservation = 0
    config.memory_reservation_for_growth = _GROWTH_BYTES
    return wasmtime.Engine(config)


@functools.cache
def compiled_core() -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = new_engine()
    key = f"samewise-{WASM_SHA256}-wasmtime-{_wasmtime_version()}"
    if code := _cache.load(key):
        with contextlib.suppress(wasmtime.WasmtimeError):  # It was made for another processor, or other settings.
            return engine, wasmtime.Module.deserialize(engine, code)
    module = wasmtime.Module(engine, WASM)
    _cache.store(key, bytes(module.serialize()))
    return engine, module


def _wasmtime_version() -> str:
    # importlib.metadata would take longer than all the rest of a start. wasmtime itself refuses another version's code.
    records = Path(wasmtime.__file__).parents[1].glob("wasmtime-*.dist-info")
    return max((record.stem.removeprefix("wasmtime-") for record in records), default="unknown")
