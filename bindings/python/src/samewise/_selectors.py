"""chain.check and chain.tool read only the parameters that select an output, which the core names.

The others, which may be uploads or anything else, are left where they are.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

from ._json_writer import name_of
from ._values import simplify

Selectors: TypeAlias = Mapping[str, list[str]]

METHODS = ("chain.check", "chain.tool")


def slim(method: str, params: Mapping[str, object], selectors: Selectors) -> Mapping[str, object]:
    """The `params` of one of `METHODS`, without what the core would not read."""
    if method == "chain.tool":
        return {**params, "parameters": _selected(params, selectors)}
    steps = params.get("steps")
    steps = steps if type(steps) is list else simplify(steps)
    return {**params, "steps": [_slim_step(step, selectors) for step in steps]} if type(steps) is list else params


def _slim_step(given: object, selectors: Selectors) -> object:
    step = given if type(given) is dict else simplify(given)
    if type(step) is not dict or "operation" not in step:
        return given
    slim_step = dict.fromkeys(step)  # The core looks at the names of other members, for misspellings.
    slim_step["operation"] = step["operation"]
    if "parameters" in step:
        slim_step["parameters"] = _selected(step, selectors)
    return slim_step


def _selected(step: Mapping[str, Any], selectors: Selectors) -> object:
    given, operation = step.get("parameters"), step.get("operation")
    parameters = given if type(given) is dict else simplify(given)
    if type(parameters) is not dict:
        return given
    operation = operation if type(operation) is str else simplify(operation)
    names = selectors.get(operation) if isinstance(operation, str) else None
    if not names:
        return None
    return {key: value for key, value in parameters.items() if name_of(key) in names}
