// The findings that the JSON, YAML and Markdown readers share.
import { Code } from "./codes";
import { Severity } from "./diagnostic";
import { Diagnostics } from "./diagnostics";
import { NESTING_MAX, VALUES_MAX } from "./limits";
import { Source } from "./source";
import { Value } from "./value";
import { quote } from "./wording";

export function reportTooDeep(diagnostics: Diagnostics, source: Source | null, start: i32): void {
  diagnostics
    .error(Code.LIMIT_EXCEEDED, `This is nested more than ${NESTING_MAX} levels deep`)
    .span(source, start, start + 1)
    .reason("nesting")
    .withInteger("limit", NESTING_MAX);
}

export function reportTooManyValues(diagnostics: Diagnostics, source: Source | null, start: i32): void {
  diagnostics
    .error(Code.LIMIT_EXCEEDED, `There are more than ${VALUES_MAX} values`)
    .span(source, start, start + 1)
    .reason("values")
    .withInteger("limit", VALUES_MAX);
}

/** `first` is the member that already has the key. */
export function reportDuplicateKey(diagnostics: Diagnostics, key: Value, first: Value): void {
  if (diagnostics.omit(Severity.Error)) return;
  diagnostics
    .error(Code.DUPLICATE_KEY, `The key ${quote(key)} appears twice in this object. Keep one of them`)
    .span(key.source, key.start, key.end)
    .withText("key", key)
    .firstSeen(first.key!);
}
