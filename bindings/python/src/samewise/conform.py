"""Do these implementations agree with this suite?

A runner calls `plan` once, `judge` for each case and `report` once. `samewise.testing` is such a runner.
"""

from ._generated import conform as _typed
from ._generated.conform import *  # noqa: F403
from ._params import NamedDocument, SuiteDocument

__all__ = ["NamedDocument", "SuiteDocument"]
__all__ += _typed.__all__
