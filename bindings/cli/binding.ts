// The command's one way into the JavaScript binding. No other file of the command imports from it.
import { loadSync, type Samewise } from "../js/src/node.js";

export type * from "../js/src/config.js";
export type * from "../js/src/node.js";
export { readProfile, SamewiseError } from "../js/src/node.js";
export { writeFileWhole } from "../js/src/write-whole.js";

let loaded: Samewise | undefined;

/** The core, which is loaded when it is first needed. */
export function core(): Samewise {
  loaded ??= loadSync();
  return loaded;
}
