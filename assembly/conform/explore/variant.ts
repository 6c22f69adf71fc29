// A variant of a case's options, as its ticket carries it from one probe to the next.
import { Text } from "../../base/text";
import { Value } from "../../base/value";
import { ANYTHING, BOOLEAN, either, listOf, OBJECT, record, TEXT } from "../../shape";
import { COUNT } from "../ticket";
import { TOLERANCES } from "../tolerances";
import { VERSION } from "../version";
import { stepsAt, valueAt } from "./place";

const PLACE = listOf(either(TEXT, COUNT));
export const SHOWN_ANSWERS = listOf(OBJECT);

/** The smallest options so far on which the implementations part, and how they do. */
const BEST = record()
  .required("options", OBJECT)
  .required("parties", TEXT)
  .required("contrast", TEXT)
  .required("relation", TEXT)
  .required("digest", TEXT)
  .required("answers", SHOWN_ANSWERS)
  .required("isFault", BOOLEAN)
  .required("isHang", BOOLEAN)
  .optional("difference", TEXT);

export const VARIANT_TICKET = record()
  .nullable()
  .required("id", TEXT)
  // The case's own request, whose `params` are the original options and whose `id` is that of the last question.
  .required(
    "request",
    record()
      .required("id", COUNT)
      .required("method", TEXT)
      .required("params", OBJECT)
      .required("case", TEXT)
      .optional("fixture", TEXT)
      .optional("fixturesDir", TEXT),
  )
  // What a saved case keeps of the case's other members.
  .required("kept", OBJECT)
  .required("schemaVersion", VERSION)
  // The place that was varied; the empty one stands for the original options.
  .required("place", PLACE)
  .required("fixed", listOf(PLACE))
  .required("options", OBJECT)
  .optional("timeout", ANYTHING)
  .optional("tolerances", TOLERANCES)
  .optional("best", BEST)
  // How many simpler options are passed over in this round, and what `Simpler` said of the one that is asked.
  .optional("cursor", COUNT)
  .optional("isGamble", BOOLEAN)
  .optional("isBeside", BOOLEAN)
  .optional("hasShrunk", BOOLEAN)
  .optional("steps", COUNT)
  // What becomes `best` if the control that is being asked shows no disagreement.
  .optional("pending", BEST);

export class Variant {
  /** `ticket` has passed `VARIANT_TICKET`. */
  constructor(public ticket: Value) {}

  get place(): Value {
    return this.ticket.field("place");
  }

  get isOriginal(): bool {
    return this.place.count == 0;
  }

  get method(): Text {
    return this.ticket.field("request").field("method");
  }

  get originalOptions(): Value {
    return this.ticket.field("request").field("params");
  }

  /** What the case itself has at the varied place. */
  get originalValue(): Value | null {
    return valueAt(this.originalOptions, this.place);
  }

  /** Whether the varied value is left out of `options`, or has another type there. */
  isRetypedIn(options: Value): bool {
    const original = this.originalValue;
    const value = valueAt(options, this.place);
    return !original || !value || value.kind != original.kind;
  }

  /** The method and the varied place, whichever item of a list that is. */
  get site(): Value {
    return siteOf(this.method, this.place);
  }
}

export function siteOf(method: Text, place: Value): Value {
  const steps = stepsAt(place, true);
  steps.unshift(method);
  return Value.ofTexts(steps);
}
