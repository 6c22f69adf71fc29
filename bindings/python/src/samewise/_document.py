"""Documents as parameters."""

import binascii
import os
from typing import TypeAlias

Document: TypeAlias = str | bytes | bytearray | memoryview | os.PathLike[str]
"""A file's text, its bytes, or a `pathlib.Path` to read. Given bytes or a path, the core works out the encoding."""

_BINARY = (bytes, bytearray, memoryview, os.PathLike)


def is_binary(value: object) -> bool:
    return isinstance(value, _BINARY)


def document_params(document: object, name: str | None = None) -> dict[str, object]:
    """The parameters that carry a document. Anything else goes as `text`, for the core to refuse."""
    if isinstance(document, os.PathLike):
        with open(document, "rb") as file:
            return document_params(file.read(), os.fsdecode(document) if name is None else name)
    params: dict[str, object] = {} if name is None else {"name": name}
    if isinstance(document, bytes | bytearray | memoryview):
        params["base64"] = binascii.b2a_base64(bytes(document), newline=False).decode()
    else:
        params["text"] = document
    return params
