"""Can this pipeline of tools run?

Each function takes a `catalog`, by default the built-in one for Stirling PDF. A plain one is read anew on each call;
`samewise.catalog(x)` reads it once.
"""

from collections.abc import Sequence
from typing import TypeAlias

from ._generated import chain as _typed
from ._generated.chain import *  # noqa: F403
from ._params import CatalogSource, Object

__all__ = ["CatalogSource", "Steps"]
__all__ += _typed.__all__

Steps: TypeAlias = Sequence[_typed.Step | Object]
