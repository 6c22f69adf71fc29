// The command's one way into the JavaScript binding. No other file of the command imports from it.
import { type CallError, loadSync, type Samewise, SamewiseError } from "../js/src/node.js";

export { documentParams } from "../js/src/document.js";
export { encodeJson } from "../js/src/json-writer.js";
export type * from "../js/src/node.js";
export { readProfile, SamewiseError } from "../js/src/node.js";
export { bundleParts, profileFolder, readParts } from "../js/src/profile-folder.js";
export {
  environment,
  judgeSafely,
  millisecondsSince,
  missingFixture,
  suiteDocument,
  timerMs,
  unjudged,
} from "../js/src/suite-runner.js";
export { writeFileWhole } from "../js/src/write-whole.js";

const decoder = new TextDecoder();
let loaded: Samewise | undefined;

/** The core, which is loaded when it is first needed. */
export function core(): Samewise {
  loaded ??= loadSync();
  return loaded;
}

/**
 * Calls a method on a file's bytes, as its typed function would. Base64 needs no escapes, and to look for them anyway
 * is a sixth of the time that linting a large folder takes.
 */
export function callOnBytes<Result>(method: string, params: { name: string | null }, bytes: Buffer): Result {
  const head = `{"method":"${method}","params":${JSON.stringify(params).slice(0, -1)},"base64":"`;
  const tail = `${bytes.toString("base64")}"}}`;
  const request = Buffer.allocUnsafe(Buffer.byteLength(head) + tail.length);
  request.write(tail, request.write(head), "latin1");
  const { result, error } = JSON.parse(decoder.decode(core().send(request))) as { result: Result; error?: CallError };
  if (error) throw new SamewiseError(error);
  return result;
}
