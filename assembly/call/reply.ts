// What a line from an adapter is: the reply, a broken reply, or something else that it printed.
import { Byte } from "../base/byte";
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { closest } from "../base/suggestion";
import { Text, textsOf } from "../base/text";
import { Kind, Value } from "../base/value";
import { describe, quote } from "../base/wording";
import { sourceOfText } from "../document/decode";
import { JsonReader } from "../json/reader";

const ANSWERS = textsOf(["result", "error", "skip"]);
const ENVELOPE = ["id", "result", "error", "skip", "method", "case", "jsonrpc"];

/** Without a body or a flaw, the line is no reply. */
export class Reply {
  /** Whether the line is nothing but a reply with another id, or none, so that the right one will hardly follow. */
  isStray: bool = false;
  /** What was printed before the reply on its line. */
  noise: Text | null = null;

  constructor(
    /** An object with exactly one answer. */
    public body: Value | null,
    /** Why the reply cannot be used. */
    public flaw: string | null = null,
    /** Why a line that has an answer is not the reply. */
    public doubt: string = "",
  ) {}
}

/** Many serializers write every member, so beside a `result`, an `error` or `skip` that is false or "" is none. */
export function answerIn(body: Value, name: string): Value | null {
  const answer = body.given(name);
  if (!answer || !body.get("result")) return answer;
  return (answer.kind == Kind.String && answer.length == 0) || (answer.kind == Kind.Boolean && !answer.isTrue)
    ? null
    : answer;
}

/** Null counts as absent too, but a null `result` alone is a result. */
function countAnswers(body: Value): i32 {
  let count = i32(body.given("result") != null);
  count += i32(answerIn(body, "error") != null) + i32(answerIn(body, "skip") != null);
  return count > 0 ? count : i32(body.get("result") != null);
}

export function readAnswer(body: Value): Reply {
  if (countAnswers(body) == 1) return new Reply(body);
  return new Reply(null, 'A reply must have exactly one of "result", "error" and "skip"');
}

/** `number` is the request's id. */
export function readLine(line: Text, number: Value): Reply {
  // A log line that lacks its line feed runs into the reply.
  const start = startOfLastObject(line);
  const noise = line.slice(0, max(start, 0));
  if (noise.trim().length > 0) {
    const glued = readWhole(line.slice(start), number);
    glued.noise = noise;
    if (glued.body && !holdsOpenObject(noise)) return glued;
  }
  return readWhole(line, number);
}

/** The offset of the brace that the line's last character closes, or -1. */
function startOfLastObject(line: Text): i32 {
  const trimmed = line.trim();
  if (!trimmed.endsWith("}")) return -1;
  let depth = 0;
  let isInString = false;
  for (let i = trimmed.limit - line.address - 1; i >= 0; i--) {
    const byte = line.byte(i);
    if (byte == Byte.Quote) isInString = isInString == isEscaped(line, i);
    else if (isInString) continue;
    else if (byte == Byte.RightBrace) depth++;
    else if (byte == Byte.LeftBrace && --depth == 0) return i;
  }
  return -1;
}

function isEscaped(line: Text, offset: i32): bool {
  let start = offset;
  while (start > 0 && line.byte(start - 1) == Byte.Backslash) start--;
  return ((offset - start) & 1) == 1;
}

/** After `{"result":`, an object is a part of something that was cut off, whatever id it has. */
function holdsOpenObject(noise: Text): bool {
  const trimmed = noise.trim();
  return trimmed.startsWith('{"') && (trimmed.endsWith(":") || trimmed.endsWith("[") || trimmed.endsWith(","));
}

function readWhole(line: Text, number: Value): Reply {
  const diagnostics = new Diagnostics();
  const source = sourceOfText(line, null);
  const reader = new JsonReader(source, null, diagnostics);
  reader.read();
  const body = reader.outermost;
  const id = body ? body.get("id") : null;
  if (!body) return new Reply(null);
  if (!id)
    return body.get("result") && diagnostics.isOk ? stray(body, 'A reply came without an "id"') : new Reply(null);
  const isOurs = id.kind == Kind.Number && Decimal.of(id).compare(Decimal.of(number)) == 0;
  if (isOurs && !diagnostics.isOk) return new Reply(null, `The reply is not JSON: ${diagnostics.shown()[0].message}`);
  if (isOurs) return looksLikeReply(body) ? readAnswer(body) : new Reply(null);
  if (countAnswers(body) == 0) return new Reply(null);
  if (id.equals(number)) return new Reply(null, `The reply's id is the text ${quote(id)}. Send the number back`);
  if (id.kind == Kind.Null) return new Reply(null, "The reply's id is null: the adapter could not read the request");
  return stray(body, `A reply came whose id is ${describe(id)}, not ${number.toString()}`);
}

/** A line with further members may well be from a structured log. */
function stray(body: Value, doubt: string): Reply {
  let envelopeCount = 0;
  for (let i = 0; i < ENVELOPE.length; i++) envelopeCount += i32(body.get(ENVELOPE[i]) != null);
  const reply = new Reply(null, null, doubt);
  reply.isStray = envelopeCount == body.count;
  return reply;
}

/** An echo of the request, or a line of a structured log, may have the id too. */
function looksLikeReply(body: Value): bool {
  if (body.count == 1 || body.get("result") || countAnswers(body) > 0) return true;
  return body.count == 2 && closest(body.at(1 - body.field("id").position).key!, ANSWERS) != null;
}
