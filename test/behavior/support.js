// The example profile, and ways to vary it.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { readProfile } from "../../build/node.js";
import { samewise } from "../support/core.js";
import { outsidePath } from "../support/outside.js";

export const fixturePath = (path) => fileURLToPath(new URL(`../../fixtures/${path}`, import.meta.url));

/** A bundle's YAML files as text. */
function readTexts(folder) {
  const entries = Object.entries(readProfile(folder)).filter(([path]) => path.endsWith(".yaml"));
  return Object.fromEntries(entries.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
}

export const PIGGY = readTexts(fixturePath("examples/piggy-bank"));
export const WITHDRAW = "vectors/withdraw/withdraw-some.yaml";
export const OVERDRAFT = "vectors/withdraw/withdraw-too-much.yaml";
export const BALANCE = "vectors/balance/balance-of-saver.yaml";

export const readSep41 = () => readTexts(outsidePath("estamora/profiles/sep-41/1.0"));
export const readMinimal = () => readTexts(outsidePath("estamora/profiles/examples/minimal-token"));

/** The files, with the first `from` in one of them replaced. */
export function edited(path, from, to, files = PIGGY) {
  assert.ok(files[path].includes(from), `${path} lacks ${from}`);
  return { ...files, [path]: files[path].replace(from, () => to) };
}

/** The files, with the data of one of them changed in place. */
export function changed(path, change, files = PIGGY) {
  const data = parse(files[path]);
  change(data);
  return { ...files, [path]: JSON.stringify(data) };
}

export const without = (prefix, files = PIGGY) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith(prefix)));

export const literal = (value) => ({ kind: "literal", value });
export const input = (name) => ({ kind: "input", name });
export const read = (method, ...args) => ({ kind: "read", method, args });
export const arithmetic = (op, ...operands) => ({ kind: "arithmetic", op, operands });
export const compare = (kind, left, right) => ({ kind, left, right });
export const SAVINGS = read("balance", input("owner"));

export const savings = (alice) => ({ balance: { alice } });

export const DEPOSIT = {
  method: "deposit",
  inputs: { owner: "alice", amount: "50" },
  signers: ["alice"],
  before: savings("100"),
  after: savings("150"),
  outcome: "success",
  events: [{ topics: ["deposit", "alice"], data: "50" }],
};

/** The example, with these as the postconditions of a deposit. */
export const withPostconditions = (postconditions, files = PIGGY) =>
  changed("behavior.yaml", ({ behaviors }) => Object.assign(behaviors[0], { postconditions }), files);

/** The check that a postcondition makes on a deposit. */
export function checkOf(predicate, observation = {}) {
  const { checks } = samewise.behavior.judge(withPostconditions([predicate]), { ...DEPOSIT, ...observation });
  return checks.find(({ id }) => id.endsWith("/postcondition/0"));
}

/** `fail ID: MESSAGE` for each check that did not pass. */
export const faults = ({ checks }) =>
  checks.filter(({ status }) => status !== "pass").map(({ status, id, message }) => `${status} ${id}: ${message}`);

/** Seeded choices, for tests whose cases are a history rather than one value. */
export function chooser(seed) {
  let state = seed >>> 0 || 1;
  const below = (count) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % count;
  };
  return { below, pick: (items) => items[below(items.length)] };
}
