"""The core itself: its version and limits, batches of calls, and which kind of file a document is."""

from ._generated import core as _typed
from ._generated.core import *  # noqa: F403

__all__: list[str] = []
__all__ += _typed.__all__
