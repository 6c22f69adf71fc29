import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import { folderOf, ROOT, samewise } from "./run.js";

const BANK = join(ROOT, "fixtures/examples/piggy-bank");
const CONTRACTS = pathToFileURL(join(ROOT, "fixtures/contracts/"));

/** Drives the piggy bank, after `change` has been done to `bank`. */
function drive(change, flags = [], cwd = folderOf()) {
  const source = `import { PiggyBank } from "${CONTRACTS}piggy-bank.js"; import { serve } from "${CONTRACTS}serve.js";
    const bank = new PiggyBank(), call = bank.call.bind(bank); ${change}; await serve(bank);`;
  return samewise(
    [
      "drive",
      BANK,
      ...(flags.includes("--sequences") ? [] : ["--sequences", "5"]),
      ...flags,
      "--",
      process.execPath,
      "--input-type=module",
      "-e",
      source,
    ],
    { cwd },
  );
}

const UNSIGNED = "bank.call = (params) => call({ ...params, signers: [params.args[0].value] })";

test("an honest contract passes, whatever else it prints, and --strict minds a skip", () => {
  const { status, stdout } = drive('console.log("Compiling {"); bank.advance = () => void console.log("{}")');
  assert.equal(status, 0);
  assert.match(stdout, /^\[SKIP\] interface\/contract.describe\n/);
  assert.match(stdout, /^deposit-adds-the-amount +\d+$/m);
  assert.equal(drive("", ["--strict"]).status, 1);
});

test("a rule that was never exercised is named", () => {
  const cwd = folderOf();
  samewise(["init", "profile", "own"], { cwd });
  rmSync(join(cwd, "own/vectors/withdraw/withdraw-unsigned.yaml"));
  const adapter = `import { PiggyBank } from "${CONTRACTS}piggy-bank.js"; import { serve } from "${CONTRACTS}serve.js"; await serve(new PiggyBank());`;
  const { stdout } = samewise(
    ["drive", "own", "--sequences", "0", "--", process.execPath, "--input-type=module", "-e", adapter],
    { cwd },
  );
  assert.match(stdout, /^Never exercised, and so not checked: unsigned-withdrawal-is-refused$/m);
});

test("a failure has its story and its seed, in the report too, and can be made known", () => {
  const cwd = folderOf();
  const { status, stdout } = drive(UNSIGNED, ["--seed", "3", "--report", "r.json"], cwd);
  const story =
    /\[FAIL\] sequences\/deposit\n +the call should succeed only if \w+ signed.*\n +At ledger 1000 nobody holds anything\n +1\. deposit\(.*, unsigned, succeeds\n.*\n +Seed 3 repeats this\n/;
  assert.equal(status, 1);
  assert.match(stdout, story);
  assert.match(samewise(["report", "r.json"], { cwd }).stdout, story);
  assert.equal(drive(UNSIGNED, ["--known-failures", "known.txt", "--update-known-failures"], cwd).status, 0);
  assert.match(readFileSync(join(cwd, "known.txt"), "utf8"), /^withdraw-unsigned$/m);
  assert.equal(drive(UNSIGNED, ["--known-failures", "known.txt"], cwd).status, 0);
  assert.equal(drive("", ["--known-failures", "known.txt"], cwd).status, 1);
});

test("a run without sequences neither minds nor drops their known failures", () => {
  const cwd = folderOf({ "known.txt": "sequences/deposit\nadapter/withdraw\n" });
  const flags = ["--sequences", "0", "--known-failures", "known.txt"];
  assert.equal(drive("", flags, cwd).status, 0);
  drive("", [...flags, "--update-known-failures"], cwd);
  assert.equal(readFileSync(join(cwd, "known.txt"), "utf8"), "sequences/deposit\nadapter/withdraw\n");
});

test("a crash is reported with what was printed, and the run goes on", () => {
  const crash = 'bank.advance = () => { console.error("Out of time"); process.exit(3); }';
  const { status, stdout } = drive(crash);
  assert.equal(status, 1);
  assert.match(
    stdout,
    /\[ERROR\] adapter\/contract.advance\n +The adapter exited with code 3 before it replied\n.*\n +1\. The ledger advances by \d+\n.*\n +\| Out of time\n/,
  );
  assert.match(stdout, /1 error/);
});

test("a run in which nothing was judged is trouble", () => {
  const { status, stderr } = drive("bank.reset = undefined");
  assert.deepEqual(
    [status, stderr],
    [2, "samewise: Nothing was checked: the adapter made no call that could be judged\n"],
  );
  assert.equal(drive("process.exit(1)").status, 2);
});

test("token names the shipped profile, even beside a contract's folder of that name", () => {
  const adapter = join(ROOT, "fixtures/contracts/token-adapter.js");
  const cwd = folderOf({ "token/Cargo.toml": "" });
  assert.equal(samewise(["drive", "token", "--sequences", "0", "--", process.execPath, adapter], { cwd }).status, 0);
});

test("bad usage is named before anything runs", () => {
  const complaint = (...args) => samewise(["drive", ...args]).stderr.split("\n")[0];
  assert.equal(complaint("token"), "samewise: The adapter is missing: give its command after --");
  assert.match(complaint("token", "--seed", "-1", "--", "x"), /--seed/);
  assert.match(complaint("tokn", "--", "x"), /^samewise: Cannot read tokn/);
  assert.match(complaint("token", "--", "no-such-program"), /^samewise: Cannot start the adapter/);
});

test.run();
