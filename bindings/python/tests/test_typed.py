"""The typed functions send every argument, and their results drop no member of a reply."""

import dataclasses
import json
import pickle
import re
import types
import typing
from functools import partial

import pytest
from support import EXAMPLES, LOCK, PIGGY_BANK, ROOT, ROTATE

import samewise
from samewise import _params, behavior, chain, conform, data, intent
from samewise._record import read, read_union

INTENT = {"id": "a", "status": "draft", "objective": "Be paid", "outcomes": ["Paid"], "owner": {"team": None}}
SUITE = json.dumps(
    {
        "version": "1.0.0",
        "schema_version": "1.0",
        "cases": [{"id": "one", "method": "m", "options": {"timeout": 1.5}, "expected": {"n": 1}}],
    }
)


def fits(value, hint):
    """Whether the value has the declared type, all the way down."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (types.UnionType, typing.Union):
        return any(fits(value, each) for each in arguments)
    if origin is typing.Literal:
        return value in arguments
    if origin:
        items = value.values() if isinstance(value, dict) else value
        return isinstance(value, origin) and all(fits(item, arguments[-1]) for item in items)
    if typing.is_typeddict(hint):
        hints = typing.get_type_hints(hint)
        return isinstance(value, dict) and all(fits(value[key], hints[key]) for key in value.keys() & hints.keys())
    if type(value) is hint and isinstance(value, samewise.Record):
        return all(fits(getattr(value, name), each) for name, each in typing.get_type_hints(hint).items())
    return hint in (typing.Any, object) or type(value) is hint or (type(value), hint) == (int, float)


def assert_whole(typed, members):
    assert json.dumps(typed.to_json(), sort_keys=True) == json.dumps(members, sort_keys=True)
    assert fits(typed, type(typed))
    assert pickle.loads(pickle.dumps(typed)).to_json() == members


def function_of(method):
    module, name = method.split(".")
    return getattr(getattr(samewise, module), re.sub("[A-Z]", r"_\g<0>", name).lower())


def chain_samples():
    """A method, its function's arguments, and the parameters that they stand for."""
    path = EXAMPLES / "audio.catalog.yaml"
    catalog = {"catalog": chain.catalog(path).catalog}
    steps = [{"operation": "encode"}, {"operation": "normalize", "parameters": {"loudnes": 1}}]
    saved = {"text": (ROOT / "fixtures/broken/podcast.yaml").read_text(), "name": "podcast.yaml"}
    source, sent = {"source_format": "wav", **catalog}, {"sourceFormat": "wav", **catalog}
    tool = {"parameters": {"codec": "flac"}, "format": "WAV", "file": "a.wav", "encrypted": False, **catalog}
    yield "chain.check", [steps], source, {"steps": steps, **sent}
    yield "chain.tool", ["encode"], {"mime_type": "a/b", **tool}, {"operation": "encode", "mimeType": "a/b", **tool}
    yield "chain.lint", [steps], {"inputs": ["a.txt"], **source}, {"steps": steps, "inputs": ["a.txt"], **sent}
    yield "chain.lint", [saved["text"]], {"name": "podcast.yaml", **source}, {**saved, **sent}
    yield "chain.next", [saved["text"]], {"name": "podcast.yaml", **source}, {**saved, **sent}
    yield "chain.next", [steps[:1]], catalog, {"steps": steps[:1], **catalog}
    yield "chain.plan", ["VIDEO", "FLAC"], catalog, {"from": "VIDEO", "to": "FLAC", **catalog}
    yield "chain.catalog", [], catalog, catalog


def behavior_samples():
    files = {path: text and text.decode() for path, text in samewise.read_profile(PIGGY_BANK).items()}
    broken = {"files": {"behavior.yaml": "behaviors: 1"}, "folder": "1.0"}
    yield "behavior.lint", [broken["files"]], {"folder": "1.0"}, broken
    for line in (EXAMPLES / "piggy-bank-cheating.jsonl").read_text().splitlines():
        yield "behavior.judge", [files, json.loads(line)], {}, {"files": files, "observation": json.loads(line)}
    unknown = {**json.loads(line), "method": "no-such-method"}
    yield "behavior.judge", [files, unknown], {}, {"files": files, "observation": unknown}
    options = {"name": "call.json", "ignore": [behavior.judge(files, line).rules[0].id]}
    yield "behavior.judge", [files, line], options, {"files": files, "text": line, **options}


def conform_samples():
    tolerances = {"tolerances": {"unused": {"abs": 1}}}
    yield "conform.compare", [None, None], {}, {"actual": None, "expected": None}
    pair = {"actual": {"a": None}, "expected": {"a": 1, "b": 2}}
    yield "conform.compare", [*pair.values()], tolerances, {**pair, **tolerances}

    suite = {"document": SUITE, "name": "s.json", "fixtures_dir": ROOT}
    chosen = {"filters": ["o*"], "features": ["f"]}
    options = {"schema_version": "1.0", "known_failures": {"document": "one", "name": "k"}, **chosen}
    sent = {"schemaVersion": "1.0", "knownFailures": {"text": "one", "name": "k"}, **chosen}
    suites = [{"text": SUITE, "name": "s.json", "fixturesDir": str(ROOT)}]
    yield "conform.plan", [[suite]], options, {"suites": suites, **sent}

    plan = conform.plan([suite], **options)
    ticket, reports = plan.cases[0].ticket, []
    for attempt in ({"reply": {"result": {"n": 1}}}, {"fault": "It crashed", "log": "Oops"}):
        yield "conform.judge", [ticket], {"duration_ms": 2, **attempt}, {"ticket": ticket, "durationMs": 2, **attempt}
        run = {"ticket": plan.ticket, "records": [conform.judge(ticket, **attempt).record]}
        facts = {"sdk": "s", "timestamp": "2026-01-31T12:00:00Z", "environment": {"os": "x"}, "interrupted": True}
        options = {"sdk_version": "v1", "duration_ms": 3, **facts}
        yield "conform.report", [*run.values()], options, {"sdkVersion": "v1", "durationMs": 3, **run, **facts}
        reports.append(conform.report(*run.values(), **facts).text)
    old, new = reports
    yield "conform.review", [new], {"against": old}, {"report": {"text": new}, "against": {"text": old}}


def other_samples():
    calls = [{"method": "core.info"}, {"method": "no.such"}, {"method": "chain.check", "params": {"steps": 1}}]
    named, taken = {"name": "intent.md"}, {"taken": {"a": "other.md"}}
    markdown = "---\nid: a\n---\n## Outcomes\n\n1. Paid\n"
    yield "core.info", [], {}, {}
    yield "core.batch", [calls], {}, {"calls": calls}
    yield "core.detect", [b"abc"], named, {"base64": "YWJj", **named}
    yield "data.parse", ["a: 1\na: 2"], {"format": "yaml", **named}, {"text": "a: 1\na: 2", "format": "yaml", **named}
    yield "intent.normalize", [markdown], named, {"text": markdown, **named}
    yield "intent.lint", [markdown], {**named, **taken}, {"text": markdown, **named, **taken}
    yield "intent.lint", [INTENT], {}, {"intent": INTENT}


# The functions are generated, so the samples cover each way to send an argument rather than each method.
@pytest.mark.parametrize("samples", [chain_samples, behavior_samples, conform_samples, other_samples])
def test_a_function_sends_its_arguments_and_returns_the_whole_reply(samples, monkeypatch):
    calls, call_with = [], _params.call_with
    monkeypatch.setattr(_params, "call_with", lambda kept, *call: calls.append(call) or call_with(kept, *call))
    for method, arguments, options, params in samples():
        typed = function_of(method)(*arguments, **options)
        assert calls[-1] == (method, params)
        assert_whole(typed, samewise.call(method, params))


def test_a_kept_value_answers_as_its_source_does():
    for method, arguments, options, _ in chain_samples():
        rest = {key: value for key, value in options.items() if key != "catalog"}
        kept = getattr(samewise.catalog(options["catalog"]), method.removeprefix("chain."))
        assert kept(*arguments, **rest) == function_of(method)(*arguments, **options)
    for method, (files, *arguments), options, _ in behavior_samples():
        if method == "behavior.judge":
            assert samewise.profile(files).judge(*arguments, **options) == behavior.judge(files, *arguments, **options)


def test_a_vector_is_passed_on():
    files = samewise.read_profile(PIGGY_BANK)
    for judge in (partial(behavior.judge, files), samewise.profile(files).judge):
        with pytest.raises(samewise.SamewiseError) as caught:
            judge({"after": {}, "outcome": "success", "events": []}, vector="no-such-vector")
        assert caught.value.diagnostics[0].path == "/vector"


@pytest.mark.parametrize("suite", sorted(ROOT.glob("fixtures/suites/*.json")), ids=lambda path: path.name)
def test_every_reply_to_the_projects_suites_has_its_type(suite):
    cases = json.loads(suite.read_bytes())["cases"]
    assert cases
    for case in cases:
        request = json.dumps({"method": case["method"], "params": case.get("options")}).encode()
        reply = json.loads(samewise.send(request))
        members = reply.get("result") or reply["error"]
        kind = typing.get_type_hints(function_of(case["method"]))["return"] if "result" in reply else samewise.CallError
        assert_whole(read_union(kind, members) if typing.get_args(kind) else read(kind, members), members)


def test_a_result_is_frozen_and_shows_only_what_is_present():
    output = chain.check([ROTATE]).output
    assert repr(chain.check([ROTATE])) == f"CheckResult(ok=True, diagnostics=[], output={output!r})"
    assert {output} == {chain.Output(format="PDF", arity="SISO", certain=True)}
    with pytest.raises(dataclasses.FrozenInstanceError):
        output.format = "IMAGE"


def test_further_members_of_a_diagnostic_are_in_extra():
    with pytest.raises(samewise.SamewiseError) as caught:
        data.parse("", format="toml")
    [found] = caught.value.diagnostics
    assert found.extra["allowed"] == found.allowed == ["json", "yaml"]


def test_a_repair_is_typed_and_rules_are_passed_on():
    [repair] = [found.repair for found in chain.lint('{"pipline":[]}').diagnostics if found.repair]
    assert repair.edits == [samewise.Edit(line=1, column=2, end_line=1, end_column=11, text='"pipeline"')]
    [unknown] = chain.lint([{"operation": "nothing"}]).diagnostics
    assert chain.lint([{"operation": "nothing"}], rules={unknown.code: "off"}).diagnostics == []


def test_null_and_absent_are_told_apart():
    mismatches = conform.compare({"a": None}, {"a": 1, "b": 1}).mismatches
    assert [(each.actual, each.has_actual) for each in mismatches] == [(None, True), (None, False)]


def test_a_result_can_be_passed_back():
    [mismatch] = [found for found in chain.lint([LOCK, ROTATE]).diagnostics if found.fix]
    assert chain.check([LOCK, *mismatch.fix, ROTATE]).ok
    assert chain.check(chain.lint([LOCK, ROTATE]).steps) == chain.check([LOCK, ROTATE])
    valid = intent.lint(INTENT).intent
    assert valid.extra == {"owner": {"team": None}}
    assert intent.lint(dataclasses.replace(valid, user_goal="Pay")).intent.to_json() == {**INTENT, "userGoal": "Pay"}
