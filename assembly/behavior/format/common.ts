// What Estamora's schemas share, and the words for their conditional rules.

import { Byte } from "../../base/byte";
import { Decimal } from "../../base/decimal";
import { Diagnostic } from "../../base/diagnostic";
import { Diagnostics } from "../../base/diagnostics";
import { Repair } from "../../base/repair";
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import {
  ChoiceShape,
  listOf,
  oneOf,
  RecordShape,
  record,
  reportBadValue,
  reportMissing,
  Shape,
  TEXT,
  text,
} from "../../shape";
import { Rule } from "../../shape/shape";
import { removal, rewriting } from "../repairs";
import { isKebab, isName, isUrl, isVersion } from "./patterns";

export const KEBAB_NOUN = "lower-case words joined by hyphens";

export const ID: Shape = text(2, 64).matching(isKebab, KEBAB_NOUN).reference();
export const IDS: Shape = listOf(ID).distinct();
export const SOME_IDS: Shape = listOf(ID).distinct().atLeast(1);
export const NAME: Shape = text().matching(isName, "a name in snake_case, of at most 64 characters");
export const VERSION: Shape = text().matching(isVersion, "a version such as 1.0 or 1.0.2");
export const URL: Shape = text().matching(isUrl, "a URL that starts with https://");
export const URLS: Shape = listOf(URL);
export const PROSE: Shape = text(10, 4000);
export const SEMANTICS: Shape = text(10, 1000);
export const RATIONALE: Shape = text(20, 2000);
export const NOTES: Shape = listOf(text(10));
export const OUTCOME: Shape = choice("success failure");
export const REQUIREMENT: Shape = choice("required optional forbidden");

/** One of several words, given with spaces between them. */
export function choice(words: string): ChoiceShape {
  const shape = oneOf([]);
  let rest = Text.of(words);
  for (let space = rest.indexOf(Byte.Space); space >= 0; space = rest.indexOf(Byte.Space)) {
    shape.choices.push(rest.slice(0, space));
    rest = rest.slice(space + 1);
  }
  shape.choices.push(rest);
  return shape;
}

/** The start of an entry in one of the six collections. */
export function entry(summaryLengthMax: i32 = 200): RecordShape {
  return record().required("id", ID).required("summary", text(10, summaryLengthMax)).optional("description", PROSE);
}

/** The start of a whole file. */
export function document(): RecordShape {
  return record().optional("$schema", TEXT);
}

export function collection(key: string, item: Shape): Shape {
  return document().required(key, listOf(item).atLeast(1));
}

export function withRule(fields: RecordShape, rule: Rule): RecordShape {
  fields.rule(rule);
  return fields;
}

/** The value of a number whose shape has bounded it. */
export function smallInteger(number: Value): i32 {
  return i32(Decimal.of(number).toDouble());
}

/** Unless `isMet`, reports that `value` must do `what` because of the choice made in `cause`. `cure` would do. */
export function demand(
  diagnostics: Diagnostics,
  isMet: bool,
  value: Value,
  what: string,
  cause: Value,
  cure: Value | null = null,
): void {
  if (!isMet) reportConditional(diagnostics, value, what, cause).repair(cure ? rewriting(value, cure) : null);
}

function reportConditional(diagnostics: Diagnostics, value: Value, what: string, cause: Value): Diagnostic {
  return reportBadValue(diagnostics, value, "conditional", `must ${what}${since(cause)}`).withText(
    "because",
    cause.key!,
  );
}

export function demandEmpty(diagnostics: Diagnostics, list: Value, cause: Value): void {
  if (list.count == 0) return;
  reportConditional(diagnostics, list, "be empty", cause).repair(
    Repair.unsafe("Empty the list").replace(list, Value.create(Kind.List)),
  );
}

export function demandItems(diagnostics: Diagnostics, list: Value, cause: Value): void {
  demand(diagnostics, list.count > 0, list, "not be empty", cause);
}

/** Demands the field `name` if `isWanted`, and forbids it otherwise. */
export function demandField(diagnostics: Diagnostics, isWanted: bool, holder: Value, name: string, cause: Value): void {
  const member = holder.get(name);
  if (member && !isWanted) reportConditional(diagnostics, member, "be left out", cause).repair(removal(member));
  else if (!member && isWanted) {
    const diagnostic = reportMissing(diagnostics, holder, Text.of(name)).withText("because", cause.key!);
    if (diagnostic.isKept) diagnostic.message = `${diagnostic.message}. It is needed${since(cause)}`;
  }
}

function since(cause: Value): string {
  return `, since "${cause.key!.toString()}" is ${cause.toString()}`;
}
