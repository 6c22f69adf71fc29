// The verdict on one case of one implementation, and its record.
import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { spelledOut } from "../base/invisible";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { oneLine } from "../json/layout";
import { JsonWriter } from "../json/writer";
import { ANYTHING, BOOLEAN, number, RecordShape, record, TEXT } from "../shape";
import { Answer, Outcome, withAttempt } from "./answer";
import { Comparison } from "./comparison";
import { hasFailed, headOf, knownMarkOf, RecordWriter, Status } from "./record";
import { reduce } from "./reduction";
import { CASE_BYTES_MAX } from "./room";
import { COUNT, integerOf, writeCarried, writeMember } from "./ticket";
import { TOLERANCES } from "./tolerances";

const MISMATCHES_TOLD_MAX = 20;
const EXPLANATION_BYTES_MAX = 4096;
const SHOWN_BYTES_MAX = 400;

export const ALONE = "This case compares implementations, and no other one answered it";
export const DURATION = number().atLeast(0);

export const CASE_TICKET = record()
  .required("number", COUNT)
  .required("id", TEXT)
  .required("format", TEXT)
  .required("room", COUNT)
  .optional("known", BOOLEAN)
  .optional("suite", TEXT)
  .optional("skip", TEXT)
  .optional("options", ANYTHING)
  .optional("expected", ANYTHING)
  .optional("expected_error", ANYTHING)
  .optional("tolerances", TOLERANCES);

/** Adds the fields that a `Verdict` is made from. */
export function withJudgedAttempt(holder: RecordShape): RecordShape {
  return withAttempt(holder.required("ticket", TEXT)).optional("log", TEXT).optional("durationMs", DURATION);
}

/** A value for a message: short, on one line, and with invisible characters spelled out. */
export function shown(value: Value): Text {
  const line = spelledOut(oneLine(value));
  if (line.length <= SHOWN_BYTES_MAX) return line;
  return Text.of(`${headOf(line, SHOWN_BYTES_MAX).toString()}...`);
}

export class Verdict {
  answer: Answer;
  status: string = Status.PASS;
  /** The record's `reason` or `error`. */
  explanation: Text = new Text(0, 0);
  /** Whether its answer is left to be compared with other implementations'. */
  hasVote: bool = false;
  private comparison: Comparison = new Comparison();

  constructor(
    public ticket: Value,
    private attempt: Value,
  ) {
    this.answer = Answer.read(attempt, ticket.field("number"));
  }

  get hasDemand(): bool {
    return this.ticket.get("expected") != null || this.ticket.get("expected_error") != null;
  }

  /** Judges the answer by the case alone. */
  decide(): Verdict {
    const answer = this.answer;
    const skip = this.ticket.get("skip");
    if (skip) this.settle(Status.SKIP, skip);
    else if (answer.isFault) this.settle(Status.ERROR, answer.explanation);
    else if (!answer.value) this.settle(Status.SKIP, answer.explanation);
    else {
      if (answer.outcome == Outcome.RESULT) this.decideOnResult();
      else this.decideOnError();
      this.hasVote = this.status == Status.PASS;
      if (this.hasVote && !this.hasDemand) this.settle(Status.SKIP, Text.of(ALONE));
    }
    return this;
  }

  settle(status: string, explanation: Text): void {
    this.status = status;
    this.explanation = headOf(explanation, EXPLANATION_BYTES_MAX);
  }

  private decideOnResult(): void {
    const result = reduce(this.answer.value!, this.ticket.field("format"));
    const expected = this.ticket.get("expected");
    this.answer.value = result;
    if (this.ticket.get("expected_error")) this.settle(Status.FAIL, Text.of("Expected an error, got a result"));
    else if (expected) this.compare(result, expected);
  }

  /** A breakdown passes only where the case names its code. */
  private decideOnError(): void {
    const error = this.answer.value!;
    const demanded = this.ticket.get("expected_error");
    const demandedCode = demanded ? demanded.get("code") : null;
    const isUnasked = this.answer.isBreakdown && !(demandedCode != null && demandedCode.equals(error.field("code")));
    if (isUnasked || this.ticket.get("expected")) this.settle(Status.ERROR, this.answer.explanation);
    else if (demanded && !demanded.isTrue) this.compare(error, demanded);
  }

  private compare(actual: Value, expected: Value): void {
    const comparison = this.comparison.run(actual, expected, this.ticket.get("tolerances"));
    const count = comparison.mismatches.count;
    if (!comparison.diagnostics.isOk) {
      const cause = comparison.diagnostics.shown()[0].message;
      this.settle(Status.ERROR, Text.of(`The expectation cannot be used: ${cause}`));
    } else if (count > 0) {
      const more = count > 1 ? ` (and ${count - 1} more)` : "";
      this.settle(Status.FAIL, Text.of(comparison.mismatches.shown[0].toString() + more));
    }
  }

  write(out: JsonWriter): void {
    const isKnown = this.ticket.flag("known");
    const reply = this.answer.reply;
    const options = this.ticket.get("options");
    out.key("status").word(this.status);
    out.key("ok").boolean(this.status == Status.SKIP || hasFailed(this.status) == isKnown);
    out.key("message").text(this.message(isKnown));
    if (options && hasFailed(this.status)) {
      out.key("input").string(`Options: ${(options.kind == Kind.String ? options : shown(options)).toString()}`);
    }
    if (reply && reply.flaw) out.key("malformed").boolean(true);
    writeCarried(out, "record", this.record(isKnown));
  }

  private message(isKnown: bool): Text {
    if (isKnown && this.status == Status.PASS) return Text.of("This known failure passed. Remove it from the list");
    const mismatches = this.comparison.mismatches;
    const count = mismatches.count;
    if (this.status != Status.FAIL || count == 0) return this.explanation;
    const lines = new ByteBuilder();
    for (let i = 0; i < min(count, MISMATCHES_TOLD_MAX); i++) {
      if (i > 0) lines.byte(Byte.LineFeed);
      lines.string(mismatches.shown[i].toString());
    }
    if (count > MISMATCHES_TOLD_MAX) lines.string(`\nand ${count - MISMATCHES_TOLD_MAX} more`);
    return lines.toText();
  }

  private record(isKnown: bool): JsonWriter {
    const ticket = this.ticket;
    const status = this.status;
    const mark = knownMarkOf(status);
    const out = new JsonWriter().beginObject().key("id").text(ticket.field("id")).key("status").word(status);
    writeMember(out, ticket, "suite");
    if (isKnown && mark) out.key(mark).boolean(true);
    const writer = new RecordWriter(out, min(integerOf(ticket.field("room")), CASE_BYTES_MAX));
    if (status != Status.PASS) writer.explanation(status == Status.ERROR ? "error" : "reason", this.explanation);
    writer.value("duration_ms", this.attempt.given("durationMs"));
    if (status == Status.FAIL) writer.mismatches(this.comparison.mismatches);
    if (status != Status.ERROR) writer.warnings(this.comparison.diagnostics.shown());
    if (hasFailed(status)) writer.value("options", ticket.get("options"), integerOf(ticket.field("room")) >> 1);
    writer.log(this.log());
    writer.value("expected_error", ticket.get("expected_error"));
    if (status != Status.SKIP) writer.value("expected", ticket.get("expected"));
    if (!ticket.get("skip"))
      writer.value(this.answer.outcome == Outcome.ERROR ? "actual_error" : "actual", this.answer.value);
    return writer.finish();
  }

  private log(): Text {
    const given = this.attempt.given("log");
    const reply = this.answer.reply;
    const log = new ByteBuilder();
    if (given) log.text(given);
    if (reply && reply.noise) log.text(reply.noise!);
    return log.toText();
  }
}
