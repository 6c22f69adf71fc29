// What an expectation may look like, whatever it is compared with.
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { BOOLEAN, number, oneOf, reportBadValue, TEXTS } from "../shape";
import { parsePath } from "./path";

export const ABSENT = "$absent";
export const EXACT = "$exact";

/** The keys that constrain a value that is no object. */
export enum Word {
  None = -1,
  Min,
  Max,
  MinLength,
  MaxLength,
  Contains,
  Value,
  OutputType,
}

const WORDS = oneOf(["min", "max", "min_length", "max_length", "contains", "value", "output_type"]);
export const NUMBER = number();

export function wordOf(member: Value): Word {
  return WORDS.indexOf(member.key!);
}

/** Whether a constraint's operand is of the type that it needs. */
export function checkConstraint(member: Value, diagnostics: Diagnostics): bool {
  const word = wordOf(member);
  if (word == Word.Contains) return TEXTS.check(member, diagnostics);
  return word == Word.None || word > Word.MaxLength || NUMBER.check(member, diagnostics);
}

/** The `$absent` or `$exact` member of an expectation, if it has one. */
export function directiveOf(expected: Value, diagnostics: Diagnostics): Value | null {
  const absent = expected.get(ABSENT);
  const directive = absent ? absent : expected.get(EXACT);
  if (absent) BOOLEAN.check(absent, diagnostics);
  if (directive && expected.count > 1 && !diagnostics.omit(Severity.Error)) {
    reportBadValue(diagnostics, directive, "conflict", "must be the only key of its object");
  }
  return directive;
}

/** The steps of a member's key; null, after an error, if it is no path. */
export function stepsOfKey(member: Value, diagnostics: Diagnostics): Text[] | null {
  const steps = parsePath(member.key!, false);
  if (steps || diagnostics.omit(Severity.Error)) return steps;
  const demand = 'is no path such as "pages[0].width". To expect a member of this very name, use "$exact"';
  reportBadValue(diagnostics, member, "path", demand).atKey(member);
  return null;
}

/** Reports what is malformed in an expectation that has no actual value beside it. */
export function checkExpectation(expected: Value, diagnostics: Diagnostics): void {
  if (directiveOf(expected, diagnostics)) return;
  const isConstraint = expected.kind == Kind.Object && hasOnlyConstraints(expected);
  for (let i = 0; i < expected.count; i++) {
    const item = expected.at(i);
    if (isConstraint && !checkConstraint(item, diagnostics)) continue;
    if (expected.kind == Kind.Object) stepsOfKey(item, diagnostics);
    checkExpectation(item, diagnostics);
  }
}

/** Beside any other key, `min` is meant as a member, and may be anything. */
function hasOnlyConstraints(expected: Value): bool {
  for (let i = 0; i < expected.count; i++) {
    if (wordOf(expected.at(i)) == Word.None && !expected.at(i).key!.is("length")) return false;
  }
  return true;
}
