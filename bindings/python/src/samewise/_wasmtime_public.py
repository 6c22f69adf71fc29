"""Runs the core through wasmtime's public Python API, which also compiles it."""

import functools

import wasmtime

from ._exports import SETTINGS, Function, Instantiate, TrapError


@functools.cache
def _engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    for name, value in SETTINGS.items():
        setattr(config, name, value)
    return wasmtime.Engine(config)


def compile_to_code(wasm: bytes | str) -> bytes:
    return bytes(wasmtime.Module(_engine(), wasm).serialize())


def load(code: bytes) -> Instantiate | None:
    """None if the code was made for another processor, or other settings."""
    try:
        return functools.partial(PublicExports, wasmtime.Module.deserialize(_engine(), code))
    except wasmtime.WasmtimeError:
        return None


class PublicExports:
    def __init__(self, module: wasmtime.Module) -> None:
        self._store = wasmtime.Store(_engine())
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)

    def function(self, name: str, parameters: int) -> Function | None:
        store, export = self._store, self._exports.get(name)
        if not isinstance(export, wasmtime.Func):
            return None

        def run(length: int, key: int) -> int:
            try:
                return int(export(store, *(length, key)[:parameters]))
            except wasmtime.Trap as trap:
                trap.__traceback__ = None  # It is part of a cycle, which would hold the memory until a collection.
            raise TrapError

        return run

    def memory_size(self) -> int:
        return self._memory().data_len(self._store)

    def memory(self) -> memoryview:
        return memoryview(self._memory().get_buffer_ptr(self._store)).cast("B")

    def _memory(self) -> wasmtime.Memory:
        memory = self._exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        return memory
