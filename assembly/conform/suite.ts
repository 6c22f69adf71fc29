// Suites, in pdftract's format. The other formats are turned into it.
import { Byte } from "../base/byte";
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { closestKey } from "../base/suggestion";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import {
  ANYTHING,
  BOOLEAN,
  either,
  listOf,
  OBJECT,
  record,
  reportBadValue,
  reportMissing,
  Shape,
  TEXT,
  text,
  Unknown,
} from "../shape";
import { checkExpectation } from "./expectation";
import { foreignFormatOf, OWN_FORMAT, translate } from "./foreign";
import { PATTERN, TOLERANCES } from "./tolerances";
import { VERSION } from "./version";

const NAME = text(1);
const CASE: Shape = record(Unknown.WarnedIfMisspelt)
  .nullable()
  .required("id", NAME)
  .required("method", NAME)
  .optional("fixture", NAME)
  .optional("options", OBJECT)
  .optional("expected", ANYTHING)
  .optional("expected_error", either(OBJECT, BOOLEAN))
  .optional("tolerances", TOLERANCES)
  .optional("feature", TEXT)
  .optional("min_schema_version", VERSION)
  .optional("skip_reason", TEXT)
  .optional("agree", BOOLEAN)
  .optional("hold_fixed", listOf(PATTERN))
  .rule(checkDemand);
const SUITE = record(Unknown.WarnedIfMisspelt)
  .required("version", VERSION)
  .required("schema_version", VERSION)
  .required("cases", listOf(CASE).atLeast(1))
  .optional("hold_fixed", listOf(PATTERN));

function checkDemand(entry: Value, diagnostics: Diagnostics): void {
  const expected = entry.get("expected");
  const error = entry.given("expected_error");
  if (!error) {
    if (expected) checkExpectation(expected, diagnostics);
    else if (!entry.flag("agree")) reportMissing(diagnostics, entry, Text.of("expected"));
  } else if (expected) reportBadValue(diagnostics, error, "conflict", 'cannot stand beside "expected". Keep one');
  else if (error.kind == Kind.Object) checkExpectation(error, diagnostics);
  else if (!error.isTrue) reportBadValue(diagnostics, error, "choice", "must be true, or an object");
}

/** A suite's file name, or else its place among the suites, from 1. */
export function nameOf(holder: Value): Text {
  const name = holder.given("name");
  return name ? name : Value.ofInteger(holder.position + 1);
}

export class Suite {
  name: Text;

  constructor(
    /** The suite in the request, with its `name` and `fixturesDir`. */
    public holder: Value,
    public format: string,
    /** Has passed `SUITE`. */
    public content: Value,
  ) {
    this.name = nameOf(holder);
  }

  get cases(): Value {
    return this.content.field("cases");
  }
}

/** Takes the folder that all the names share off each, so that no id depends on where a runner was started. */
export function shortenNames(suites: Suite[]): void {
  const first = suites[0].name;
  let shared = first.length;
  for (let i = 1; i < suites.length; i++) shared = min(shared, first.sharedLength(suites[i].name));
  while (shared > 0 && first.byte(shared - 1) != Byte.Slash) shared--;
  for (let i = 0; i < suites.length; i++) suites[i].name = suites[i].name.slice(shared);
}

/** A schema, an old report or a list of known failures, say. A suite with a slip in it must still stop the run. */
export function isSomethingElse(root: Value): bool {
  if (root.kind == Kind.List) return root.count == 0 || !root.at(0).isCollection;
  return root.kind == Kind.Object && !root.get("version") && !closestKey(Text.of("cases"), root);
}

/** `root` is what `holder`'s document holds. Null after an error. */
export function readSuite(holder: Value, root: Value, diagnostics: Diagnostics): Suite | null {
  const errorCount = diagnostics.errorCount;
  const foreign = foreignFormatOf(root);
  const content = foreign ? translate(root, foreign, diagnostics) : root;
  if (!content) return null;
  SUITE.check(content, diagnostics);
  indexById(content.get("cases"), diagnostics);
  return diagnostics.errorCount == errorCount ? new Suite(holder, foreign ? foreign.name : OWN_FORMAT, content) : null;
}

/** The items of a list by their `id`, of which none may repeat. The list need not be sound otherwise. */
export function indexById(items: Value | null, diagnostics: Diagnostics): TextMap<Value> {
  const index = new TextMap<Value>();
  if (!items) return index;
  for (let i = 0; i < items.count; i++) {
    const item = items.at(i);
    const id = item.get("id");
    if (!id || id.kind != Kind.String) continue;
    const first = index.setIfAbsent(id, item);
    if (first != item) reportRepeatedId(id, first.field("id"), diagnostics);
  }
  return index;
}

export function reportRepeatedId(id: Value, first: Value, diagnostics: Diagnostics): void {
  if (diagnostics.omit(Severity.Error)) return;
  const message = `There are two cases named ${quote(id)}. Rename one of them`;
  diagnostics.error(Code.DUPLICATE_ID, message).at(id).withText("id", id).firstSeen(first);
}
