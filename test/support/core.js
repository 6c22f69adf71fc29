// The built library, and short forms for what tests assert about its replies.
import assert from "node:assert/strict";
import { loadSync, SamewiseError } from "../../build/node.js";

export { SamewiseError };
export const samewise = loadSync();
export const { call } = samewise;

/** The reply to a request line, as text. */
export const send = (line) => Buffer.from(samewise.send(Buffer.from(line))).toString();

/** `1:3: error syntax: Remove the comma`, with the file before it if there is one. */
export function show({ file, line, column, severity, code, message }) {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return `${place && `${place}: `}${severity.toLowerCase()} ${code}: ${message}`;
}

export const shown = ({ diagnostics }) => diagnostics.map(show);

/** The SamewiseError that `work` throws. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof SamewiseError) return error;
    throw error;
  }
  assert.fail("the call was not refused");
}

/** Property tests use this seed unless SEED gives another. */
export const SEED = Number(process.env.SEED ?? 20_261_225);
