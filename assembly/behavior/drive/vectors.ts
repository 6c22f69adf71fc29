// A profile's vectors as scenarios.

import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { Evaluator } from "../evaluate/expressions";
import { valueBefore } from "../evaluate/predicates";
import { Recording } from "../evaluate/recording";
import { Findings } from "../findings";
import { VECTOR } from "../format/vector";
import { linkVector } from "../link";
import { checkVector } from "../lint/vector";
import { itemOf, Names } from "../names";
import { Profile, readFile } from "../profile";
import { fitToProfile, isVectorPath, sharedSetOf } from "../vector-files";
import { Results } from "./results";
import { advanceOf, allowanceOf, callOf, distantLedger, encoded, ledgerOf, Scenario, startOf } from "./scenario";

/** The vector in a member of `files`, if the profile is to run it. Only one for any profile may be a misfit. */
export function openVector(file: Value, profile: Profile, findings: Findings, misfits: Findings): Value | null {
  const set = sharedSetOf(file.key!);
  if (!isVectorPath(file.key!) || (set && !itemOf(sharedSetsOf(profile), set))) return null;
  const vector = readFile(file, VECTOR, findings);
  if (!vector) return null;
  const isCommon = vector.field("profile").is("*");
  if (isCommon && !profile.methods.find(vector.field("method"))) return null;
  fitToProfile(vector, profile);
  linkVector(vector, profile, isCommon ? misfits : findings);
  if (isCommon) checkVector(vector, profile, misfits);
  return vector;
}

function sharedSetsOf(profile: Profile): Value {
  return profile.manifest!.field("includes").field("shared_vectors");
}

/** Counts the vectors to run, and reports those that cannot be used. A shared set that is not there is no pass. */
export function surveyVectors(profile: Profile, findings: Findings, results: Results): i32 {
  const ids = new Names("vector");
  const given = new TextMap<Value>();
  let count = 0;
  for (let i = 0; i < profile.files.count; i++) {
    const file = profile.files.at(i);
    const set = sharedSetOf(file.key!);
    const vector = openVector(file, profile, findings, new Findings());
    if (set) given.set(set, file);
    if (!vector) continue;
    ids.add(vector.field("id"), vector, findings);
    count++;
  }
  const sets = sharedSetsOf(profile);
  for (let i = 0; i < sets.count; i++) {
    if (!given.has(sets.at(i)))
      results.skip(
        `shared/${sets.at(i).toString()}`,
        "The profile uses this set of shared vectors, which was not found",
      );
  }
  return count;
}

/** A vector's scenario, or why it has none. */
export class Staging {
  scenario: Scenario | null = null;
  fault: string = "";

  constructor(vector: Value, profile: Profile) {
    this.stage(vector, profile);
  }

  private stage(vector: Value, profile: Profile): void {
    const fixtures = vector.field("fixtures");
    const ledger = ledgerOf(fixtures.field("ledger").field("sequence"));
    const call = this.callIn(vector, profile);
    if (ledger < 0) this.fault = "The ledger's sequence does not fit in u32";
    if (!call || ledger < 0) return;
    const start = startIn(fixtures, ledger);
    const scenario = new Scenario(start);
    const wait = ledger - ledgerOf(start.field("ledger"));
    if (wait > 0) scenario.steps.push(advanceOf(wait));
    scenario.steps.push(call);
    this.scenario = scenario;
  }

  private callIn(vector: Value, profile: Profile): Value | null {
    const signature = profile.signatureOf(profile.methods.get(vector.field("method")))!;
    const observation = Value.create(Kind.Object);
    observation.set("outcome", vector.field("expected").field("outcome").share());
    observation.set("after", Value.create(Kind.Object));
    const evaluator = new Evaluator(new Recording(observation, vector, profile), profile);
    const inputs = Value.create(Kind.Object);
    const args = signature.args.entries;
    for (let i = 0; i < args.count; i++) {
      const name = args.at(i).field("name");
      const input = valueBefore(evaluator, vector.field("inputs").find(name)!);
      if (!input) {
        this.fault = `The input ${name.toString()} cannot be worked out: ${evaluator.fault}`;
        return null;
      }
      inputs.put(Value.ofText(name), encoded(input.value, args.at(i).field("type")));
    }
    return callOf(signature.name, inputs, vector.field("authorization").field("actors"));
  }
}

/** A contract is given only live allowances, so where one has expired by `ledger` the scenario starts earlier. */
function startIn(fixtures: Value, ledger: i64): Value {
  const actors = Value.create(Kind.List);
  for (let i = 0; i < fixtures.field("actors").count; i++)
    actors.push(fixtures.field("actors").at(i).field("name").share());
  const listed = fixtures.field("allowances");
  const allowances = Value.create(Kind.List);
  const pairs = new TextMap<Value>();
  let first = ledger;
  for (let i = 0; i < listed.count; i++) {
    const each = listed.at(i);
    const from = each.field("from");
    const spender = each.field("spender");
    const given = each.get("live_until_ledger");
    const expiry = given && ledgerOf(given) >= 0 ? ledgerOf(given) : distantLedger(ledger);
    if (pairs.setIfAbsent(Text.of(`${from.toString()} ${spender.toString()}`), each) != each) continue;
    allowances.push(allowanceOf(from, spender, each.field("amount"), expiry));
    first = min(first, expiry);
  }
  return startOf(actors, first, fixtures.field("balances"), allowances);
}
