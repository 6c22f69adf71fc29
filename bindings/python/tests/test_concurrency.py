"""Threads, forks and signals. A wrong answer in any thread, or a swallowed exception, shows on stderr."""

import os

import pytest
from support import python


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork and signals")
@pytest.mark.parametrize("program", ["interrupts", "threads_interrupts_and_forks", "calls_from_a_signal_handler"])
def test_every_answer_is_right_amid(program):
    process = python("bindings/python/tests/stress.py", program)
    assert (process.stderr, process.returncode, process.stdout) == ("", 0, "done\n")
