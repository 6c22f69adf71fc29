// One linked vector against the declarations of its profile.

import { Code } from "../../base/codes";
import { Severity } from "../../base/diagnostic";
import { Repair } from "../../base/repair";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { quote } from "../../base/wording";
import { Findings } from "../findings";
import { choice } from "../format/common";
import { isAmount } from "../format/patterns";
import { Profile } from "../profile";
import { removal } from "../repairs";
import { takeSteps } from "../steps";
import { checkDisjoint } from "./soundness";

const INTEGER_TYPES = choice("i128 u128 i64 u64 i32 u32");

/** What the vector names wrongly has been reported, and is passed over. */
export function checkVector(vector: Value, profile: Profile, findings: Findings): void {
  const expected = vector.field("expected");
  const required = expected.field("events").field("required");
  const requiredIds = new TextMap<Value>();
  for (let i = 0; i < required.count; i++) {
    const id = required.at(i).field("event");
    const definition = profile.events.find(id);
    requiredIds.set(id, id);
    if (definition) checkCounts(required.at(i), definition, findings);
  }
  checkDisjoint(requiredIds, expected.field("events").field("forbidden"), findings);

  const method = profile.methods.find(vector.field("method"));
  if (!method) return;
  const inputs = vector.field("inputs");
  for (let i = 0; i < inputs.count; i++) {
    const argument = profile.signatures[method.position].args.find(inputs.at(i).key!);
    if (argument) checkType(inputs.at(i), primitiveOf(argument), findings);
  }
  checkReturns(vector, method, findings);
}

function checkCounts(entry: Value, definition: Value, findings: Findings): void {
  const fields = definition.field("data").field("fields");
  let neededCount = 0;
  for (let i = 0; i < fields.count && takeSteps(); i++) neededCount += i32(!fields.at(i).flag("optional"));
  const topicCount = definition.field("topics").count;
  checkCount(entry.field("topics"), topicCount, topicCount, definition, findings);
  checkCount(entry.field("data"), neededCount, fields.count, definition, findings);
}

function checkCount(list: Value, least: i32, most: i32, definition: Value, findings: Findings): void {
  if ((list.count >= least && list.count <= most) || findings.omit(Severity.Error)) return;
  const range = least == most ? `${least.toString()}` : `${least.toString()} to ${most.toString()}`;
  const message = `The event ${quote(definition.field("id"))} takes ${range} under ${quote(list.key!)}, not ${list.count.toString()}`;
  findings
    .badValue("count", list, message)
    .withText("id", definition.field("id"))
    .withText("field", list.key!)
    .withInteger("min", least)
    .withInteger("max", most);
}

/** The name of the type of an argument or a result, if it is a primitive one. */
function primitiveOf(typed: Value): Value | null {
  const type = typed.field("type");
  return type.field("kind").is("prim") ? type.field("name") : null;
}

function checkType(expression: Value, type: Value | null, findings: Findings): void {
  if (!type) return;
  const literal = expression.get("value");
  let cure = "";
  if (INTEGER_TYPES.indexOf(type) >= 0) {
    const isBad = literal
      ? literal.kind == Kind.Boolean || (literal.kind == Kind.String && !isAmount(literal))
      : expression.get("ref") != null;
    if (isBad) cure = "a whole number";
  } else if (!literal) return;
  else if (type.endsWith("address")) cure = "an actor";
  else if (type.is("bool") && literal.kind != Kind.Boolean) cure = "true or false";
  else if ((type.is("symbol") || type.is("string")) && literal.kind != Kind.String) cure = "text";
  if (cure.length == 0) return;
  const message = `The type of ${quote(expression.key!)} is ${quote(type)}. Give ${cure}`;
  findings
    .errorAt(literal ? literal : expression, Code.WRONG_TYPE, message)
    .reason("declared-type")
    .withText("field", expression.key!)
    .withText("expected", type)
    .repair(literal && type.endsWith("address") ? namingTheActor(expression, literal) : null);
}

/** For an address that is written as the literal name of one of the vector's actors. */
function namingTheActor(expression: Value, name: Value): Repair | null {
  let vector = expression;
  while (vector.parent) vector = vector.parent!;
  const actors = vector.field("fixtures").field("actors");
  for (let i = 0; i < actors.count && takeSteps(); i++) {
    if (name.kind != Kind.String || !actors.at(i).field("name").equals(name)) continue;
    const repair = Repair.safe(`Name the actor ${quote(name)}`);
    return repair.replace(expression.field("kind"), Value.ofString("actor")).rename(name, Text.of("ref"));
  }
  return null;
}

function checkReturns(vector: Value, method: Value, findings: Findings): void {
  const expected = vector.field("expected");
  const returns = expected.get("returns");
  const type = primitiveOf(method.field("returns"));
  const name = method.field("name");
  if (!type) return;
  if (type.is("void")) {
    if (returns)
      findings
        .contradiction("returns-of-void", returns, `The method ${quote(name)} returns nothing. Remove this`)
        .withText("method", name)
        .repair(removal(returns));
  } else if (returns) checkType(returns, type, findings);
  else if (expected.field("outcome").is("success")) {
    if (reads(expected.field("state_assertions"), name) || reads(vector.field("assertions"), name)) return;
    findings
      .gap("unchecked-return", expected, `Nothing checks what ${quote(name)} returns. Add "returns"`)
      .withText("method", name);
  }
}

function reads(value: Value, method: Text): bool {
  const name = value.get("method");
  if (name && name.equals(method)) return true;
  for (let i = 0; i < value.count; i++) if (reads(value.at(i), method)) return true;
  return false;
}
