"""Where writing a request stops.

Each limit is past the core's own, so that the core judges near misses. Lists that share their items can describe more
text than any memory holds.
"""

from ._error import SamewiseError

DEPTH_MAX = 200
VALUES_MAX = 2_500_000
CHARACTERS_MAX = 64 << 20

TOO_DEEP = "The parameters are nested too deeply, or contain themselves"
TOO_LARGE = "The parameters are too large: a request holds at most 32 MiB and 2,000,000 values"


def limit_exceeded(message: str) -> SamewiseError:
    return SamewiseError("limit-exceeded", message)
