"""The compiled core on disk. A stand-in for the core keeps the compilations short."""

import importlib.metadata
import os
import stat
import sys

import pytest
import wasmtime
from support import output_of

import samewise
from samewise import _cache, _runtime

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX modes")

KEY = f"samewise-{samewise.WASM_SHA256}-wasmtime-{importlib.metadata.version('wasmtime')}"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SAMEWISE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def start(monkeypatch):
    """Loads a module whose export has this name, and returns the name in the one that was really loaded."""

    def load(name):
        monkeypatch.setattr(_runtime, "WASM", f'(module (func (export "{name}")))')
        exports = _runtime.compiled_core.__wrapped__()()
        return next(name for name in ("first", "second", "third") if exports.function(name, 0))

    return load


def test_a_second_start_compiles_nothing(folder, start):
    assert [start("first"), start("second")] == ["first", "first"]
    [entry] = folder.iterdir()
    assert entry.name == f"{KEY}.cwasm"
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, entry)] == [0o700, 0o600]


def test_the_real_core_is_loaded_from_the_cache():
    program = "import samewise; print(samewise.core.info().abi)"
    assert output_of(program) == "1\n"
    assert output_of(f"{program}; import sys; print('wasmtime' in sys.modules)") == "1\nFalse\n"


@pytest.mark.parametrize(
    "damage",
    [lambda entry: b"", lambda entry: entry[:-1], lambda entry: entry[:4200] + bytes([entry[4200] ^ 1]) + entry[4201:]],
    ids=["empty", "cut short", "one bit"],
)
def test_a_corrupt_entry_is_replaced(folder, start, damage):
    start("first")
    [entry] = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert [start("second"), start("third")] == ["second", "second"]


def test_code_for_other_settings_is_replaced(folder, start):
    _cache.store(KEY, bytes(wasmtime.Module(wasmtime.Engine(), "(module)").serialize()))
    assert [start("first"), start("second")] == ["first", "first"]


def test_an_entry_under_another_name_is_not_used(folder):
    _cache.store("one", b"code")
    (folder / "one.cwasm").rename(folder / "two.cwasm")
    assert _cache.load("two") is None


@pytest.mark.parametrize("opened", [".", f"{KEY}.cwasm"], ids=["folder", "entry"])
def test_what_others_can_write_is_not_trusted(folder, start, opened):
    start("first")
    (folder / opened).chmod(0o770)
    assert start("second") == "second"


def test_what_another_user_owns_is_not_trusted(folder, start, monkeypatch):
    start("first")
    monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    assert start("second") == "second"


def test_only_the_newest_entries_stay(folder):
    for number in range(12):
        _cache.store(f"samewise-{number}", b"code")
        os.utime(folder / f"samewise-{number}.cwasm", (number, number))
        (folder / "foreign.cwasm").touch()
    assert {entry.stem for entry in folder.iterdir()} == {"foreign", *(f"samewise-{number}" for number in range(4, 12))}


@pytest.mark.parametrize("failing", ["mkdir", "open", "replace"])
def test_a_disk_that_refuses_costs_only_the_cache(folder, start, monkeypatch, failing):
    def refuse(*_, **__):
        raise PermissionError("Read-only file system")

    with monkeypatch.context() as patch:
        # Modes would not stop root.
        patch.setattr(type(folder) if failing == "mkdir" else os, failing, refuse)
        assert [start("first"), start("second")] == ["first", "second"]
    assert list(folder.glob("*")) == []


@pytest.mark.parametrize(("home", "used"), [(".", True), ("absent", False), ("a-file", False)])
def test_a_home_is_used_but_never_made(tmp_path, start, monkeypatch, home, used):
    (tmp_path / "a-file").touch()
    monkeypatch.delenv("SAMEWISE_CACHE_DIR")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("HOME", str(tmp_path / home))
    assert [start("first"), start("second")] == ["first", "first" if used else "second"]
    assert {path.name for path in tmp_path.iterdir()} == ({"a-file", ".cache"} if used else {"a-file"})


def test_an_empty_setting_turns_the_cache_off(start, monkeypatch):
    monkeypatch.setenv("SAMEWISE_CACHE_DIR", "")
    assert [start("first"), start("second")] == ["first", "second"]
