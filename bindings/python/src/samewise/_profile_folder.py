"""Reads a profile's bundle from the file system."""

import os
from collections.abc import Iterator
from pathlib import Path


def read_profile(
    folder: str | os.PathLike[str], *, shared: str | os.PathLike[str] | None = None
) -> dict[str, str | bytes]:
    """Reads a bundle's folder for `behavior.lint`, `behavior.judge` or `profile`. Raises OSError if it cannot.

    `shared` is the folder that holds the shared vector sets, one folder each. YAML files are given as their bytes.
    Other files and folders are given as empty text, so that strays and empty folders come to be reported. Names that
    start with a dot are left out.
    """
    files = dict(_entries(Path(folder), "", 0))
    if "vectors/" in files:
        files.update(_entries(Path(folder, "vectors"), "vectors/", 1))
    if shared is not None:
        files.update(_entries(Path(shared), "shared/", 2))
    return files


def _entries(folder: Path, prefix: str, depth: int) -> Iterator[tuple[str, str | bytes]]:
    """Goes `depth` levels of folders further down. Names are in UTF-16 order, as on the other hosts."""
    for name in sorted(os.listdir(folder), key=lambda name: name.encode("utf-16-be", "surrogatepass")):
        if name.startswith("."):
            continue
        path = folder / name
        if path.is_dir():
            yield f"{prefix}{name}/", ""
            if depth > 0:
                yield from _entries(path, f"{prefix}{name}/", depth - 1)
        else:
            yield prefix + name, path.read_bytes() if name.endswith((".yaml", ".yml")) else ""
