"""Writes a file whole or not at all."""

import os
import stat
from pathlib import Path

_NEW_FILE_MODE = 0o666  # Less the umask.


def write_whole(path: Path, text: str) -> None:
    """Writes through a symbolic link, keeps the file's mode, and makes its folder if need be."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = None
    if mode is None or stat.S_ISREG(mode):
        _replace(path.resolve(), text.encode(), mode)
    else:
        path.write_bytes(text.encode())  # Renaming would replace a device or a pipe, such as /dev/stdout.


def _replace(path: Path, content: bytes, mode: int | None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".samewise-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode or _NEW_FILE_MODE)) as file:
            file.write(content)
        if mode is not None:
            draft.chmod(mode)  # The umask may have taken bits away.
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
