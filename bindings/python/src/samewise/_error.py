"""Faults in a call."""

from collections.abc import Sequence

from ._generated.shared import Diagnostic, ErrorCode


class SamewiseError(Exception):
    """A fault in a call. A fault in a document is a result whose `ok` is false instead."""

    code: ErrorCode
    message: str
    diagnostics: list[Diagnostic]
    """What is wrong with the parameters, the catalog or the profile; may be empty."""
    omitted: int
    """How many findings there were beyond those listed."""

    def __init__(self, code: ErrorCode, message: str, diagnostics: Sequence[Diagnostic] = (), omitted: int = 0) -> None:
        super().__init__(code, message)  # pickle calls the class with these, then restores the attributes.
        self.code = code
        self.message = message
        self.diagnostics = list(diagnostics)
        self.omitted = omitted

    def __str__(self) -> str:
        return self.message
