"""The values that `catalog` and `profile` return."""

import concurrent.futures
import copy
import json
import multiprocessing
import pickle

import pytest
from support import EXAMPLES, LOCK, PIGGY_BANK, ROTATE, one_tool_catalog, produced_by, refusal

import samewise
from samewise._engine import ENGINE


def honest_call():
    return json.loads((EXAMPLES / "piggy-bank-honest.jsonl").read_text().splitlines()[0])


def test_the_default_catalog_is_the_built_in_one():
    assert samewise.catalog().check([LOCK, ROTATE]) == samewise.chain.check([LOCK, ROTATE])


def test_a_catalog_is_data_text_bytes_or_a_path():
    path = EXAMPLES / "audio.catalog.yaml"
    data = samewise.chain.catalog(path).catalog
    for source in (path, path.read_bytes(), {"text": path.read_text()}, data):
        assert samewise.catalog(source).catalog().catalog == data


def test_later_changes_do_not_reach_a_catalog():
    source = one_tool_catalog("FIRST")
    catalog = samewise.catalog(source)
    source["only"]["produces"] = "SECOND"
    ENGINE.slots[0].idle = None
    assert produced_by(catalog) == "FIRST"


def test_what_cannot_be_used_is_refused_at_once():
    for work in (lambda: samewise.catalog({"text": "{"}), lambda: samewise.profile({"behavior.yaml": "["})):
        error = refusal(work)
        assert error.code == "bad-request"
        assert "syntax" in [found.code for found in error.diagnostics]


def test_two_catalogs_in_alternation_stay_apart():
    pair = [samewise.catalog(one_tool_catalog(name)) for name in ("A", "B")]
    assert [produced_by(catalog) for catalog in pair * 500] == ["A", "B"] * 500


def test_eviction_is_not_seen():
    names = [f"F{number}" for number in range(300)]
    catalogs = [samewise.catalog(one_tool_catalog(name)) for name in names]
    assert [produced_by(catalog) for catalog in catalogs * 2] == names * 2


def test_a_value_that_is_unpickled_again_and_again_is_parsed_once(monkeypatch):
    pickled = pickle.dumps(samewise.catalog(one_tool_catalog("ONCE")))
    monkeypatch.setattr(ENGINE.slots[0].idle, "_keep", lambda *_: pytest.fail("it was parsed again"))
    assert produced_by(pickle.loads(pickled)) == "ONCE"


def test_copies_are_equal():
    catalog = samewise.catalog(one_tool_catalog("A"))
    assert {catalog, copy.deepcopy(catalog), pickle.loads(pickle.dumps(catalog))} == {catalog}
    assert catalog != samewise.catalog(one_tool_catalog("B"))


def test_values_results_and_errors_cross_to_a_new_process_and_back():
    first, second = (samewise.catalog(one_tool_catalog(name)) for name in ("A", "B"))
    profile = samewise.profile(samewise.read_profile(PIGGY_BANK))
    steps = [{"operation": "only"}]
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(second.check, steps).result() == second.check(steps)
        assert pool.submit(first.check, steps).result() == first.check(steps)
        assert pool.submit(profile.judge, honest_call()).result() == profile.judge(honest_call())
        assert pool.submit(first.check, "no steps").exception().code == "bad-request"


def test_a_folder_is_listed_as_the_other_hosts_list_it(tmp_path):
    names = [
        "b/behavior.yaml",
        "b/notes.txt",
        "b/.hidden",
        "b/other/x.yaml",
        "b/vectors/m/v.yml",
        "b/vectors/m/n/x.yaml",
    ]
    for name in [*names, "b/\uff5e", "b/😀", "sets/common/m/v.yaml"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(b"a: 1")
    assert list(samewise.read_profile(tmp_path / "b", shared=str(tmp_path / "sets")).items()) == [
        ("behavior.yaml", b"a: 1"),
        ("notes.txt", ""),
        ("other/", ""),
        ("vectors/", ""),
        ("😀", ""),
        ("\uff5e", ""),
        ("vectors/m/", ""),
        ("vectors/m/n/", ""),
        ("vectors/m/v.yml", b"a: 1"),
        ("shared/common/", ""),
        ("shared/common/m/", ""),
        ("shared/common/m/v.yaml", b"a: 1"),
    ]


def test_a_folder_in_place_of_files_is_told_the_way():
    with pytest.raises(TypeError, match="read_profile"):
        samewise.profile(PIGGY_BANK)
