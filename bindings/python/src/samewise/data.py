"""JSON and YAML, read alike on every host."""

from ._generated import data as _typed
from ._generated.data import *  # noqa: F403

__all__: list[str] = []
__all__ += _typed.__all__
