"""What the engine needs of a wasm instance, and the settings that it runs with."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

SETTINGS = {
    "parallel_compilation": False,  # Its threads would not survive a fork.
    # Bounds are checked in code. Signal handlers would clash with `faulthandler`, and Mach ports with fork; and the
    # 4 GiB of address space that they need is refused under `ulimit -v`.
    "signals_based_traps": False,
    "memory_guard_size": 0,
    "memory_reservation": 0,
    "memory_reservation_for_growth": 16 << 20,  # The room after a memory, which it fills before it has to move.
}

Function: TypeAlias = Callable[[int, int], int]
"""Takes a length and a key, and passes on as many of the two as the export has parameters."""


class TrapError(Exception):
    """The core trapped."""


class Exports(Protocol):
    """One instance. Its functions may be called only while this object lives."""

    def function(self, name: str, parameters: int) -> Function | None: ...

    def memory_size(self) -> int: ...

    def memory(self) -> memoryview:
        """Valid until the memory grows."""


Instantiate: TypeAlias = Callable[[], Exports]
