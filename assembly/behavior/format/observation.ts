// One recorded call. This format is Samewise's own.
import { Diagnostics } from "../../base/diagnostics";
import { Kind, Value } from "../../base/value";
import {
  ANYTHING,
  either,
  integer,
  LIST,
  listOf,
  mapOf,
  OBJECT,
  RecordShape,
  record,
  Shape,
  TEXT,
  TEXTS,
  text,
} from "../../shape";
import { demandField, OUTCOME, withRule } from "./common";
import { isAmount } from "./patterns";

const SEQUENCE = either(integer(), text().matching(isAmount, "a whole number"));

/** A ledger's number, or null for none. */
class ExpiryShape extends Shape {
  inspect(value: Value, diagnostics: Diagnostics): void {
    if (value.kind != Kind.Null) SEQUENCE.check(value, diagnostics);
  }
}

function observation(): RecordShape {
  const fields = record()
    .nullable()
    .required("after", OBJECT)
    .required("outcome", OUTCOME)
    .required("events", listOf(record().required("topics", LIST).optional("data", ANYTHING)))
    .optional("signers", TEXTS)
    .optional("ledger", SEQUENCE)
    .optional("expiries", mapOf(mapOf(new ExpiryShape())))
    .optional("returns", ANYTHING)
    .optional("failure", TEXT);
  return withRule(fields, (call: Value, diagnostics: Diagnostics): void => {
    const outcome = call.field("outcome");
    if (call.given("failure")) demandField(diagnostics, outcome.is("failure"), call, "failure", outcome);
  });
}

export const OBSERVATION: Shape = observation()
  .required("method", TEXT)
  .required("inputs", OBJECT)
  .required("before", OBJECT);

/** An observation whose gaps a vector fills. */
export const PARTIAL_OBSERVATION: Shape = observation()
  .optional("method", TEXT)
  .optional("inputs", OBJECT)
  .optional("before", OBJECT);
