"""Usage: benchmark.py YAML_FILE

Times the typed API beside its baselines, and prints JSON: medians of interleaved rounds, and Samewise's over the
baseline's as `ratio`.
"""

import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import yaml

import samewise

ROUNDS = 31
ROUND_SECONDS = 0.02
START_ROUNDS = 7
BATCH_CALLS = 1000
THREADED_CALLS = 400

STEPS: list[samewise.chain.Step] = [
    {"operation": "/api/v1/misc/repair", "parameters": {}},
    {"operation": "/api/v1/general/rotate-pdf", "parameters": {"angle": 90}},
    {"operation": "/api/v1/general/split-pages", "parameters": {"pageNumbers": "all"}},
    {"operation": "/api/v1/misc/compress-pdf", "parameters": {"optimizeLevel": 2}},
    {"operation": "/api/v1/general/merge-pdfs", "parameters": {}},
    {"operation": "/api/v1/security/add-password", "parameters": {"password": "secret"}},
]

Work = Callable[[], object]


def seconds_each(work: Work, repeats: int) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        work()
    return (time.perf_counter() - start) / repeats


def medians(works: list[Work], rounds: int) -> list[float]:
    """The seconds that each work takes. They take turns, so that a busy machine slows them alike."""
    for work in works:
        work()
    repeats = [max(1, round(ROUND_SECONDS / seconds_each(work, 1))) for work in works]
    times = [[seconds_each(work, count) for work, count in zip(works, repeats, strict=True)] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def beside(ours: Work, baseline: Work) -> dict[str, float]:
    own, other = medians([ours, baseline], ROUNDS)
    return {"samewiseMicros": round(own * 1e6, 1), "baselineMicros": round(other * 1e6, 1), "ratio": own / other}


def json_floor(method: str, params: dict[str, object]) -> Work:
    """What any JSON interface costs: encoding the request, and decoding the reply."""
    request = {"method": method, "params": params}
    reply = samewise.send(json.dumps(request).encode()).decode()
    return lambda: (json.dumps(request), json.loads(reply))


def two_threads(work: Work) -> dict[str, float]:
    """The same number of calls, shared between two threads and made by one."""

    def in_threads(count: int) -> None:
        threads = [threading.Thread(target=seconds_each, args=[work, THREADED_CALLS // count]) for _ in range(count)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()

    return beside(lambda: in_threads(2), lambda: in_threads(1))


def cold_start() -> dict[str, float]:
    """Whole processes that import the package and make one call."""

    def process(code: str, cache: str) -> Work:
        env = {**os.environ, "SAMEWISE_CACHE_DIR": cache}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # pip compiles what it installs.
        return lambda: subprocess.run([sys.executable, "-c", code], env=env, check=True)

    one_call = f"import samewise; samewise.chain.check({STEPS})"
    with tempfile.TemporaryDirectory() as cache:
        times = medians([process(one_call, cache), process(one_call, ""), process("", "")], START_ROUNDS)
    names = ("cachedMillis", "uncachedMillis", "emptyProcessMillis")
    return {name: round(seconds * 1e3, 1) for name, seconds in zip(names, times, strict=True)}


def main(yaml_file: str) -> None:
    text = Path(yaml_file).read_text(encoding="utf-8")
    params: dict[str, object] = {"steps": STEPS, "sourceFormat": "PDF"}
    calls: list[samewise.core.BatchCall] = [{"method": "chain.check", "params": params}] * BATCH_CALLS
    if not samewise.chain.check(STEPS, source_format="PDF").ok or not samewise.data.parse(text, format="yaml").ok:
        sys.exit(f"The steps or {yaml_file} have an error, so the figures would be those of a refusal")
    figures = {
        "runtime": f"{platform.python_implementation()} {platform.python_version()}",
        "check": beside(lambda: samewise.chain.check(STEPS, source_format="PDF"), json_floor("chain.check", params)),
        "batch": beside(lambda: samewise.core.batch(calls), json_floor("core.batch", {"calls": calls})),
        "yaml": beside(lambda: samewise.data.parse(text, format="yaml"), lambda: yaml.load(text, yaml.CSafeLoader)),
        "lintThreads": two_threads(lambda: samewise.behavior.lint({"behavior.yaml": text})),
        "parseThreads": two_threads(lambda: samewise.data.parse(text, format="yaml")),
        "coldStart": cold_start(),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
