// What came of asking an implementation, before it is judged.
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { FAULT, isHang, wordFault } from "../call/fault";
import { answerIn, Reply, readAnswer, readLine } from "../call/reply";
import { either, OBJECT, RecordShape, TEXT } from "../shape";
import { jsonOf } from "./ticket";

export namespace Outcome {
  export const RESULT = "result";
  export const ERROR = "error";
  export const SKIP = "skip";
  export const CRASH = "crash";
  export const HANG = "hang";
  /** The line is no reply. */
  export const NOISE = "noise";
}

/** Adds the fields that an `Answer` is read from. */
export function withAttempt(holder: RecordShape): RecordShape {
  return holder.optional("reply", either(TEXT, OBJECT)).optional("fault", FAULT);
}

export class Answer {
  outcome: string = Outcome.SKIP;
  /** The result, or the error. */
  value: Value | null = null;
  /** For anything but a result, what happened. */
  explanation: Text = Text.of("The run ended before this case did");
  reply: Reply | null = null;

  /** `number` is the request's id. */
  static read(attempt: Value, number: Value): Answer {
    const answer = new Answer();
    const fault = attempt.given("fault");
    const given = attempt.given("reply");
    if (fault) answer.settle(isHang(fault) ? Outcome.HANG : Outcome.CRASH, wordFault(fault));
    else if (given) answer.take(given.kind == Kind.Object ? readAnswer(given) : readLine(given, number));
    return answer;
  }

  private take(reply: Reply): void {
    const body = reply.body;
    this.reply = reply;
    if (!body) {
      this.settle(reply.flaw ? Outcome.CRASH : Outcome.NOISE, Text.of(reply.flaw ? reply.flaw! : reply.doubt));
      return;
    }
    const skip = answerIn(body, "skip");
    const error = answerIn(body, "error");
    if (skip) {
      const hasReason = !skip.isTrue && asText(skip).length > 0;
      this.settle(Outcome.SKIP, hasReason ? asText(skip) : Text.of("The implementation skipped it"));
    } else if (error) this.settle(Outcome.ERROR, describeError(error), error);
    else this.settle(Outcome.RESULT, new Text(0, 0), body.field("result"));
  }

  private settle(outcome: string, explanation: Text, value: Value | null = null): void {
    this.outcome = outcome;
    this.explanation = explanation;
    this.value = value;
  }

  get isFault(): bool {
    return this.outcome == Outcome.CRASH || this.outcome == Outcome.HANG;
  }

  /** A trap or an unknown method is no rejection of the input. */
  get isBreakdown(): bool {
    const code = this.outcome == Outcome.ERROR ? this.value!.get("code") : null;
    return code != null && (code.is("internal") || code.is("unknown-method"));
  }
}

function describeError(error: Value): Text {
  const code = error.given("code");
  const message = error.given("message");
  const text = new ByteBuilder();
  text.string("The call failed");
  if (code) {
    text.string(" with ");
    text.text(asText(code));
  }
  if (message || !code) {
    text.string(": ");
    text.text(asText(message ? message : error));
  }
  return text.toText();
}

function asText(value: Value): Text {
  return value.kind == Kind.String ? value : jsonOf(value);
}
