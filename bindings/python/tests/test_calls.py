"""`call`, `send`, errors, documents and the adapter."""

import hashlib
import importlib
import json
import pickle
import subprocess
import sys
import typing

import pytest
from support import ROOT, python, refusal

import samewise

MODULES = ["behavior", "chain", "conform", "core", "data", "intent", "testing"]


def test_call_returns_plain_values():
    assert samewise.call("data.parse", {"text": "[1]"}) == {"ok": True, "documents": [[1]], "diagnostics": []}


def test_the_package_and_its_core_are_one_release():
    assert samewise.__version__ == samewise.call("core.info")["version"]
    assert hashlib.sha256((ROOT / "build/samewise.wasm").read_bytes()).hexdigest() == samewise.WASM_SHA256


@pytest.mark.parametrize("kind", [bytes, bytearray, memoryview])
def test_send_leaves_bytes_untouched(kind):
    reply = samewise.send(kind(b'{"id":1.50,"method":"core.detect","params":{"text":""}}'))
    assert reply == b'{"id":1.50,"result":{"kind":null}}'


def test_send_refuses_text():
    with pytest.raises(TypeError, match="send takes bytes, not str"):
        samewise.send("{}")


@pytest.mark.parametrize("length", [65_535, 65_536, 65_537, 32 << 20])
def test_a_request_of_any_allowed_length_is_answered(length):
    assert "result" in json.loads(samewise.send(b'{"method":"core.info"}'.rjust(length)))


def test_a_longer_request_is_past_the_limit():
    reply = json.loads(samewise.send(b'{"id":7,"method":"core.info"}'.ljust((32 << 20) + 1)))
    assert (reply["id"], reply["error"]["code"]) == (7, "limit-exceeded")


def test_an_error_has_its_code_and_diagnostics_also_after_pickling():
    error = refusal(lambda: samewise.chain.check([{"operation": 1}]))
    for each in (error, pickle.loads(pickle.dumps(error))):
        assert (type(each), each.code, each.omitted) == (samewise.SamewiseError, "bad-request", 0)
        assert str(each) == each.message == error.message
        assert [(found.code, found.path) for found in each.diagnostics] == [("wrong-type", "/steps/0/operation")]


def test_an_unknown_method_is_an_error():
    error = refusal(lambda: samewise.call("chain.chek"))
    assert (error.code, error.diagnostics) == ("unknown-method", [])


@pytest.mark.parametrize(
    "document", ["é: 1", "é: 1".encode(), bytearray("é: 1", "utf-8-sig"), memoryview("é: 1".encode("utf-16"))], ids=type
)
def test_a_document_is_text_or_bytes(document):
    assert samewise.data.parse(document).documents == [{"é": 1}]


def test_a_path_is_read_and_names_the_diagnostics(tmp_path):
    path = tmp_path / "a.json"
    path.write_bytes(b"[\n\xff]")
    [found] = samewise.data.parse(path).diagnostics
    assert str(found) == f"{path}:2:1: error bad-encoding: {found.message}"
    assert samewise.data.parse(path, name="b.json").diagnostics[0].file == "b.json"


@pytest.mark.parametrize("document", [None, 5, ["a"]])
def test_what_is_no_document_is_refused(document):
    assert refusal(lambda: samewise.data.parse(document)).code == "bad-request"


def test_the_adapter_answers_each_line_with_the_cores_bytes():
    lines = [b'{"id":"\xc3\xa9","method":"core.info"}\r', b"", b"\xff", b" " * 100_000 + b"{}", b'{"id":2}']
    process = python("-u", "-m", "samewise._adapter", input=b"\n".join(lines), text=False)
    assert process.stdout == b"".join(samewise.send(line) + b"\n" for line in lines)
    assert (process.returncode, process.stderr) == (0, b"")


def test_the_adapter_answers_before_its_input_ends():
    command = [sys.executable, "-m", "samewise._adapter"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as adapter:
        adapter.stdin.write(b'{"id":1,"method":"core.info"}\n')
        assert json.loads(adapter.stdout.readline())["id"] == 1


@pytest.mark.parametrize("name", ["samewise", *(f"samewise.{module}" for module in MODULES)])
def test_what_is_public_is_listed_documented_and_free_of_wasmtime(name):
    module = importlib.import_module(name)
    own = {key for key, value in vars(module).items() if getattr(value, "__module__", None) == name}
    assert {key for key in own if not key.startswith("_")} <= set(module.__all__)
    for key in module.__all__:
        value = getattr(module, key)
        if getattr(value, "__module__", "").startswith("samewise"):
            assert value.__doc__, key
            assert "wasmtime" not in repr(typing.get_type_hints(value)), key


def test_every_other_module_is_private():
    files = (ROOT / "bindings/python/src/samewise").glob("[!_]*.py")
    assert sorted(file.stem for file in files) == MODULES
