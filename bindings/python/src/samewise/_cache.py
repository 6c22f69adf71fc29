"""Keeps compiled cores on disk. Any trouble with the disk costs a compilation, and nothing more.

An entry is machine code that will be run unchecked, so it is trusted only if nobody else could have written it.
"""

import contextlib
import hashlib
import os
import stat
import sys
from pathlib import Path

_SUFFIX = ".cwasm"
_ENTRIES_MAX = 8  # Enough for the environments that one user has at a time.
_DIGEST_BYTES = hashlib.sha256().digest_size


def load(key: str) -> bytes | None:
    """What was stored under `key`, if it is whole and can be trusted."""
    folder = _folder()
    try:
        if not folder or not _is_private(folder.stat()):
            return None
        with open(folder / (key + _SUFFIX), "rb") as file:
            # The folder may have been swapped since it was looked at, but not the open file.
            entry = file.read() if _is_private(os.fstat(file.fileno())) else b""
    except OSError:
        return None
    digest, code = entry[:_DIGEST_BYTES], entry[_DIGEST_BYTES:]
    return code if digest == _digest(key, code) else None


def store(key: str, code: bytes) -> None:
    """Writes an entry whole or not at all."""
    import tempfile  # Slow to import, and seldom needed.

    folder = _folder()
    if not folder:
        return
    with contextlib.suppress(OSError):
        # This makes ~/.cache if need be, but never a home.
        folder.parent.mkdir(mode=0o700, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        if not _is_private(folder.stat()):
            return
        descriptor, temporary = tempfile.mkstemp(dir=folder, prefix="samewise-", suffix=_SUFFIX)
        try:
            with open(descriptor, "wb") as file:
                file.write(_digest(key, code) + code)
            os.replace(temporary, folder / (key + _SUFFIX))
        finally:
            Path(temporary).unlink(missing_ok=True)
        _prune(folder)


def _folder() -> Path | None:
    chosen = os.environ.get("SAMEWISE_CACHE_DIR")
    if chosen is not None:
        return Path(chosen) if chosen else None
    if sys.platform == "win32":
        caches = os.environ.get("LOCALAPPDATA", "")
    else:
        usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
        caches = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser(usual)
    return Path(caches, "samewise") if os.path.isabs(caches) else None


def _is_private(status: os.stat_result) -> bool:
    if sys.platform == "win32":
        return True  # Its modes say nothing, and LOCALAPPDATA is closed to other users.
    return status.st_uid == os.geteuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)


def _digest(key: str, code: bytes) -> bytes:
    return hashlib.sha256(key.encode() + code).digest()


def _prune(folder: Path) -> None:
    entries = sorted(folder.glob(f"samewise-*{_SUFFIX}"), key=lambda entry: entry.stat().st_mtime_ns)
    for entry in entries[:-_ENTRIES_MAX]:
        entry.unlink()
