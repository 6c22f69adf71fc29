// What becomes of a lint's findings once all are there: ignore comments first, then rules, and only then the cap.
import { Code } from "../base/codes";
import { Diagnostic } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { GOVERNED_MAX } from "../base/limits";
import { Value } from "../base/value";
import { IgnoreComments } from "./ignore-comments";
import { applyRules } from "./rules";

export function settle(diagnostics: Diagnostics, rules: Value | null): void {
  const comments = diagnostics.ignoreComments;
  if (!comments && !rules) return;
  const isCutShort = diagnostics.since(0).length < diagnostics.total;
  if (comments) applyComments(diagnostics, new IgnoreComments(comments), isCutShort);
  if (!rules) return;
  const found = diagnostics.takeAll();
  for (let i = 0; i < found.length; i++) if (applyRules(rules, found[i])) diagnostics.restore(found[i]);
  if (!isCutShort) return;
  // A rule may have made an error of a finding that was only counted.
  diagnostics.cap = i32.MAX_VALUE;
  diagnostics
    .error(Code.LIMIT_EXCEEDED, `There are more than ${GOVERNED_MAX} findings, which is too many to apply rules to`)
    .reason("findings")
    .withInteger("limit", GOVERNED_MAX);
}

function applyComments(diagnostics: Diagnostics, comments: IgnoreComments, isCutShort: bool): void {
  const found = diagnostics.takeAll();
  for (let i = 0; i < found.length; i++) if (!comments.silences(found[i])) diagnostics.restore(found[i]);
  comments.reportUnused(diagnostics, !isCutShort && !found.some((each: Diagnostic): bool => each.isBinding));
}
