"""Writes the usual chain.check, of plain steps, in one pass.

That takes a quarter of the time of slimming, surveying and encoding them, and the core reads the same call.
"""

from collections.abc import Mapping
from json.encoder import encode_basestring_ascii as quoted
from typing import Any

from ._selectors import Selectors

_STEPS_MAX = 1000
_TEXT_MAX = 1000
_PARAMS = {"steps", "sourceFormat"}
_STEP_MEMBERS = {"operation", "parameters"}
_NO_PARAMETERS: dict[str, object] = {}


def write_usual_check(params: Mapping[str, Any], selectors: Selectors) -> bytes | None:
    """The request, or None if anything about it is unusual."""
    steps, source_format = params.get("steps"), params.get("sourceFormat")
    if not _PARAMS.issuperset(params) or type(steps) is not list or len(steps) > _STEPS_MAX:
        return None
    if source_format is not None and type(source_format) is not str:
        return None
    texts = []
    for step in steps:
        if type(step) is not dict or not _STEP_MEMBERS.issuperset(step):
            return None
        operation, parameters = step.get("operation"), step.get("parameters", _NO_PARAMETERS)
        if type(operation) is not str or len(operation) > _TEXT_MAX or type(parameters) is not dict:
            return None
        rest = _write_parameters(parameters, selectors[operation]) if operation in selectors else ""
        if rest is None:
            return None
        texts.append(f'{{"operation":{quoted(operation)}{rest}}}')
    source = "" if source_format is None else f'"sourceFormat":{quoted(source_format)},'
    return f'{{"method":"chain.check","params":{{{source}"steps":[{",".join(texts)}]}}}}'.encode()


def _write_parameters(parameters: dict[object, object], names: list[str]) -> str | None:
    members = []
    for name, value in parameters.items():
        if type(name) is not str:
            return None
        if name in names:
            if type(value) is not str or len(value) > _TEXT_MAX:
                return None
            members.append(f"{quoted(name)}:{quoted(value)}")
    return f',"parameters":{{{",".join(members)}}}'
