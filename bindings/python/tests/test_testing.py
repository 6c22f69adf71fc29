"""`samewise.testing`, as a user's pytest runs it."""

import json
import re

import pytest
from support import output_of, python

import samewise
from samewise.testing import suite_test

USERS_TEST = """
import time, pytest, samewise
from samewise.testing import suite_test

async def later():
    return {"n": 1}

def implementation(request):
    match request.method:
        case "echo": return request.params
        case "where": return {"fixture": open(request.fixture).read(), "case": request.case}
        case "async": return later()
        case "refuse": samewise.call("no.such")
        case "crash": raise KeyError("lost")
        case "exit": raise SystemExit("gone")
        case "hang": time.sleep(100)
        case "skip": pytest.skip("not today")
        case "no-json": return {"n": object()}
        case "interrupt": raise KeyboardInterrupt

test_suite = suite_test("suite.json", implementation, sdk="mine", sdk_version="v1.2.3", **OPTIONS)
"""


def case(name, method="echo", **members):
    expectation = {} if "expected_error" in members else {"expected": {"n": 1}}
    return {"id": name, "method": method, "options": {"n": 1}, **expectation, **members}


def write_suite(folder, cases):
    (folder / "suite.json").write_text(json.dumps({"version": "1.0.0", "schema_version": "1.0", "cases": cases}))
    return folder / "suite.json"


def run_pytest(folder, cases, *flags, **options):
    write_suite(folder, cases)
    (folder / "test_it.py").write_text(f"OPTIONS = {options!r}\n{USERS_TEST}")
    process = python("-m", "pytest", "-v", "-p", "no:cacheprovider", *flags, cwd=folder)
    return process, dict(re.findall(r"(?m)^test_it.py::test_suite\[(.*?)\] ([A-Z]+)", process.stdout))


def statuses(path):
    review = samewise.conform.review(path)
    assert review.ok
    return {result["id"]: result["status"] for result in review.report["results"]}


def test_each_case_is_a_test_and_costs_only_itself(tmp_path):
    (tmp_path / "fixtures").mkdir()
    (tmp_path / "fixtures/a.txt").write_text("content")
    (tmp_path / "known.txt").write_text("known\nmended\n")
    refused = {"code": "unknown-method"}
    table = [
        (case("passes"), "PASSED", "pass"),
        (case("differs", expected={"n": 2}), "FAILED", "fail"),
        (case("null", "nothing"), "FAILED", "fail"),
        (case("reads", "where", fixture="a.txt", expected={"fixture": "content", "case": "reads"}), "PASSED", "pass"),
        (case("no-fixture", fixture="b.txt"), "FAILED", "error"),
        (case("awaits", "async"), "PASSED", "pass"),
        (case("is-refused", "refuse", expected_error=refused), "PASSED", "pass"),
        (case("crashes", "crash", expected_error=refused), "FAILED", "error"),
        (case("exits", "exit"), "FAILED", "error"),
        (case("hangs", "hang", options={"timeout": 0.2}), "FAILED", "error"),
        (case("skips", "skip"), "SKIPPED", "skip"),
        (case("unsupported", feature="ocr"), "SKIPPED", "skip"),
        (case("is-no-json", "no-json"), "FAILED", "error"),
        (case("known", expected={"n": 2}), "XFAIL", "fail"),
        (case("mended"), "FAILED", "pass"),
    ]
    process, outcomes = run_pytest(tmp_path, [row[0] for row in table], features=["a"], known_failures="known.txt")
    assert outcomes == {each["id"]: outcome for each, outcome, _ in table}
    assert statuses(tmp_path / "conformance-report.json") == {each["id"]: status for each, _, status in table}
    for words in ("The implementation threw KeyError: 'lost'", "There was no result within 0.2 s", "of type object"):
        assert words in process.stdout
    report = json.loads((tmp_path / "conformance-report.json").read_text())
    assert (report["sdk"], report["sdk_version"]) == ("mine", "1.2.3")


def test_cases_that_pytest_leaves_out_are_reported_as_skipped(tmp_path):
    process, _ = run_pytest(tmp_path, [case("first"), case("second")], "-k", "first", report="out/report.json")
    assert process.returncode == 0
    assert statuses(tmp_path / "out/report.json") == {"first": "pass", "second": "skip"}


def test_an_interrupted_run_is_reported(tmp_path):
    process, _ = run_pytest(tmp_path, [case("first"), case("second", "interrupt"), case("third")])
    assert process.returncode == pytest.ExitCode.INTERRUPTED
    assert statuses(tmp_path / "conformance-report.json") == {"first": "pass", "second": "skip", "third": "skip"}


def test_a_run_in_which_no_case_ran_fails(tmp_path):
    process, _ = run_pytest(tmp_path, [case("only", "skip")], report=None)
    assert process.returncode == pytest.ExitCode.TESTS_FAILED
    assert not (tmp_path / "conformance-report.json").exists()


@pytest.mark.parametrize("cases", [[], [case("same"), case("same")]], ids=["empty", "a repeated id"])
def test_a_suite_that_cannot_be_run_is_refused(tmp_path, cases):
    with pytest.raises(samewise.SamewiseError, match="The suite cannot be run"):
        suite_test(write_suite(tmp_path, cases), print)


def test_the_rest_of_the_package_needs_no_pytest():
    assert output_of("import sys, samewise; print('pytest' in sys.modules)") == "False\n"
