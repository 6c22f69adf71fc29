"""Imports each capability on first use, since making all their result types would double a start."""

import importlib
import os
import threading

_MODULES = ("behavior", "chain", "conform", "core", "data", "intent")
_HOMES = {
    "ContractAdapter": "_driver",
    "DriveResult": "_driver",
    "drive_contract": "_driver",
    "read_profile": "_profile_folder",
}

_importing = threading.RLock()


def load(name: str) -> object:
    if name not in _MODULES and name not in _HOMES:
        raise AttributeError(f"module 'samewise' has no attribute {name!r}")
    with _importing:
        module = importlib.import_module(f"samewise.{_HOMES.get(name, name)}")
    return getattr(module, name) if name in _HOMES else module


def _renew_lock() -> None:
    global _importing
    _importing = threading.RLock()


if hasattr(os, "register_at_fork"):
    # A child would wait for ever for an import that another thread had begun.
    os.register_at_fork(
        before=lambda: _importing.acquire(), after_in_parent=lambda: _importing.release(), after_in_child=_renew_lock
    )
