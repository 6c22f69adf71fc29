import { Text } from "../base/text";
import { RecordShape, record, Shape, Unknown } from "../shape";
import { Call } from "./call";
import { rulesShape } from "./rules";

/** A row of a method table. `run` is called only with parameters that fit `params`. */
export class Method {
  name: Text;

  constructor(
    name: string,
    public params: Shape,
    public run: (call: Call) => void,
  ) {
    this.name = Text.of(name);
  }
}

/** Adds the `rules` that `Call.govern` reads. */
export function withRules(holder: RecordShape): RecordShape {
  return holder.optional("rules", rulesShape());
}

/** The start of a method's parameters. Unknown ones pass, as a suite's options may hold a runner's own. */
export function params(): RecordShape {
  return record(Unknown.RefusedIfMisspelt).nullable();
}
