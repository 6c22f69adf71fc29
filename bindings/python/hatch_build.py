"""Puts into the sdist and the wheel what lies outside this folder in a checkout: the core, profiles and licence."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CoreHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        here = Path(self.root)
        if version == "editable" or (here / "src/samewise/samewise.wasm").exists():
            return  # The package finds a checkout's core by itself, and an sdist holds its own.
        checkout = here.parents[1]
        wasm = checkout / "build/samewise.wasm"
        if not wasm.exists():
            raise FileNotFoundError(f"{wasm} is missing. Build from a whole checkout, or run `npm run build` there.")
        package = "src/samewise" if self.target_name == "sdist" else "samewise"
        for path in (wasm, checkout / "LICENSE", checkout / "profiles"):
            build_data["force_include"][str(path)] = f"{package}/{path.name}"
