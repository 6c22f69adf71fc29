"""Moves bytes in and out of a wasm instance, as docs/abi.md describes."""

import functools
import hashlib
import itertools
import os
import threading
from collections.abc import Callable, Mapping

from ._exports import Exports, Function, Instantiate, TrapError
from ._runtime import compiled_core

_ABI = 1
_PARAMETER_COUNTS = {"inbox": 1, "call": 1, "callWith": 2, "keep": 2, "fault": 0}
_FIXED_INBOX_BYTES = 65_536
_MEMORY_BYTES_KEPT_MAX = 256 << 20
_LENGTH_BYTES = 4
_SLOTS_MAX = 8  # More would only wait for the GIL, which the rest of a call needs.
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
        self.key = _key_for(hashlib.sha256(request).digest())
        self.selectors: Mapping[str, list[str]] | None = None
        """A catalog's answer to chain.selectors, once it has been asked for."""


class Instance:
    def __init__(self, exports: Exports) -> None:
        self._exports = exports
        abi_export = exports.function("abi", 0)
        abi = abi_export(0, 0) if abi_export else None
        if abi != _ABI:
            found = "This wasm module is not Samewise's core" if abi is None else f"The core speaks ABI {abi}"
            raise RuntimeError(
                f"{found}, and this binding needs ABI {_ABI}. Reinstall, so that both come from one release."
            )
        self._view = memoryview(b"")
        functions = itertools.starmap(exports.function, _PARAMETER_COUNTS.items())
        self._inbox, self._call, self._call_with, self._keep, self._fault = filter(None, functions)
        self._fixed_inbox = self._run(self._inbox, 0)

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

    def _run(self, function: Function, length: int = 0, key: int = 0) -> int:
        address = function(length, key)
        # Memory that grew may have moved too, which leaves the old view dangling.
        if self._exports.memory_size() != len(self._view):
            self._view = self._exports.memory()
        return address

    def _write(self, request: bytes) -> int:
        """Returns the request's length."""
        length = min(len(request), _LENGTH_MAX)
        address = self._fixed_inbox if len(request) <= _FIXED_INBOX_BYTES else self._run(self._inbox, length)
        self._view[address : address + len(request)] = request
        return length

    def _reply_at(self, address: int) -> bytes:
        start = address + _LENGTH_BYTES
        length = int.from_bytes(self._view[address:start], "little")
        return bytes(self._view[start : start + length])


class Slot:
    """Room for one instance, which is made on the first call, and again after a mishap."""

    def __init__(self) -> None:
        self.idle: Instance | None = None
        # Reentrant, since a signal handler or a finalizer may call in the middle of a call. It finds no idle instance.
        self.lock = threading.RLock()


class Engine:
    """Lends each call an instance of its own. Calls take turns only when there are more of them than slots."""

    def __init__(self, compiled: Callable[[], Instantiate]) -> None:
        self._compiled = compiled
        self._compiling = threading.RLock()
        self.slots = [Slot() for _ in range(min(os.cpu_count() or 1, _SLOTS_MAX))]
        # By thread. It only guides the choice of a slot, so an interrupt may leave it wrong: the locks give safety.
        self._taken: dict[int, Slot] = {}

    def send(self, request: bytes, kept: KeptValue | None = None) -> bytes:
        thread, taken = threading.get_ident(), self._taken
        if thread in taken:  # A call within a call stays in its slot, since waiting for another could deadlock.
            return self._answer(taken[thread], request, kept)
        taken[thread] = slot = self._choose_slot() if taken else self.slots[0]
        try:
            return self._answer(slot, request, kept)
        finally:
            taken.pop(thread, None)

    def _choose_slot(self) -> Slot:
        """The first of the least busy, so that a light load stays where its catalogs are parsed."""
        return min(self.slots, key=list(self._taken.values()).count)

    def _answer(self, slot: Slot, request: bytes, kept: KeptValue | None) -> bytes:
        with slot.lock:
            instance, slot.idle = slot.idle, None  # It comes back only if all goes well.
            instance = instance or self._new_instance()
            try:
                reply = instance.answer(request, kept)
            except TrapError:
                return instance.explain_trap()
            if instance.memory_bytes <= _MEMORY_BYTES_KEPT_MAX:
                slot.idle = instance
            return reply

    def _new_instance(self) -> Instance:
        with self._compiling:
            instantiate = self._compiled()
        return Instance(instantiate())

    def pause(self) -> None:
        """Waits for the calls in progress, and lets no other start."""
        for slot in self.slots:
            slot.lock.acquire()

    def resume(self) -> None:
        for slot in self.slots:
            slot.lock.release()

    def resume_in_child(self) -> None:
        self._taken.clear()
        for slot in self.slots:
            slot.lock = threading.RLock()


ENGINE = Engine(compiled_core)

if hasattr(os, "register_at_fork"):
    # A child could never release the locks that wasmtime holds during a call.
    os.register_at_fork(before=ENGINE.pause, after_in_parent=ENGINE.resume, after_in_child=ENGINE.resume_in_child)
