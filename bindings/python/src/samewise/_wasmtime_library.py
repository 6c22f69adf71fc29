"""Opens the C library inside the wasmtime package, if that package declares it exactly as this one expects."""

import ctypes
import os
from typing import Any

_LIBRARY_NAMES = ("_libwasmtime.so", "_libwasmtime.dylib", "_wasmtime.dll")

# The result and then the parameters of each function that is used. A star marks a pointer.
_SIGNATURES = {
    "wasm_config_new": "wasm_config_t*",
    "wasm_engine_new_with_config": "wasm_engine_t* wasm_config_t*",
    "wasm_trap_delete": "None wasm_trap_t*",
    "wasmtime_config_memory_guard_size_set": "None wasm_config_t* c_uint64",
    "wasmtime_config_memory_reservation_for_growth_set": "None wasm_config_t* c_uint64",
    "wasmtime_config_memory_reservation_set": "None wasm_config_t* c_uint64",
    "wasmtime_config_parallel_compilation_set": "None wasm_config_t* c_bool",
    "wasmtime_config_signals_based_traps_set": "None wasm_config_t* c_bool",
    "wasmtime_error_delete": "None wasmtime_error_t*",
    "wasmtime_func_call_unchecked": (
        "wasmtime_error_t* wasmtime_context_t* wasmtime_func_t* wasmtime_val_raw_t* c_size_t wasm_trap_t**"
    ),
    "wasmtime_instance_export_get": (
        "c_bool wasmtime_context_t* wasmtime_instance_t* c_char* c_size_t wasmtime_extern_t*"
    ),
    "wasmtime_instance_new": (
        "wasmtime_error_t* wasmtime_context_t* wasmtime_module_t* wasmtime_extern_t* c_size_t wasmtime_instance_t* "
        "wasm_trap_t**"
    ),
    "wasmtime_memory_data": "c_uint8* wasmtime_context_t* wasmtime_memory_t*",
    "wasmtime_memory_data_size": "c_size_t wasmtime_context_t* wasmtime_memory_t*",
    "wasmtime_module_deserialize": "wasmtime_error_t* wasm_engine_t* c_uint8* c_size_t wasmtime_module_t**",
    "wasmtime_store_context": "wasmtime_context_t* wasmtime_store_t*",
    "wasmtime_store_delete": "None wasmtime_store_t*",
    "wasmtime_store_new": "wasmtime_store_t* wasm_engine_t* c_void_p CFUNCTYPE(None,c_void_p)",
}

# What is read from inside wasmtime's structures.
_LAYOUTS = (
    "wasmtime_extern_kind_t=c_uint8\n",
    'classwasmtime_extern(Structure):\n_fields_=[\n("kind",wasmtime_extern_kind_t),\n("of",wasmtime_extern_union_t),\n]',
    'classwasmtime_val_raw(Union):\n_fields_=[\n("i32",c_int32),\n("i64",c_int64),\n',
    "wasmtime_v128=c_uint8*16\n",
)


def open_library(package: str) -> Any:
    """The library, with its functions typed. None if anything in the folder `package` is not as expected."""
    try:
        with open(os.path.join(package, "_bindings.py"), encoding="utf-8") as file:
            declared = file.read().replace("ctypes.", "").replace(" ", "")
        paths = [os.path.join(package, folder, name) for folder in os.listdir(package) for name in _LIBRARY_NAMES]
        [path] = filter(os.path.isfile, paths)
        if not all(text in declared for text in (*_LAYOUTS, *map(_declaration, _SIGNATURES))):
            return None
        library = ctypes.CDLL(path)
        for name, signature in _SIGNATURES.items():
            function = getattr(library, name)
            function.restype, *parameters = map(_c_type, signature.split())
            function.argtypes = parameters
    except (OSError, ValueError, AttributeError):
        return None
    return library


def _declaration(name: str) -> str:
    """As wasmtime's bindings write it, less the spaces."""
    result, *parameters = ("POINTER(" * word.count("*") + word.replace("*", ")") for word in _SIGNATURES[name].split())
    return f"_{name}.restype={result}\n_{name}.argtypes=[{','.join(parameters)}]\n"


def _c_type(word: str) -> Any:
    return None if word == "None" else getattr(ctypes, word, ctypes.c_void_p)
