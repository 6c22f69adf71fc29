"""What does this intent.md say, and is it valid?"""

from ._generated import intent as _typed
from ._generated.intent import *  # noqa: F403

__all__: list[str] = []
__all__ += _typed.__all__
