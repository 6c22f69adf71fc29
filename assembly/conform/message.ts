// What keeps a run from being ok, as plain text for a test's assertion.
import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { hasFailed, statusOf } from "./record";

const RESULTS_TOLD_MAX = 20;

export function wordOutcome(results: Value, problems: Value): Text {
  const words = new ByteBuilder();
  let count = 0;
  for (let i = 0; i < results.count; i++) {
    const result = results.at(i);
    const isAmiss = hasFailed(statusOf(result)) ? !result.flag("known_failure") : result.flag("unexpected_pass");
    if (isAmiss && ++count <= RESULTS_TOLD_MAX) tell(words, result);
  }
  if (count > RESULTS_TOLD_MAX) words.string(`And ${count - RESULTS_TOLD_MAX} more, which the report lists\n`);
  addLines(words, "", problems);
  return words.toText();
}

function tell(words: ByteBuilder, result: Value): void {
  const error = result.get("error");
  const reason = error ? error : result.get("reason");
  words.text(result.field("id"));
  words.string(hasFailed(statusOf(result)) ? ": " : ": It passes, but is listed as a known failure");
  if (reason) words.text(reason);
  words.byte(Byte.LineFeed);
  addLines(words, "    ", result.get("story"));
}

function addLines(words: ByteBuilder, indent: string, lines: Value | null): void {
  for (let i = 0; lines && i < lines.count; i++) {
    words.string(indent);
    words.text(lines.at(i));
    words.byte(Byte.LineFeed);
  }
}
