"""Shared rules in one wasm binary, with the same answer in Node, the browser, Python and Java.

Each method of the core is a function under its own name, such as `samewise.chain.check`. A fault in a document is a
result whose `ok` is false. A fault in the call raises `SamewiseError`.
"""

from collections.abc import Sequence as _Sequence
from typing import TYPE_CHECKING
from typing import Literal as _Literal

from . import _lazy
from ._caller import call, send
from ._document import Document
from ._error import SamewiseError
from ._generated import shared as _shared
from ._generated.shared import *  # noqa: F403
from ._params import CatalogSource, ProfileFiles
from ._record import Json, Record
from ._wasm import WASM_SHA256

if TYPE_CHECKING:
    from . import behavior, chain, conform, core, data, intent
    from ._driver import ContractAdapter, DriveResult, drive_contract
    from ._profile_folder import read_profile
else:
    __getattr__ = _lazy.load

__version__ = "0.1.0"

__all__ = [
    "WASM_SHA256",
    "ContractAdapter",
    "Document",
    "DriveResult",
    "Json",
    "Record",
    "SamewiseError",
    "behavior",
    "call",
    "catalog",
    "chain",
    "conform",
    "core",
    "data",
    "drive_contract",
    "intent",
    "profile",
    "read_profile",
    "send",
]
__all__ += _shared.__all__


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def catalog(source: CatalogSource = "stirling") -> "chain.Catalog":
    """Reads a catalog once, for many calls. Later changes to `source` do not reach it."""
    from . import chain

    return chain.Catalog(source)


def profile(
    files: ProfileFiles | _Literal["token"], *, vector: str | None = None, ignore: _Sequence[str] | None = None
) -> "behavior.Profile":
    """Reads a profile once, for many calls. Later changes to `files` do not reach it.

    `vector` and `ignore` are checked once, and serve each `judge` that does not give its own.
    """
    from . import behavior

    return behavior.Profile(files, vector=vector, ignore=ignore)
