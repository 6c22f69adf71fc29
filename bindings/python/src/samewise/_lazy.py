"""Imports a capability's module when it is first used, since making all their result types would double a start."""

import importlib
import os
import threading
from types import ModuleType

MODULES = ("behavior", "chain", "conform", "core", "data", "intent")

_importing = threading.RLock()


def load(name: str) -> ModuleType:
    if name not in MODULES:
        raise AttributeError(f"module 'samewise' has no attribute {name!r}")
    with _importing:
        return importlib.import_module(f"samewise.{name}")


def _renew_lock() -> None:
    global _importing
    _importing = threading.RLock()


if hasattr(os, "register_at_fork"):
    # A child would wait for ever for an import that another thread had begun.
    os.register_at_fork(
        before=lambda: _importing.acquire(), after_in_parent=lambda: _importing.release(), after_in_child=_renew_lock
    )
