"""Moves bytes in and out of a wasm instance, as docs/abi.md describes."""

import functools
import hashlib
import itertools
import os
import threading
from collections.abc import Callable

import wasmtime

from ._runtime import bind, compiled_core, i32, i64

_ABI = 1
_FIXED_INBOX_BYTES = 65_536
_MEMORY_BYTES_KEPT_MAX = 256 << 20
_LENGTH_BYTES = 4
_LENGTH_MAX = 2**31 - 1  # The most that `inbox` can be asked for. It refuses far less.

_keys = itertools.count(1)


@functools.lru_cache(maxsize=256)
def _key_for(_digest: bytes) -> int:
    """Equal values share a key, so that a worker which unpickles one for each task parses it only once."""
    return next(_keys)


class KeptValue:
    """A catalog or profile: the request that makes the core keep it, and the key under which it does."""

    def __init__(self, request: bytes) -> None:
        self.request = request
        self.key = i64(_key_for(hashlib.sha256(request).digest()))


class Instance:
    def __init__(self, engine: wasmtime.Engine, module: wasmtime.Module) -> None:
        self._store = store = wasmtime.Store(engine)
        exports = wasmtime.Instance(store, module, []).exports(store)
        abi = bind(store, exports["abi"])() if "abi" in exports else None
        if abi != _ABI:
            found = "This wasm module is not Samewise's core" if abi is None else f"The core speaks ABI {abi}"
            raise RuntimeError(
                f"{found}, and this binding needs ABI {_ABI}. Reinstall, so that both come from one release."
            )
        memory = exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        self._memory = memory
        self._view = memoryview(b"")
        self._inbox, self._call, self._call_with, self._keep, self._fault = (
            bind(store, exports[name]) for name in ("inbox", "call", "callWith", "keep", "fault")
        )
        self._fixed_inbox = self._run(self._inbox, i32(0))

    @property
    def memory_bytes(self) -> int:
        return len(self._view)

    def answer(self, request: bytes, kept: KeptValue | None) -> bytes:
        if kept is None:
            return self._reply_at(self._run(self._call, self._write(request)))
        address = self._run(self._call_with, self._write(request), kept.key)
        if address:
            return self._reply_at(address)
        refusal = self._reply_at(self._run(self._keep, self._write(kept.request), kept.key))
        address = self._run(self._call_with, self._write(request), kept.key)
        return self._reply_at(address) if address else refusal

    def explain_trap(self) -> bytes:
        return self._reply_at(self._run(self._fault))

    def _run(self, function: Callable[..., int], *arguments: wasmtime.Val) -> int:
        address = function(*arguments)
        # Memory that grew may have moved too, which leaves the old view dangling.
        if self._memory.data_len(self._store) != len(self._view):
            self._view = memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")
        return address

    def _write(self, request: bytes) -> wasmtime.Val:
        """Returns the request's length."""
        length = i32(min(len(request), _LENGTH_MAX))
        address = self._fixed_inbox if len(request) <= _FIXED_INBOX_BYTES else self._run(self._inbox, length)
        self._view[address : address + len(request)] = request
        return length

    def _reply_at(self, address: int) -> bytes:
        start = address + _LENGTH_BYTES
        length = int.from_bytes(self._view[address:start], "little")
        return bytes(self._view[start : start + length])


class Engine:
    """One instance, which threads take in turns. It is made on the first call, and again after a mishap."""

    def __init__(self, compiled: Callable[[], tuple[wasmtime.Engine, wasmtime.Module]]) -> None:
        self._compiled = compiled
        self.idle: Instance | None = None
        # Reentrant, since a signal handler or a finalizer may call in the middle of a call. It finds no idle instance.
        self.lock = threading.RLock()

    def send(self, request: bytes, kept: KeptValue | None = None) -> bytes:
        with self.lock:
            return self._answer(request, kept)

    def _answer(self, request: bytes, kept: KeptValue | None) -> bytes:
        instance, self.idle = self.idle, None  # It comes back only if all goes well.
        instance = instance or Instance(*self._compiled())
        try:
            reply = instance.answer(request, kept)
        except wasmtime.Trap as trap:
            trap.__traceback__ = None  # It is part of a cycle, which would hold the memory until a collection.
            return instance.explain_trap()
        if instance.memory_bytes <= _MEMORY_BYTES_KEPT_MAX:
            self.idle = instance
        return reply


ENGINE = Engine(compiled_core)

if hasattr(os, "register_at_fork"):
    # A fork waits for the call in progress: a child could never release the locks that wasmtime holds during one.
    os.register_at_fork(
        before=lambda: ENGINE.lock.acquire(),
        after_in_parent=lambda: ENGINE.lock.release(),
        after_in_child=lambda: setattr(ENGINE, "lock", threading.RLock()),
    )
