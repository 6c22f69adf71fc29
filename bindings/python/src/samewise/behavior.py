"""Are these rules sound, and did this call obey them?"""

from ._generated import behavior as _typed
from ._generated.behavior import *  # noqa: F403
from ._params import ProfileFiles

__all__ = ["ProfileFiles"]
__all__ += _typed.__all__
