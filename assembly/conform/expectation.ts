// What an expectation may look like, whatever it is compared with.
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { ANYTHING, BOOLEAN, LIST, listOf, number, reportBadValue, TEXTS } from "../shape";
import { parsePath } from "./path";

export const ABSENT = "$absent";
export const EXACT = "$exact";
const UNORDERED = "$unordered";
export const ANY_OF = "$any_of";
export const OPERATORS = [ABSENT, EXACT, UNORDERED, ANY_OF];

/** The keys that constrain a value that is no object. */
export enum Word {
  None,
  Min,
  Max,
  MinLength,
  MaxLength,
  Contains,
  Value,
  OutputType,
}

export const NUMBER = number();
const CHOICES = listOf(ANYTHING).atLeast(1);

export function wordOf(member: Value): Word {
  const key = member.key!;
  if (key.is("min")) return Word.Min;
  if (key.is("max")) return Word.Max;
  if (key.is("min_length")) return Word.MinLength;
  if (key.is("max_length")) return Word.MaxLength;
  if (key.is("contains")) return Word.Contains;
  if (key.is("value")) return Word.Value;
  return key.is("output_type") ? Word.OutputType : Word.None;
}

/** Whether a constraint's operand is of the type that it needs. */
export function checkConstraint(member: Value, diagnostics: Diagnostics): bool {
  const word = wordOf(member);
  if (word == Word.Contains) return TEXTS.check(member, diagnostics);
  return word == Word.None || word == Word.Value || word == Word.OutputType || NUMBER.check(member, diagnostics);
}

/** The member of an expectation that is an operator, if it has one. */
export function operatorOf(expected: Value, diagnostics: Diagnostics): Value | null {
  if (expected.kind != Kind.Object) return null;
  let operator: Value | null = null;
  for (let i = 0; i < expected.count && !operator; i++) if (isOperator(expected.at(i).key!)) operator = expected.at(i);
  if (!operator) return null;
  const key = operator.key!;
  if (key.is(ABSENT)) BOOLEAN.check(operator, diagnostics);
  else if (key.is(UNORDERED)) LIST.check(operator, diagnostics);
  else if (key.is(ANY_OF)) CHOICES.check(operator, diagnostics);
  if (expected.count > 1 && !diagnostics.omit(Severity.Error)) {
    reportBadValue(diagnostics, operator, "conflict", "must be the only key of its object");
  }
  return operator;
}

function isOperator(key: Text): bool {
  return key.startsWith("$") && (key.is(ABSENT) || key.is(EXACT) || key.is(UNORDERED) || key.is(ANY_OF));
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
  const operator = operatorOf(expected, diagnostics);
  if (operator) {
    if (operator.kind == Kind.List && !operator.key!.is(EXACT)) checkExpectation(operator, diagnostics);
    return;
  }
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
