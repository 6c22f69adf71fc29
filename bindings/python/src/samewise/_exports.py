"""Calls the core's exports.

wasmtime's public way builds several type objects for each call, which costs more than a small request does, and Python
swallows a KeyboardInterrupt that arrives in their finalizers. So where wasmtime's private bindings declare its C
functions exactly as expected, they are called directly. Everywhere else the public way is taken.
"""

import ctypes
import functools
from collections.abc import Callable
from typing import Any

import wasmtime

_RAW_VALUE_BYTES = 16
_I32_MASK = 0xFFFF_FFFF


def bind(store: wasmtime.Store, function: object) -> Callable[[int, int], int]:
    """An export, as a function of a length and a key. It is given as many of the two as it takes."""
    assert isinstance(function, wasmtime.Func)
    count = len(function.type(store).params)
    try:
        return _bind_directly(store, function, count)
    except (AttributeError, TypeError):
        return lambda length, key: function(store, *(length, key)[:count])


def bind_size(store: wasmtime.Store, memory: wasmtime.Memory) -> Callable[[], int]:
    """A function that gives the memory's present size in bytes."""
    try:
        ffi = wasmtime._ffi
        arguments = [ctypes.POINTER(ffi.wasmtime_context_t), ctypes.POINTER(ffi.wasmtime_memory_t)]
        address = _c_function("wasmtime_memory_data_size", ctypes.c_size_t, arguments)
        size_of = ctypes.PYFUNCTYPE(ctypes.c_size_t)(address)  # It is too short to give up the GIL for.
        return functools.partial(size_of, *_checked(arguments, store._context(), ctypes.pointer(memory._memory)))
    except (AttributeError, TypeError):
        return functools.partial(memory.data_len, store)


def _bind_directly(store: wasmtime.Store, function: wasmtime.Func, count: int) -> Callable[[int, int], int]:
    ffi, pointer_to = wasmtime._ffi, ctypes.POINTER
    to_trap, to_error = wasmtime.Trap._from_ptr, wasmtime.WasmtimeError._from_ptr
    if ctypes.sizeof(ffi.wasmtime_val_raw_t) != _RAW_VALUE_BYTES:
        raise TypeError("A raw value has another layout")
    # Two raw values, whose low bytes hold the integers. The first is replaced by the result.
    words = (ctypes.c_int64 * 4)()
    trap = pointer_to(ffi.wasm_trap_t)()
    kinds = (ffi.wasmtime_context_t, ffi.wasmtime_func_t, ffi.wasmtime_val_raw_t)
    arguments = [*map(pointer_to, kinds), ctypes.c_size_t, pointer_to(pointer_to(ffi.wasm_trap_t))]
    result = pointer_to(ffi.wasmtime_error_t)
    address = _c_function("wasmtime_func_call_unchecked", result, arguments)
    values = ctypes.cast(words, pointer_to(ffi.wasmtime_val_raw_t))
    given = store._context(), ctypes.pointer(function._func), values, ctypes.c_size_t(count or 1), ctypes.pointer(trap)
    call = functools.partial(ctypes.CFUNCTYPE(ctypes.c_void_p)(address), *_checked(arguments, *given))

    def run(length: int, key: int) -> int:
        words[0], words[2] = length, key
        error = call()
        if error:
            raise to_error(ctypes.cast(error, result))
        if trap:
            raise to_trap(trap)  # The instance is dropped after this, so `trap` is never used again.
        return int(words[0] & _I32_MASK)

    return run


def _c_function(name: str, result: object, arguments: list[Any]) -> int:
    """The address of a C function, if it is declared with these types."""
    declared = getattr(wasmtime._bindings, f"_{name}")
    if declared.restype is not result or list(declared.argtypes) != arguments:
        raise TypeError(f"{name} has another signature")
    return ctypes.cast(declared, ctypes.c_void_p).value or 0


def _checked(kinds: list[Any], *arguments: object) -> tuple[object, ...]:
    """Arguments are checked here once, rather than by ctypes on each call."""
    if not all(map(isinstance, arguments, kinds)):
        raise TypeError("An argument has another type")
    return arguments
