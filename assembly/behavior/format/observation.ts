// One recorded call. This format is Samewise's own.
import { Diagnostics } from "../../base/diagnostics";
import { Text } from "../../base/text";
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
import { demandField, OUTCOME } from "./common";
import { isAmount } from "./patterns";

const isSequence = (digits: Text): bool => isAmount(digits) && !digits.startsWith("-");
const SEQUENCE = either(integer().atLeast(0), text().matching(isSequence, "a whole number, 0 or more"));

/** A ledger's number, or null for none. */
class ExpiryShape extends Shape {
  inspect(value: Value, diagnostics: Diagnostics): void {
    if (value.kind != Kind.Null) SEQUENCE.check(value, diagnostics);
  }
}

/** `start` has the fields that tell of the call before it was made. */
function observation(start: RecordShape): Shape {
  return (
    start
      .nullable()
      .required("after", OBJECT)
      .required("outcome", OUTCOME)
      .required("events", listOf(record().required("topics", LIST).optional("data", ANYTHING)))
      .optional("signers", TEXTS)
      .optional("ledger", SEQUENCE)
      .optional("expiries", mapOf(mapOf(new ExpiryShape())))
      .optional("returns", ANYTHING)
      .optional("failure", TEXT)
      // A recorder's own remarks. Others stay refused: with "signed_by" for "signers", an unsigned call would pass.
      .optional("id", ANYTHING)
      .optional("note", ANYTHING)
      .optional("timestamp", ANYTHING)
      .optional("meta", ANYTHING)
      .rule((call: Value, diagnostics: Diagnostics): void => {
        const outcome = call.field("outcome");
        if (call.given("failure")) demandField(diagnostics, outcome.is("failure"), call, "failure", outcome);
      })
  );
}

export const OBSERVATION = observation(
  record().required("method", TEXT).required("inputs", OBJECT).required("before", OBJECT),
);

/** An observation whose gaps a vector fills. What happened is never taken from the vector that expects it. */
export const PARTIAL_OBSERVATION = observation(
  record().optional("method", TEXT).optional("inputs", OBJECT).optional("before", OBJECT),
);
