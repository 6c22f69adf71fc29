"""Every Python block of the manual runs, from the project's root. One that defines tests is run by pytest."""

import re

import pytest
from support import ROOT, python

PAGES = [ROOT / "README.md", ROOT / "bindings/python/README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^( *)```python\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def blocks():
    for page in filter(lambda page: page.exists(), PAGES):
        text = page.read_text(encoding="utf-8")
        for match in BLOCK.finditer(text):
            line = text.count("\n", 0, match.start()) + 1
            yield pytest.param(re.sub(f"(?m)^{match[1]}", "", match[2]), id=f"{page.relative_to(ROOT)}:{line}")


@pytest.mark.parametrize("code", list(blocks()))
def test_an_example_runs(code, tmp_path):
    example = tmp_path / "test_example.py"
    example.write_text(code, encoding="utf-8")
    has_tests = re.search(r"(?m)^(def )?test_", code)
    process = python(*(["-m", "pytest", "-p", "no:cacheprovider"] if has_tests else []), example)
    assert (process.returncode, process.stderr) == (0, ""), process.stdout
