// conform.judge: the verdict on one case.
import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Decimal } from "../base/decimal";
import { Text } from "../base/text";
import { isContinuation } from "../base/utf8";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { FAULT, wordFault } from "../call/fault";
import { params } from "../call/method";
import { answerIn, readAnswer, readLine } from "../call/reply";
import { JsonWriter } from "../json/writer";
import { ANYTHING, BOOLEAN, either, integer, number, OBJECT, record, TEXT } from "../shape";
import { Comparison } from "./comparison";
import { hasFailed, RecordWriter, STATUSES, Status } from "./record";
import { reduce } from "./reduction";
import { redeem, writeCarried, writeMember } from "./ticket";
import { TOLERANCES } from "./tolerances";

const MISMATCHES_TOLD_MAX = 20;
const WARNINGS_MAX = 10;
const EXPLANATION_BYTES_MIN = 256; // However many cases share the report's room.
const EXPLANATION_BYTES_MAX = 4096;

export const DURATION = number().atLeast(0);

export const JUDGE_PARAMS = params()
  .required("ticket", TEXT)
  .optional("reply", either(TEXT, OBJECT))
  .optional("fault", FAULT)
  .optional("log", TEXT)
  .optional("durationMs", DURATION);

const SMALL = integer()
  .atLeast(0)
  .atMost(1 << 24);
const TICKET = record()
  .required("number", SMALL)
  .required("id", TEXT)
  .required("format", SMALL)
  .required("known", BOOLEAN)
  .required("room", SMALL)
  .required("expected", ANYTHING)
  .optional("suite", TEXT)
  .optional("skip", TEXT)
  .optional("expected_error", ANYTHING)
  .optional("tolerances", TOLERANCES);

export function judge(call: Call): void {
  const ticket = redeem(call, call.params.field("ticket"), TICKET, "conform.plan");
  if (!ticket) return;
  const verdict = new Verdict(ticket);
  if (verdict.decide(call.params)) verdict.write(call.out, call.params);
  else call.out.key("ok").boolean(true).key("message").string(verdict.doubt);
}

class Verdict {
  /** If the line is no reply, but looks like one, why. */
  doubt: string = "";
  private status: Status = Status.Pass;
  /** The record's `reason` or `error`. */
  private explanation: Text = new Text(0, 0);
  private isMalformed: bool = false;
  private result: Value | null = null;
  private error: Value | null = null;
  private comparison: Comparison = new Comparison();

  constructor(private ticket: Value) {}

  /** How many bytes its record may take. */
  private get room(): i32 {
    return integerOf(this.ticket.field("room"));
  }

  /** False if the line is no reply. */
  decide(attempt: Value): bool {
    const fault = attempt.given("fault");
    const given = attempt.given("reply");
    const skip = this.ticket.get("skip");
    if (skip) this.settle(Status.Skip, skip);
    else if (fault) this.settle(Status.Error, wordFault(fault));
    else if (!given) this.settle(Status.Skip, Text.of("The run ended before this case did"));
    else {
      const reply = given.kind == Kind.Object ? readAnswer(given) : readLine(given, this.ticket.field("number"));
      this.isMalformed = reply.flaw != null;
      this.doubt = reply.doubt;
      if (reply.flaw) this.settle(Status.Error, Text.of(reply.flaw!));
      else if (reply.body) this.decideOnAnswer(reply.body!);
      else return false;
    }
    return true;
  }

  private settle(status: Status, explanation: Text): void {
    let length = min(explanation.length, min(max(this.room >> 1, EXPLANATION_BYTES_MIN), EXPLANATION_BYTES_MAX));
    while (length < explanation.length && isContinuation(explanation.byte(length))) length--;
    this.status = status;
    this.explanation = explanation.slice(0, length);
  }

  private decideOnAnswer(body: Value): void {
    const skip = answerIn(body, "skip");
    const error = answerIn(body, "error");
    const demanded = this.ticket.get("expected_error");
    this.error = error;
    if (skip) {
      const hasReason = !skip.isTrue && asText(skip).length > 0;
      this.settle(Status.Skip, hasReason ? asText(skip) : Text.of("The implementation skipped it"));
    } else if (!error) {
      const result = reduce(body.field("result"), integerOf(this.ticket.field("format")));
      this.result = result;
      if (demanded) this.settle(Status.Fail, Text.of("Expected an error, got a result"));
      else this.compare(result, this.ticket.field("expected"));
    } else if (!demanded || isUnaskedBreakdown(error, demanded)) this.settle(Status.Error, describeError(error));
    else if (!demanded.isTrue) this.compare(error, demanded);
  }

  private compare(actual: Value, expected: Value): void {
    const comparison = this.comparison.run(actual, expected, this.ticket.get("tolerances"));
    const count = comparison.mismatches.count;
    if (!comparison.diagnostics.isOk) {
      this.settle(
        Status.Error,
        Text.of(`The expectation cannot be used: ${comparison.diagnostics.shown()[0].message}`),
      );
    } else if (count > 0) {
      const more = count > 1 ? ` (and ${count - 1} more)` : "";
      this.settle(Status.Fail, Text.of(comparison.mismatches.shown[0].toString() + more));
    }
  }

  write(out: JsonWriter, attempt: Value): void {
    const isKnown = this.ticket.flag("known");
    out.key("status").text(STATUSES.choices[this.status]);
    out.key("ok").boolean(this.status == Status.Skip || hasFailed(this.status) == isKnown);
    out.key("message").text(this.message(isKnown));
    if (this.isMalformed) out.key("malformed").boolean(true);
    writeCarried(out, "record", this.record(attempt, isKnown));
  }

  private message(isKnown: bool): Text {
    if (isKnown && this.status == Status.Pass) return Text.of("This known failure passed. Remove it from the list");
    const mismatches = this.comparison.mismatches;
    if (this.status != Status.Fail || mismatches.count == 0) return this.explanation;
    const lines = new ByteBuilder();
    for (let i = 0; i < min(mismatches.count, MISMATCHES_TOLD_MAX); i++) {
      if (i > 0) lines.byte(Byte.LineFeed);
      lines.string(mismatches.shown[i].toString());
    }
    if (mismatches.count > MISMATCHES_TOLD_MAX) lines.string(`\nand ${mismatches.count - MISMATCHES_TOLD_MAX} more`);
    return lines.toText();
  }

  private record(attempt: Value, isKnown: bool): JsonWriter {
    const ticket = this.ticket;
    const status = this.status;
    const writer = new RecordWriter(this.room);
    const out = writer.out;
    const duration = attempt.given("durationMs");
    const log = attempt.given("log");
    out.key("id").text(ticket.field("id")).key("status").text(STATUSES.choices[status]);
    writeMember(out, ticket, "suite");
    if (isKnown && status != Status.Skip)
      out.key(hasFailed(status) ? "known_failure" : "unexpected_pass").boolean(true);
    if (status != Status.Pass) out.key(status == Status.Error ? "error" : "reason").text(this.explanation);
    if (duration) out.key("duration_ms").raw(duration);
    if (status == Status.Fail && this.comparison.mismatches.count > 0) writer.mismatches(this.comparison.mismatches);
    if (status != Status.Error) this.writeWarnings(out);
    if (log) writer.log(log);
    const demanded = ticket.get("expected_error");
    if (demanded) writer.value("expected_error", demanded);
    else if (status != Status.Skip) writer.value("expected", ticket.field("expected"));
    writer.value("actual", this.result);
    writer.value("actual_error", this.error);
    return writer.finish();
  }

  private writeWarnings(out: JsonWriter): void {
    const warnings = this.comparison.diagnostics.shown();
    if (warnings.length == 0) return;
    out.key("warnings").beginList();
    for (let i = 0; i < min(warnings.length, WARNINGS_MAX); i++) out.string(warnings[i].message);
    out.endList();
  }
}

/** A trap or an unknown method is no rejection of the input, so it passes only where the case names its code. */
function isUnaskedBreakdown(error: Value, demanded: Value): bool {
  const code = error.get("code");
  const demandedCode = demanded.get("code");
  if (!code || !(code.is("internal") || code.is("unknown-method"))) return false;
  return !demandedCode || !demandedCode.equals(code);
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
  return value.kind == Kind.String ? value : new JsonWriter().value(value).bytes.toText();
}

function integerOf(value: Value): i32 {
  return i32(Decimal.of(value).toDouble());
}
