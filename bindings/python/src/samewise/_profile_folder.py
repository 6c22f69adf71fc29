"""Reads a profile's bundle from the file system."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ._generated.behavior import locate


def read_profile(
    folder: str | os.PathLike[str], *, shared: str | os.PathLike[str] | None = None
) -> dict[str, str | bytes]:
    """Reads a bundle's folder, or the profile that ships under the name `token`. Raises OSError if it cannot.

    It reads the folders that `behavior.locate` names. `shared` is the one that holds the shared vector sets, if that
    is not `vectors` beside the `profiles` that the bundle is in. YAML files are given as their bytes. Other files and
    folders are given as empty text, so that strays and empty folders come to be reported. Names that start with a dot
    are left out.
    """
    # A contract's own folder is often called `token` too, so only one with a manifest goes before ours.
    if isinstance(folder, str) and not Path(folder, "profile.yaml").exists():
        folder = shipped_folder(folder) or folder
    root = os.path.abspath(folder)
    files: dict[str, str | bytes] = {}
    for part in locate(root, shared=None if shared is None else os.path.abspath(shared)).folders:
        path = Path(os.path.normpath(os.path.join(root, part.path)))
        if part.required or path.is_dir():
            files.update(_entries(path, part.prefix, part.depth))
    return files


def shipped_folder(name: str) -> Path | None:
    """The folder of the profile that ships under this name, if one does."""
    packaged = Path(__file__).with_name("profiles")
    checkout = Path(__file__).parent / "../../../../profiles"  # For an editable install.
    folder = (packaged if packaged.is_dir() else checkout) / name
    return folder if re.fullmatch("[a-z0-9-]+", name) and folder.is_dir() else None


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
        elif not name.endswith((".yaml", ".yml")):
            yield prefix + name, ""
        elif path.exists() and not path.is_file():  # Reading a pipe might never end.
            raise OSError(f"{path} is a pipe or a device")
        else:
            yield prefix + name, path.read_bytes()
