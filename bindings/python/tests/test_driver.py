"""Driving a contract in this process, and the profile that ships with the package."""

import json
import os
import shutil

import pytest
from support import PIGGY_BANK, ROOT

import samewise


class PiggyBank:
    def __init__(self, fee=0):
        self.fee = fee
        self.calls = []

    def reset(self, start):
        self.savings = {owner: int(amount) for owner, amount in start["balances"].items()}

    def advance(self, params):
        pass

    def read(self, params):
        return {"values": [self.savings.get(read["args"][0]["value"], 0) for read in params["reads"]]}

    def call(self, call):
        name, values = call["name"], [arg["value"] for arg in call["args"]]
        self.calls.append(" ".join([name, *values, "by", *call["signers"]]))
        owner, held = values[0], self.savings.get(values[0], 0)
        if name == "balance":
            return {"outcome": "success", "returns": held, "events": []}
        amount = int(values[1])
        saved = held + (amount - self.fee if name == "deposit" else -amount)
        if owner not in call["signers"] or amount < 0 or saved < 0:
            return {"outcome": "failure", "events": []}
        self.savings[owner] = saved
        return {"outcome": "success", "events": [{"topics": [name, owner], "data": amount}]}


def test_a_seed_makes_the_calls_that_it_makes_on_the_other_hosts():
    bank = PiggyBank()
    result = samewise.drive_contract(PIGGY_BANK, bank, seed=7, sequences=3)
    assert (result.ok, result.message) == (True, "")
    assert bank.calls == (ROOT / "fixtures/contracts/piggy-bank-calls.txt").read_text().splitlines()


def test_a_failure_has_its_story_and_can_be_known(tmp_path):
    result = samewise.drive_contract(PIGGY_BANK, PiggyBank(fee=1), sequences=3, report=tmp_path / "report.json")
    assert not result.ok
    assert "1. deposit(owner: alice, amount: 50), signed by alice, succeeds" in result.message
    results = json.loads((tmp_path / "report.json").read_text())["results"]
    known = tmp_path / "known.txt"
    known.write_text("\n".join(each["id"] for each in results if each["status"] == "fail"))
    assert samewise.drive_contract(PIGGY_BANK, PiggyBank(fee=1), sequences=3, known_failures=known).ok


def test_an_exception_or_a_result_that_is_no_json_is_an_error():
    bank = PiggyBank()
    bank.call = lambda call: 1 / 0
    assert "threw ZeroDivisionError" in samewise.drive_contract(PIGGY_BANK, bank, sequences=0).message
    bank.call = lambda call: object()
    assert "The reply cannot be judged" in samewise.drive_contract(PIGGY_BANK, bank, sequences=0).message


def test_the_token_profile_goes_by_name():
    assert samewise.behavior.lint("token").diagnostics == []
    with pytest.raises(samewise.SamewiseError, match='There is no rule "none"'):
        samewise.profile("token", ignore=["none"])


def test_shared_sets_are_found_beside_the_profiles(tmp_path):
    shutil.copytree(PIGGY_BANK, tmp_path / "profiles/piggy-bank/1.0")
    (tmp_path / "vectors/common").mkdir(parents=True)
    assert {"shared/common/", "profiles/piggy-bank/"} <= samewise.read_profile(
        tmp_path / "profiles/piggy-bank/1.0"
    ).keys()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="This system has no named pipes")
def test_a_pipe_is_not_read(tmp_path):
    os.mkfifo(tmp_path / "events.yaml")
    with pytest.raises(OSError, match="is a pipe or a device"):
        samewise.read_profile(tmp_path)
