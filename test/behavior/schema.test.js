// The formats, held against Ajv with Estamora's own schemas.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { test } from "uvu";
import { parse } from "yaml";
import { SEED, samewise } from "../support/core.js";
import { outsidePath, readOutsideJson, withOutside } from "../support/outside.js";
import { mutate, poolOf } from "./mutate.js";
import { chooser, literal, PIGGY, readMinimal, readSep41, WITHDRAW } from "./support.js";

const MUTATION_COUNT = Number(process.env.MUTATIONS ?? 8000);
const SCHEMA_CODES = new Set(["missing-field", "unknown-field", "wrong-type", "bad-value"]);
const SCHEMA_OF = { methods: "method", events: "event", invariants: "invariant", failures: "failure" };

const outside = withOutside(test);
let oracle;

function readOracle() {
  const ajv = addFormats(new Ajv({ strict: false }));
  const names = readdirSync(outsidePath("estamora/schema"));
  const schemas = names.map((name) => [name.split(".")[0], readOutsideJson(`estamora/schema/${name}`)]);
  for (const [, schema] of schemas) ajv.addSchema(schema);
  return { ajv, schemas: Object.fromEntries(schemas) };
}

function isValidToAjv(path, data) {
  oracle ??= readOracle();
  const stem = path.startsWith("vectors/") ? "vector" : path.replace(/\.yaml$/, "").replace("assertions", "assertion");
  return oracle.ajv.getSchema(oracle.schemas[SCHEMA_OF[stem] ?? stem].$id)(data);
}

/** A file alone draws no finding that needs another file. The one check of a vector alone is passed over. */
function isValidToUs(path, data) {
  const { diagnostics } = samewise.behavior.lint({ [path]: JSON.stringify(data) });
  return !diagnostics.some(
    ({ severity, code, reason }) => severity === "ERROR" && SCHEMA_CODES.has(code) && reason !== "shared-only",
  );
}

/** Every word that a schema allows, under its key. */
function choicesIn(schema, key, found = []) {
  if (typeof schema !== "object" || schema === null) return found;
  for (const word of schema.enum ?? []) found.push([key, word]);
  if ("const" in schema) found.push([key, schema.const]);
  for (const [name, inner] of Object.entries(schema))
    choicesIn(inner, /^(\d+|items|oneOf)$/.test(name) ? key : name, found);
  return found;
}

/** What no real file has. */
function rarities() {
  const one = literal(1);
  const byte = { kind: "prim", name: "bytes_n", width: 32 };
  const equal = { kind: "equal", left: { kind: "field", of: one, field: "amount" }, right: one };
  const types = [
    byte,
    { kind: "vec", element: byte },
    { kind: "map", key: byte, value: byte },
    { kind: "tuple", elements: [byte] },
    { kind: "result", ok: byte, err: byte },
    { kind: "custom", name: "Point", description: "Two coordinates." },
  ];
  const predicates = [
    { kind: "one_of", value: one, allowed: [one] },
    { kind: "in_range", value: one, min: one, max: one },
    { kind: "delta", target: one, direction: "unchanged" },
    { kind: "any_of", predicates: [equal] },
    { kind: "not", predicate: { kind: "all_of", predicates: [equal] } },
  ];
  const rare = Object.fromEntries(Object.entries(PIGGY).map(([path, text]) => [path, parse(text)]));
  const assertions = predicates.map((predicate) => ({
    id: "rare",
    category: "state",
    description: "A rare one.",
    predicate,
  }));
  const { methods } = rare["methods.yaml"];
  const [event, forbidden] = rare["events.yaml"].events;
  const [failure, other] = rare["failures.yaml"].failures;
  const { expected, authorization, fixtures } = rare[WITHDRAW];
  rare["assertions.yaml"] = { $schema: "assertion.schema.json", assertions };
  methods[0].args = types.map((type, i) => ({ name: `a${i}`, type, semantics: "Of a rare type." }));
  Object.assign(methods[1], { requirement: "forbidden", args: [], authorization: [], events: [], behaviors: [] });
  Object.assign(rare["profile.yaml"].profile, { status: "deprecated", supersedes: "a@0.1", superseded_by: "b@2.0.1" });
  rare["authorization.yaml"].authorization_rules[1].actor.kind = "invoker";
  Object.assign(rare["invariants.yaml"].invariants[1], { kind: "predicate", predicate: equal });
  event.ordering = [{ before: "withdraw", strict: true }];
  event.topics[0].binding = { kind: "state_after", resource: "balance", target: "owner" };
  event.topics[1].binding = { kind: "read", method: "balance", args: [one] };
  Object.assign(forbidden, { requirement: "forbidden", occurrence: "on_failure", cardinality: { min: 0, max: 0 } });
  failure.error_codes = { policy: "exact_required", allowed: ["E1"] };
  other.error_codes = { policy: "tolerated", allowed: ["E1", "E2"] };
  other.expected.signal = "host_error";
  Object.assign(expected, { outcome: "failure", failure_category: "custom", events: { required: [], forbidden: [] } });
  expected.state_assertions[0].resource = { kind: "custom", name: "fee", read: one };
  authorization.substituted_for = ["alice"];
  fixtures.actors[0].description = "Who saves here.";
  return rare;
}

/** A long collection is cut into its entries, which are checked one by one anyway. */
function samples() {
  const real = [readSep41(), readMinimal()].flatMap((files) =>
    Object.entries(files).map(([path, text]) => [path, parse(text)]),
  );
  return [...real, ...Object.entries(rarities())].flatMap(([path, data]) => {
    const [key, ...others] = Object.keys(data);
    return others.length > 0 ? [[path, data]] : data[key].map((entry) => [path, { [key]: [entry] }]);
  });
}

outside(`the verdict is Ajv's on ${MUTATION_COUNT} mutations of real files`, () => {
  oracle ??= readOracle();
  const originals = samples();
  const words = choicesIn(oracle.schemas);
  const synonyms = { failureCategory: "category", requirementStatus: "requirement", primitiveTypeName: "name" };
  const kinds = { invariantKind: "kind", behaviorKind: "kind", errorCodePolicy: "policy", profileStatus: "status" };
  const events = { eventDataFormat: "format", eventOccurrence: "occurrence", assertionCategory: "category" };
  const keyed = words.map(([key, word]) => [{ ...synonyms, ...kinds, ...events }[key] ?? key, word]);
  const pool = poolOf(
    originals.map(([, data]) => data),
    keyed,
  );
  const chance = chooser(SEED);
  let validCount = 0;
  for (const [path, data] of originals) assert.ok(isValidToAjv(path, data) && isValidToUs(path, data), path);
  for (let i = 0; i < MUTATION_COUNT; i++) {
    const [path, original] = chance.pick(originals);
    const data = structuredClone(original);
    for (let count = chance.pick([1, 1, 1, 2]); count > 0; count--) mutate(data, pool, chance);
    const isValid = isValidToAjv(path, data);
    validCount += isValid;
    assert.equal(isValidToUs(path, data), isValid, `${path}, which Ajv takes: ${isValid}\n${JSON.stringify(data)}`);
  }
  assert.ok(validCount > MUTATION_COUNT / 5 && validCount < (MUTATION_COUNT * 4) / 5, `${validCount} were valid`);
});

function agree(path, place, values) {
  const verdicts = new Set();
  for (const value of values) {
    const data = parse(PIGGY[path]);
    place(data, value);
    verdicts.add(isValidToAjv(path, data));
    assert.equal(isValidToUs(path, data), isValidToAjv(path, data), value);
  }
  assert.equal(verdicts.size, 2);
}

outside("dates are those that Ajv takes", () => {
  const days = [
    "00-10",
    "01-00",
    "01-31",
    "02-28",
    "02-29",
    "02-30",
    "04-30",
    "04-31",
    "07-31",
    "08-31",
    "11-31",
    "12-31",
    "13-01",
    "1-1",
  ];
  const dates = ["1900", "2000", "2024", "2026"].flatMap((year) => days.map((day) => `${year}-${day}`));
  agree("profile.yaml", ({ profile }, updated) => Object.assign(profile.specification, { updated }), dates);
});

outside("times are those that Ajv takes", () => {
  const clocks = [
    "T12:00:00",
    "t23:59:60",
    " 00:59:60.5",
    "T24:00:00",
    "T12:60:00",
    "T12:00:00.",
    "T12:00",
    "\n12:00:00",
    "\u200312:00:00",
    "_12:00:00",
  ];
  const zones = ["Z", "z", "", "+01", "+0100", "+01:00", "-23:59", "+24:00", "+00:60", "+1", "+01:0", "Zz"];
  const times = clocks.flatMap((clock) => zones.map((zone) => `2026-01-31${clock}${zone}`));
  agree(WITHDRAW, ({ fixtures }, timestamp) => Object.assign(fixtures.ledger, { timestamp }), times);
});

outside("URLs are those that Ajv takes", () => {
  const rests = [
    "",
    "a.example/b?c=d#e",
    "a b",
    "a/%41",
    "a/%4",
    "a/%zz",
    "a#b#c",
    "u:p@a:1/",
    "[::1]/",
    "a/[b]",
    "é",
    "a|b",
  ];
  const urls = [...rests.map((rest) => `https://${rest}`), "http://a.example", "HTTPS://a.example"];
  agree(WITHDRAW, (vector, url) => vector.references.push(url), urls);
});

test.run();
