"""Gets the core's machine code, from the cache or from wasmtime's compiler, and chooses the way to run it."""

import functools
import importlib.util
import os

from . import _cache, _wasmtime_direct
from ._exports import Instantiate
from ._wasm import WASM, WASM_SHA256
from ._wasmtime_library import open_library


@functools.cache
def compiled_core() -> Instantiate:
    key = f"samewise-{WASM_SHA256}-wasmtime-{_wasmtime_version()}"
    cached = _cache.load(key)
    if instantiate := cached and _load(cached):
        return instantiate
    from . import _wasmtime_public

    code = _wasmtime_public.compile_to_code(WASM)
    _cache.store(key, code)
    instantiate = _load(code) or _wasmtime_public.load(code)
    if not instantiate:
        raise RuntimeError("wasmtime refuses the code that it has just compiled. Reinstall it")
    return instantiate


def _load(code: bytes) -> Instantiate | None:
    if library := open_library(_wasmtime_folder()):
        return _wasmtime_direct.load(library, code)
    from . import _wasmtime_public

    return _wasmtime_public.load(code)


def _wasmtime_folder() -> str:
    spec = importlib.util.find_spec("wasmtime")
    if not spec:
        raise ModuleNotFoundError("samewise needs the package wasmtime. Install it with pip", name="wasmtime")
    return os.path.dirname(spec.origin or "")


def _wasmtime_version() -> str:
    # importlib.metadata would take longer than all the rest of a start. wasmtime itself refuses another version's code.
    beside = os.path.dirname(_wasmtime_folder())
    names = os.listdir(beside) if os.path.isdir(beside) else []
    records = [name for name in names if name.startswith("wasmtime-") and name.endswith(".dist-info")]
    return max(records, default="unknown").removeprefix("wasmtime-").removesuffix(".dist-info")
