"""Runs compiled code through wasmtime's C API.

Importing wasmtime's Python API is a third of a start. Each call through it builds several type objects, which costs
more than a small request does, and Python swallows a KeyboardInterrupt that arrives in their finalizers.
"""

import ctypes
import functools
import weakref
from typing import Any

from ._exports import SETTINGS, Function, Instantiate, TrapError

_HANDLE = ctypes.c_uint64 * 32  # Room for an instance or an export, which take a few words each.
_UNION_OFFSET = 8  # Of the function or memory in an export, after its kind.
_I32_MASK = 0xFFFF_FFFF


@functools.cache
def _engine(library: Any) -> Any:
    config = library.wasm_config_new()
    for name, value in SETTINGS.items():
        getattr(library, f"wasmtime_config_{name}_set")(config, value)
    return library.wasm_engine_new_with_config(config)


def load(library: Any, code: bytes) -> Instantiate | None:
    """None if the code was made for another processor, or other settings."""
    module = ctypes.c_void_p()
    if error := library.wasmtime_module_deserialize(_engine(library), code, len(code), ctypes.byref(module)):
        library.wasmtime_error_delete(error)
        return None
    return functools.partial(DirectExports, library, module)


class DirectExports:
    def __init__(self, library: Any, module: ctypes.c_void_p) -> None:
        self._library = library
        store = library.wasmtime_store_new(_engine(library), None, None)
        # Not at exit, when another thread may still be in a call.
        weakref.finalize(self, library.wasmtime_store_delete, store).atexit = False
        self._context = ctypes.c_void_p(library.wasmtime_store_context(store))
        self._instance, trap = _HANDLE(), ctypes.c_void_p()
        error = library.wasmtime_instance_new(self._context, module, None, 0, self._instance, ctypes.byref(trap))
        if error or trap:
            _delete_failure(library, error, trap)
            raise MemoryError("There is no room for an instance of Samewise's core")
        self._memory = self._export("memory")
        # It is too short to give up the GIL for.
        size_of = ctypes.PYFUNCTYPE(ctypes.c_size_t)(("wasmtime_memory_data_size", library))
        self._size = functools.partial(size_of, self._context, self._memory)

    def function(self, name: str, parameters: int) -> Function | None:
        library, export = self._library, self._export(name)
        if export is None:
            return None
        # Two raw values of 16 bytes, which start with their integers. The first is replaced by the result.
        words, trap = (ctypes.c_int64 * 4)(), ctypes.c_void_p()
        # Without declared parameters, ctypes has nothing to convert on each call.
        untyped = ctypes.CFUNCTYPE(ctypes.c_void_p)(("wasmtime_func_call_unchecked", library))
        count = ctypes.c_size_t(max(parameters, 1))
        call = functools.partial(untyped, self._context, export, words, count, ctypes.byref(trap))

        def run(length: int, key: int) -> int:
            words[0], words[2] = length, key
            error = call()
            if error or trap:
                _delete_failure(library, error, trap)
                raise TrapError
            return int(words[0] & _I32_MASK)

        return run

    def memory_size(self) -> int:
        return int(self._size())

    def memory(self) -> memoryview:
        address = self._library.wasmtime_memory_data(self._context, self._memory)
        return memoryview((ctypes.c_uint8 * self.memory_size()).from_address(address)).cast("B")

    def _export(self, name: str) -> object:
        export = _HANDLE()
        found = self._library.wasmtime_instance_export_get(
            self._context, self._instance, name.encode(), len(name), export
        )
        return ctypes.byref(export, _UNION_OFFSET) if found else None


def _delete_failure(library: Any, error: int | None, trap: ctypes.c_void_p) -> None:
    address, trap.value = trap.value, None
    if address:
        library.wasm_trap_delete(address)
    if error:
        library.wasmtime_error_delete(error)
