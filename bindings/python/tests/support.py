"""What the tests share."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import samewise

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "fixtures/examples"
PIGGY_BANK = EXAMPLES / "piggy-bank"

ROTATE = {"operation": "/api/v1/general/rotate-pdf", "parameters": {"angle": 90}}
LOCK = {"operation": "/api/v1/security/add-password", "parameters": {"password": "secret"}}

# Each alias is written out in the reply, which makes 1.2 GB of it.
ALIASES = f"- &big {'x' * 100_000}\n" + "- *big\n" * 300
EXHAUSTING_CALLS = [{"method": "data.parse", "params": {"format": "yaml", "text": ALIASES}}] * 40


def python(*args, env=None, **options):
    """Runs a fresh interpreter in the project's root. A variable that is None in `env` is unset."""
    merged = {name: str(value) for name, value in {**os.environ, **(env or {})}.items() if value is not None}
    options = {"cwd": ROOT, "text": True, **options}
    return subprocess.run([sys.executable, *args], env=merged, capture_output=True, timeout=120, **options)


def output_of(code, **options):
    """What a program prints. It must succeed, and leave stderr empty."""
    process = python("-c", textwrap.dedent(code), **options)
    assert (process.returncode, process.stderr) == (0, "")
    return process.stdout


def echo(value):
    """A value after its way to the core and back."""
    return samewise.chain.lint([{"operation": "echo", "parameters": {"value": value}}]).steps[0].parameters["value"]


def refusal(work):
    with pytest.raises(samewise.SamewiseError) as caught:
        work()
    return caught.value


def one_tool_catalog(produces):
    return {"only": {"accepts": ["ANY"], "produces": produces, "arity": "SISO"}}


def produced_by(catalog):
    return catalog.check([{"operation": "only"}]).output.format
