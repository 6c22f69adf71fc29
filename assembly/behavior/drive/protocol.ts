// The five methods of a contract's adapter, and what each must answer.
import { Diagnostics } from "../../base/diagnostics";
import { Kind, Value } from "../../base/value";
import { counted, excerpt } from "../../base/wording";
import { ANYTHING, LIST, listOf, record, Shape, TEXT, TEXTS, Unknown } from "../../shape";
import { OUTCOME } from "../format/common";
import { Names } from "../names";
import { sizeOf } from "../steps";

// A result is carried in the run's state, which must stay readable and small.
const RESULT_DEPTH_MAX = 32;
const RESULT_BYTES_MAX = 1 << 20;

export namespace AdapterMethod {
  export const DESCRIBE = "contract.describe";
  export const RESET = "contract.reset";
  export const CALL = "contract.call";
  export const READ = "contract.read";
  export const ADVANCE = "contract.advance";
}

const METHOD = record(Unknown.RefusedIfMisspelt)
  .required("name", TEXT)
  .required("args", TEXTS)
  .required("returns", TEXT);
const DESCRIPTION = record(Unknown.Ignored).required("methods", listOf(METHOD));
const ANSWERS = record(Unknown.Ignored).required("values", LIST);
const EVENT = record(Unknown.RefusedIfMisspelt).required("topics", LIST).optional("data", ANYTHING);
const CALL_RESULT = record(Unknown.RefusedIfMisspelt)
  .nullable()
  .required("outcome", OUTCOME)
  .required("events", listOf(EVENT))
  .optional("returns", ANYTHING)
  .optional("failure", TEXT);

function shapeOf(method: string): Shape {
  if (method == AdapterMethod.DESCRIBE) return DESCRIPTION;
  return method == AdapterMethod.CALL ? CALL_RESULT : method == AdapterMethod.READ ? ANSWERS : ANYTHING;
}

/** What is wrong with a result; empty if nothing is. `readCount` is that of a contract.read. */
export function flawOf(method: string, result: Value, readCount: i32): string {
  const diagnostics = new Diagnostics();
  result.parent = null;
  const opening = `The result of ${method}`;
  if (!shapeOf(method).check(result, diagnostics)) {
    const first = diagnostics.shown()[0];
    const path = first.path;
    return `${opening} is malformed${path && path.length > 0 ? ` at ${excerpt(path)}` : ""}: ${first.message}`;
  }
  if (depthOf(result) > RESULT_DEPTH_MAX) return `${opening} is nested more than ${RESULT_DEPTH_MAX} levels deep`;
  if (sizeOf(result) > RESULT_BYTES_MAX) return `${opening} is larger than 1 MiB`;
  if (method != AdapterMethod.READ || result.field("values").count == readCount) return "";
  return `${opening} has ${counted(result.field("values").count, "value")} for ${counted(readCount, "read")}`;
}

function depthOf(value: Value): i32 {
  let deepest = 0;
  for (let i = 0; i < value.count; i++) deepest = max(deepest, depthOf(value.at(i)));
  return deepest + 1;
}

/** A checked result of contract.call, as an observation has it. A reason that the profile lacks is no reason. */
export function outcomeIn(result: Value, failures: Names): Value {
  const outcome = Value.create(Kind.Object);
  const returns = result.get("returns");
  const failure = result.given("failure");
  outcome.set("outcome", result.field("outcome").share());
  outcome.set("events", result.field("events").share());
  if (result.field("outcome").is("success"))
    outcome.set("returns", returns ? returns.share() : Value.create(Kind.Null));
  else if (failure && failures.find(failure)) outcome.set("failure", failure.share());
  return outcome;
}
