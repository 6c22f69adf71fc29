// What IntentSpec's corpora look at in a result. A result of another shape is left as it is, to fail.
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { ANCHORS_FORMAT, NORMALIZATION_FORMAT } from "./foreign";
import { objectOf } from "./mismatch";

const CHECK_LISTS = ["checks", "manualChecks", "unitTests", "e2eTests"];

export function reduce(result: Value, format: Text): Value {
  const intent = result.get("intent");
  const findings = result.get("diagnostics");
  if (format.is(NORMALIZATION_FORMAT) && intent && intent.kind == Kind.Object) {
    return objectOf("intent", reduceIntent(intent));
  }
  if (!format.is(ANCHORS_FORMAT) || !findings || findings.kind != Kind.List) return result;
  const errors = Value.create(Kind.List);
  for (let i = 0; i < findings.count; i++) {
    const severity = findings.at(i).get("severity");
    const message = findings.at(i).get("message");
    if (!severity || severity.is("ERROR")) errors.push((message ? message : findings.at(i)).share());
  }
  return objectOf("diagnostics", errors);
}

function reduceIntent(intent: Value): Value {
  const reduced = Value.create(Kind.Object);
  for (let i = 0; i < intent.count; i++) {
    const field = reduceField(intent.at(i));
    if (field.length + field.count > 0 && !field.is("Untitled Intent")) reduced.put(intent.at(i).key!, field);
  }
  return reduced;
}

/** Empty if the field is to be left out. */
function reduceField(field: Value): Value {
  if (field.kind == Kind.String) return trimmed(field);
  const isVerification = field.key!.is("verification");
  const items = Value.create(Kind.List);
  for (let i = 0; i < CHECK_LISTS.length && isVerification; i++) {
    const checks = field.get(CHECK_LISTS[i]);
    if (!checks) continue;
    for (let j = 0; j < checks.count; j++)
      keep(items, trimmed(i == 0 ? checks.at(j).get("description") : checks.at(j)));
  }
  for (let i = 0; i < field.count && field.kind == Kind.List; i++) {
    const item = field.at(i);
    if (field.key!.is("edgeCases")) keepEdgeCase(items, item);
    else if (isVerification) keep(items, textOf(item.kind == Kind.Object ? item.get("description") : item));
    else if (item.kind != Kind.Object) keep(items, trimmed(item));
    else keep(items, trimmed(item.given("text") ? item.get("text") : item.get("description")));
  }
  return items;
}

function keepEdgeCase(items: Value, item: Value): void {
  const scenario = trimmed(item.get("scenario"));
  const behavior = trimmed(item.get("expectedBehavior"));
  if (scenario.length == 0 || behavior.length == 0) return;
  const pair = objectOf("scenario", scenario);
  pair.set("expectedBehavior", behavior);
  items.push(pair);
}

function keep(items: Value, text: Value): void {
  if (text.length > 0) items.push(text);
}

/** Empty for anything but text. */
function textOf(value: Value | null): Value {
  return Value.ofText(value && value.kind == Kind.String ? value : new Text(0, 0));
}

function trimmed(value: Value | null): Value {
  return Value.ofText(textOf(value).trim());
}
