# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `data.*` methods, and their types."""

from __future__ import annotations

from typing import Literal

from .._params import Document, document_params, invoke
from .._record import Json, Record
from .shared import Diagnostic, Verdict

__all__ = ["DecodeResult", "ParseResult", "decode", "parse"]


class ParseResult(Verdict):
    """What `parse` returns."""

    diagnostics: list[Diagnostic]
    documents: list[Json]
    """One for JSON, any number for YAML; none unless `ok`."""


class DecodeResult(Record):
    """What `decode` returns."""

    text: str
    """Without a byte-order mark, and with the file's own line ends."""


def parse(document: Document, *, name: str | None = None, format: Literal["json", "yaml"] | None = None) -> ParseResult:
    """Reads JSON (RFC 8259) or YAML 1.2.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        format: Without it, the name's extension decides, or else the content.
    """
    sent = {**document_params(document, name), "format": format}
    return invoke(ParseResult, "data.parse", sent)


def decode(document: Document, *, name: str | None = None) -> DecodeResult:
    """The text of a file in UTF-8 or UTF-16, for showing it. A byte that is neither becomes U+FFFD.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
    """
    sent = {**document_params(document, name)}
    return invoke(DecodeResult, "data.decode", sent)
