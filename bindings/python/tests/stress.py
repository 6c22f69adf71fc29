"""Programs that test_concurrency.py runs, each in a process of its own: `stress.py NAME`."""

import contextlib
import os
import random
import signal
import sys
import threading
import time
import warnings

import samewise

THREADS = 16
LONG_YAML = "- [a, {b: c}]\n" * 5000

warnings.filterwarnings("ignore", "This process .* is multi-threaded")


def check(number):
    """Calls whose answers show whether they were this caller's."""
    catalog = samewise.catalog({"only": {"accepts": ["ANY"], "produces": f"F{number}", "arity": "SISO"}})
    assert catalog.check([{"operation": "only"}]).output.format == f"F{number}"
    assert samewise.data.parse(f"[{number}, {'x' * (number * 997 % 70_000)}y]").documents[0][0] == number


def call_until_interrupted(seconds):
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        samewise.data.parse("[1]")
    sys.exit("An interrupt was lost")


def survive_interrupts(count):
    randomly = random.Random(1)
    for number in range(count):
        with contextlib.suppress(KeyboardInterrupt):
            call_until_interrupted(randomly.uniform(0.00001, 0.001))
        check(number)


def fork_and_check(number):
    child = os.fork()
    if child == 0:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(60)  # A deadlock ends as a failure.
        answered = []
        thread = threading.Thread(target=lambda: answered.append(check(number)))
        thread.start()
        thread.join()
        check(number + 1)
        os._exit(0 if answered else 1)
    assert os.waitpid(child, 0)[1] == 0


def interrupts():
    check(0)
    survive_interrupts(1000)


def threads_interrupts_and_forks():
    done = threading.Event()
    rounds = [0] * THREADS

    def work(index):
        while not done.is_set() or rounds[index] < 20:
            check(index * 10 + rounds[index] % 10)
            if index == 0:
                assert samewise.data.parse(LONG_YAML).ok  # So that forks come in the middle of a call.
            rounds[index] += 1

    threads = [threading.Thread(target=work, args=[index], daemon=True) for index in range(THREADS)]
    for thread in threads:
        thread.start()
    for number in range(10):  # The first comes while the core is being loaded.
        fork_and_check(number)
        survive_interrupts(5)
    done.set()
    for thread in threads:
        thread.join()


def calls_from_a_signal_handler():
    handled = []

    def handle(*_):
        check(len(handled))
        handled.append(True)
        if len(handled) < 200:
            signal.setitimer(signal.ITIMER_REAL, 0.001)

    check(0)
    signal.signal(signal.SIGALRM, handle)
    signal.setitimer(signal.ITIMER_REAL, 0.001)
    while len(handled) < 200:
        check(1000)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
    print("done")
