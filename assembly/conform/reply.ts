// What a line from an adapter is: the reply, a broken reply, or something else that it printed.
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { closest } from "../base/suggestion";
import { Text, textsOf } from "../base/text";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { sourceOfText } from "../document/decode";
import { JsonReader } from "../json/reader";

const ANSWERS = textsOf(["result", "error", "skip"]);

/** With neither member, the line is no reply. */
export class Reply {
  constructor(
    /** An object with exactly one answer. */
    public body: Value | null,
    /** Why the reply cannot be used. */
    public flaw: string | null = null,
  ) {}
}

/** Null counts as absent, since many serializers write every member; but a null `result` alone is a result. */
function countAnswers(body: Value): i32 {
  const count = i32(body.given("result") != null) + i32(body.given("error") != null) + i32(body.given("skip") != null);
  return count > 0 ? count : i32(body.get("result") != null);
}

export function readAnswer(body: Value): Reply {
  if (countAnswers(body) == 1) return new Reply(body);
  return new Reply(null, 'A reply must have exactly one of "result", "error" and "skip"');
}

/** `number` is the request's id. */
export function readLine(line: Text, number: Value): Reply {
  const diagnostics = new Diagnostics();
  const source = sourceOfText(line, null);
  const reader = new JsonReader(source, null, diagnostics);
  reader.read();
  const body = reader.outermost;
  const id = body ? body.get("id") : null;
  if (!body || !id) return new Reply(null);
  const isOurs = id.kind == Kind.Number && Decimal.of(id).compare(Decimal.of(number)) == 0;
  if (isOurs && !diagnostics.isOk) return new Reply(null, `The reply is not JSON: ${diagnostics.shown()[0].message}`);
  if (isOurs) return looksLikeReply(body) ? readAnswer(body) : new Reply(null);
  if (countAnswers(body) == 0) return new Reply(null);
  if (id.equals(number)) return new Reply(null, `The reply's id is the text ${quote(id)}. Send the number back`);
  return new Reply(
    null,
    id.kind == Kind.Null ? "The reply's id is null: the adapter could not read the request" : null,
  );
}

/** An echo of the request, or a line of a structured log, may have the id too. */
function looksLikeReply(body: Value): bool {
  for (let i = 0; i < body.count; i++) if (closest(body.at(i).key!, ANSWERS)) return true;
  return body.count == 1;
}
