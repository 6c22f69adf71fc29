"""JSON and YAML, read alike on every host."""

from typing import Literal

from ._caller import invoke
from ._diagnostic import Diagnostic, Verdict
from ._document import Document, document_params
from ._record import Json

__all__ = ["ParseResult", "parse"]


class ParseResult(Verdict):
    """What `parse` returns."""

    diagnostics: list[Diagnostic]
    documents: list[Json]
    """One for JSON, any number for YAML; none unless `ok`."""


def parse(document: Document, *, format: Literal["json", "yaml"] | None = None, name: str | None = None) -> ParseResult:
    """Reads JSON (RFC 8259) or YAML 1.2. Without `format`, the extension of `name` decides, or else the content."""
    return invoke(ParseResult, "data.parse", {"format": format, **document_params(document, name)})
