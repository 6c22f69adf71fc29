"""How the core is compiled for wasmtime, and how its functions are called."""

import contextlib
import functools
from collections.abc import Callable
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


# Left to itself, each call builds several type objects that have finalizers. That is most of its cost, and Python
# swallows a KeyboardInterrupt that arrives inside a finalizer. With these overrides, the types are built once.


class _Signature(wasmtime.FuncType):
    def __init__(self, found: wasmtime.FuncType) -> None:
        self._kept_params, self._kept_results = found.params, found.results
        super().__init__(self._kept_params, self._kept_results)

    @property
    def params(self) -> list[wasmtime.ValType]:
        return self._kept_params

    @property
    def results(self) -> list[wasmtime.ValType]:
        return self._kept_results


class _I32(wasmtime.Val):
    type = wasmtime.ValType.i32()


class _I64(wasmtime.Val):
    type = wasmtime.ValType.i64()


def i32(integer: int) -> wasmtime.Val:
    value = wasmtime.Val.i32(integer)
    value.__class__ = _I32
    return value


def i64(integer: int) -> wasmtime.Val:
    value = wasmtime.Val.i64(integer)
    value.__class__ = _I64
    return value


def bind(store: wasmtime.Store, function: object) -> Callable[..., int]:
    """An exported function, to be called with `i32` and `i64` values."""
    assert isinstance(function, wasmtime.Func)
    signature = _Signature(function.type(store))
    vars(function)["type"] = lambda store: signature
    return functools.partial(function, store)
