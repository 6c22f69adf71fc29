// How implementations part on one input, in terms that stay the same while the input shrinks.
import { Byte } from "../../base/byte";
import { ByteBuilder } from "../../base/byte-builder";
import { identityOf } from "../../base/equality";
import { Text } from "../../base/text";
import { hashOf } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { excerpt } from "../../base/wording";
import { Agreement, firstDifference } from "../agreement";
import { Answer, Outcome } from "../answer";
import { Mismatch, objectOf } from "../mismatch";
import { headOf } from "../record";
import { hasSubstring } from "../substring";
import { jsonOf } from "../ticket";
import { shown } from "../verdict";

/** Of two texts that differ, neither is a part of the other. */
export const UNRELATED = "~";

const EXPLANATION_BYTES_MAX = 300;
const LOG_BYTES_MAX = 1000;
const GLANCE_BYTES_MAX = 100; // In a longer answer, the eye does not find the difference.

export class Disagreement {
  /** How many implementations did not skip the input. */
  answerCount: i32 = 0;
  isFault: bool = false;
  isHang: bool = false;
  /** Whether a text is among what differs. The same text is a sign of the same cause, as the same `false` is not. */
  isTelling: bool = false;
  /** For each implementation, its outcome and the first one that agrees with it. */
  parties: string = "";
  /** For each result unlike the first, where it differs and in which types. */
  contrast: string = "";
  /** For each such difference between texts, whether one is a part of the other. */
  relation: string = "";
  private partyCount: i32 = 0;
  private difference: string = "";

  /** `varied` is the varied value, whose words may come back as keys. */
  constructor(
    private answers: Answer[],
    private attempts: Value,
    private tolerances: Value | null,
    private varied: Value | null,
  ) {}

  /** Whether they part at all. A crash or a hang always counts. */
  examine(): bool {
    const answers = this.answers;
    const agreement = new Agreement(answers, this.tolerances);
    let firstResult = -1;
    for (let i = 0; i < answers.length; i++) {
      const answer = answers[i];
      const leader = answer.value ? i32(ctz(agreement.alliesOf(i))) : -1;
      this.parties += `${answer.outcome}${leader} `;
      if (answer.value || answer.isFault) this.answerCount++;
      if (answer.isFault) this.isFault = true;
      if (answer.outcome == Outcome.HANG) this.isHang = true;
      // Under a tolerance, an answer may agree with another that does not agree with the first.
      if (leader < 0 || (leader < i && i32(ctz(agreement.alliesOf(leader))) == leader)) continue;
      this.partyCount++;
      if (answer.outcome != Outcome.RESULT) continue;
      if (firstResult < 0) firstResult = i;
      else this.contrastWith(firstResult, i);
    }
    return this.isFault || this.partyCount > 1;
  }

  private contrastWith(first: i32, other: i32): void {
    const result = this.answers[first].value!;
    const mismatch = firstDifference(this.answers[other].value!, result, this.tolerances);
    if (!mismatch) return;
    const left = mismatch.expected;
    const right = mismatch.actual;
    this.contrast += `${this.memberOf(mismatch)}:${left.kind}/${right ? right.kind : -1} `;
    if (left.kind == Kind.String || (right != null && right.kind == Kind.String)) this.isTelling = true;
    if (right && left.kind == Kind.String && right.kind == Kind.String) {
      this.relation += isPartOf(left, right) ? "<" : isPartOf(right, left) ? ">" : UNRELATED;
    }
    if (this.difference.length > 0 || jsonOf(result).length <= GLANCE_BYTES_MAX) return;
    this.difference = `${this.nameAt(other)}, against ${this.nameAt(first)}: ${mismatch.toString()}`;
  }

  private nameAt(position: i32): string {
    return excerpt(this.attempts.at(position).field("implementation"));
  }

  /** The result's member in which the difference lies, unless its name came from the input. */
  private memberOf(mismatch: Mismatch): string {
    const path = mismatch.path;
    let end = 0;
    while (end < path.length && path.byte(end) != Byte.Dot && path.byte(end) != Byte.LeftBracket) end++;
    const varied = this.varied;
    const isEcho = varied != null && hasSubstring(varied.isCollection ? jsonOf(varied) : varied, path.slice(0, end));
    const isLacking = !mismatch.actual || mismatch.expected.kind == Kind.Object;
    return isEcho || isLacking ? "" : excerpt(path.slice(0, end));
  }

  /** The same for the same results. */
  get digest(): string {
    const all = new ByteBuilder();
    for (let i = 0; i < this.answers.length; i++) {
      if (this.answers[i].outcome == Outcome.RESULT) all.text(identityOf(this.answers[i].value!));
    }
    return `${hashOf(all.toText(), 0)} ${hashOf(all.toText(), 1)}`;
  }

  /** As a variant's ticket holds it under `best`. */
  toValue(options: Value): Value {
    const best = objectOf("options", options.share());
    best.set("parties", Value.ofString(this.parties));
    best.set("contrast", Value.ofString(this.contrast));
    best.set("relation", Value.ofString(this.relation));
    best.set("digest", Value.ofString(this.digest));
    best.set("isFault", Value.ofBoolean(this.isFault));
    best.set("isHang", Value.ofBoolean(this.isHang));
    best.set("answers", Value.create(Kind.List));
    for (let i = 0; i < this.answers.length; i++) best.field("answers").push(this.describeAnswer(i));
    if (this.difference.length > 0) best.set("difference", Value.ofString(this.difference));
    return best;
  }

  private describeAnswer(position: i32): Value {
    const answer = this.answers[position];
    if (answer.outcome == Outcome.SKIP && !answer.reply) answer.explanation = Text.of("It was not asked");
    const entry = objectOf("implementation", this.attempts.at(position).field("implementation").share());
    entry.set("outcome", Value.ofString(answer.outcome));
    entry.set(
      "text",
      Value.ofText(answer.value ? shown(answer.value!) : headOf(answer.explanation, EXPLANATION_BYTES_MAX)),
    );
    const log = this.attempts.at(position).given("log");
    if (log && answer.isFault)
      entry.set("log", Value.ofText(log.slice(headOf(log, max(log.length - LOG_BYTES_MAX, 0)).length)));
    return entry;
  }
}

/** Whether taking bytes out of `whole` can leave `part`. */
function isPartOf(part: Text, whole: Text): bool {
  let matched = 0;
  for (let i = 0; i < whole.length && matched < part.length; i++) matched += i32(whole.byte(i) == part.byte(matched));
  return matched == part.length;
}
