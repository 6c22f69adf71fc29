// Why an implementation gave no answer. A runner says what it saw, and the words are the same on every host.
import { Decimal } from "../base/decimal";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { either, integer, number, oneOf, record, Shape, TEXT } from "../shape";

const KINDS = ["timeout", "silence", "stray", "exit", "overflow", "crash", "fixture", "unjudged", "abandoned"];
const SILENCE_ADVICE =
  "An adapter must write the reply on a line of its own, with the request's id, and flush its output";

/** A runner's own words, or what it saw. */
export const FAULT: Shape = either(
  TEXT,
  record()
    .nullable()
    .required("kind", oneOf(KINDS))
    .optional("seconds", number().atLeast(0))
    .optional("code", integer())
    .optional("signal", TEXT)
    .optional("detail", TEXT),
);

/** Whether the implementation took all the time that it had. */
export function isHang(fault: Value): bool {
  const kind = fault.get("kind");
  return kind != null && (kind.is("timeout") || kind.is("silence"));
}

/** `fault` has passed `FAULT`. */
export function wordFault(fault: Value): Text {
  return fault.kind == Kind.String ? fault : Text.of(wordKind(fault.field("kind"), fault));
}

function wordKind(kind: Text, fault: Value): string {
  const given = fault.given("detail");
  const detail = given ? given.toString() : "";
  const seconds = fault.given("seconds");
  const limit = seconds ? `within ${Decimal.of(seconds).toString()} s` : "in time";
  if (kind.is("timeout")) return `There was no result ${limit}`;
  if (kind.is("silence")) return joined(`Timed out: there was no reply ${limit}. ${SILENCE_ADVICE}`, ". ", detail);
  if (kind.is("stray")) return joined(detail, ". ", `Send the request's "id" back as it came`);
  if (kind.is("exit")) return joined(`The adapter ${wordExit(fault)} before it replied`, ". ", detail);
  if (kind.is("overflow")) return "The reply is longer than 32 MiB";
  if (kind.is("crash")) return `The implementation threw ${given ? detail : "a value"}`;
  if (kind.is("fixture")) return `${joined("The fixture", " ", detail)} does not exist`;
  if (kind.is("unjudged")) return joined("The reply cannot be judged", ": ", detail);
  return joined(given ? detail : "The runner gave up", ", ", "so this was not run");
}

function wordExit(fault: Value): string {
  const signal = fault.given("signal");
  const code = fault.given("code");
  if (signal) return `was ended by ${signal.toString()}`;
  return code ? `exited with code ${code.toString()}` : "exited";
}

function joined(first: string, separator: string, second: string): string {
  return first.length > 0 && second.length > 0 ? first + separator + second : first + second;
}
