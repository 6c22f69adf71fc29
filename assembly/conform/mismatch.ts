// What a comparison found, and its wording.
import { DIAGNOSTICS_MAX } from "../base/limits";
import { Text } from "../base/text";
import { isContinuation } from "../base/utf8";
import { Kind, Value } from "../base/value";
import { counted, describe, excerpt, quote } from "../base/wording";
import { JsonWriter } from "../json/writer";
import { ABSENT } from "./expectation";
import { pathOf, Trail } from "./path";

const CONTEXT_BYTES = 24; // How much of two long texts is shown before their first difference.
const SUBSTRINGS_SHOWN_MAX = 5;

/** After each, what a mismatch's `detail` holds. */
export enum Fault {
  Value, // The tolerance that was tried.
  Count,
  Presence,
  Extra,
  Holder, // The value in which nothing can be found.
  Bound, // The number or size that was measured.
  Substring, // The substrings that are missing.
}

@unmanaged
export class Mismatch {
  constructor(
    public path: Text,
    public message: string,
    public expected: Value,
    public actual: Value | null,
  ) {}

  /** `path: message`, on one line. */
  toString(): string {
    return this.path.length == 0 ? this.message : `${excerpt(this.path)}: ${this.message}`;
  }

  /** Leaves the object open, for the values. */
  begin(out: JsonWriter): JsonWriter {
    return out.beginObject().key("path").text(this.path).key("message").string(this.message);
  }
}

export class Mismatches {
  shown: Mismatch[] = [];
  count: i32 = 0;

  /** For a bound or substrings, `expected` is the constraint's operand. */
  add(fault: Fault, trail: Trail | null, expected: Value, actual: Value | null, detail: Value | null = null): void {
    if (++this.count > DIAGNOSTICS_MAX) return;
    let demand = expected;
    if (fault == Fault.Extra) demand = objectOf(ABSENT, Value.ofBoolean(true));
    else if (fault >= Fault.Bound) demand = objectOf(expected.key!.toString(), expected.share());
    this.shown.push(new Mismatch(pathOf(trail), explain(fault, demand, actual, detail), demand, actual));
  }
}

export function objectOf(name: string, member: Value): Value {
  const object = Value.create(Kind.Object);
  object.set(name, member);
  return object;
}

function explain(fault: Fault, expected: Value, actual: Value | null, detail: Value | null): string {
  if (fault == Fault.Holder) return `This is missing, since it was sought in ${describe(detail!)}`;
  if (!actual) return expected.kind == Kind.Object ? "This is missing" : contrast(describe(expected), "nothing");
  if (fault == Fault.Count) return contrast(counted(expected.count, "item"), actual.count.toString());
  if (fault == Fault.Bound) return explainBound(expected.at(0), actual, detail);
  if (fault == Fault.Substring) return detail ? explainSubstrings(detail) : contrast("text", describe(actual));
  if (fault != Fault.Value) return contrast("nothing", describe(actual));
  if (expected.kind == Kind.String && actual.kind == Kind.String) return explainTexts(expected, actual);
  const within = detail ? ` within ${excerpt(new JsonWriter().value(detail).bytes.toText())}` : "";
  return contrast(describe(expected) + within, describe(actual));
}

function contrast(expected: string, actual: string): string {
  return `Expected ${expected}, got ${actual}`;
}

function explainBound(bound: Value, actual: Value, measure: Value | null): string {
  const demand = `at ${bound.key!.startsWith("min") ? "least" : "most"} ${excerpt(bound)}`;
  const isLength = bound.key!.endsWith("length") || actual.kind == Kind.List;
  return contrast(isLength ? `a length of ${demand}` : demand, measure ? excerpt(measure) : describe(actual));
}

function explainSubstrings(missing: Value): string {
  let parts = quote(missing.at(0));
  for (let i = 1; i < min(missing.count, SUBSTRINGS_SHOWN_MAX); i++) parts = `${parts}, ${quote(missing.at(i))}`;
  return `The text does not contain ${parts}${missing.count > SUBSTRINGS_SHOWN_MAX ? " and more" : ""}`;
}

function explainTexts(expected: Text, actual: Text): string {
  const shared = expected.sharedLength(actual);
  let from = shared > 2 * CONTEXT_BYTES ? shared - CONTEXT_BYTES : 0;
  while (from > 0 && isContinuation(expected.byte(from))) from--;
  const start = from > 0 ? "the text ..." : "the text ";
  return contrast(start + quote(expected.slice(from)), start + quote(actual.slice(from)));
}
