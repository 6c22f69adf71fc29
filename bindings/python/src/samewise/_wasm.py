"""The core's bytes."""

import hashlib
from pathlib import Path
from typing import Final


def _read() -> bytes:
    packaged = Path(__file__).with_name("samewise.wasm")
    built = Path(__file__).parent / "../../../../build/samewise.wasm"  # For an editable install of a checkout.
    for path in (packaged, built):
        if path.is_file():
            return path.read_bytes()
    raise ImportError(f"{packaged} is missing. Reinstall samewise; if your program is bundled, include that file.")


WASM: Final = _read()

WASM_SHA256: Final = hashlib.sha256(WASM).hexdigest()
"""The SHA-256 of the samewise.wasm that this package carries, in hexadecimal."""
