// A report must fit in one request, both when it is made from its records and when it is read, however large its cases'
// values are. So a plan shares the room out before any case runs.
import { Byte } from "../base/byte";
import { NESTING_MAX, REQUEST_BYTES_MAX, VALUES_MAX } from "../base/limits";
import { Text } from "../base/text";
import { Value } from "../base/value";

const HEAD_BYTES_MAX = 256 << 10; // For the summary, the problems and what a runner says of itself.
const REPORT_BYTES_MAX = (REQUEST_BYTES_MAX / 4) * 3 - HEAD_BYTES_MAX; // It is read as base64.
const USUAL_DETAIL_BYTES = 9 << 20; // Only very many cases get more between them.
const USUAL_CASE_BYTES_MIN = 512;
const CASE_BYTES_MIN = 32; // The start of a reason.
const DEPTH_MAX = NESTING_MAX - 8; // A value lies this much deeper in a report, which must stay readable.

// Of `{"id":…,"status":"error","truncated":true}`, `"suite":…` and `"unexpected_pass":true`, inside a string.
const RECORD_BYTES = 53;
const RECORD_VALUES = 4;
const SUITE_BYTES = 11;
const KNOWN_BYTES = 25;

export const CASE_BYTES_MAX = 128 << 10;
/** What any value costs, so that the limit on bytes keeps that on values too. */
export const VALUE_BYTES_MIN = 8;

export class Budget {
  private caseCount: i32 = 0;
  private bytes: i64 = 0;
  private values: i32 = 0;

  /** Sets aside what the record of a case needs at the least. */
  addCase(id: Text, suite: Text | null, isKnown: bool): void {
    this.caseCount++;
    this.bytes += RECORD_BYTES + quotedLength(id) + (isKnown ? KNOWN_BYTES : 0);
    if (suite) this.bytes += SUITE_BYTES + quotedLength(suite);
    this.values += RECORD_VALUES + i32(suite != null) + i32(isKnown);
  }

  /** The bytes that each case has for details; 0 if the report would be too large even without them. */
  roomPerCase(ticket: Text, suites: Value): i32 {
    const suiteBytes = REPORT_BYTES_MAX - roomAfter(suites, REPORT_BYTES_MAX);
    const total = min(REPORT_BYTES_MAX - suiteBytes, REQUEST_BYTES_MAX - HEAD_BYTES_MAX - carriedLength(ticket));
    const valueRoom = (VALUES_MAX - this.values) * VALUE_BYTES_MIN - suiteBytes - HEAD_BYTES_MAX;
    const count = max(this.caseCount, 1);
    const room = min(total - this.bytes, i64(valueRoom)) / count;
    if (room < CASE_BYTES_MIN) return 0;
    return min(i32(room), min(max(USUAL_DETAIL_BYTES / count, USUAL_CASE_BYTES_MIN), CASE_BYTES_MAX));
  }
}

/** How long JSON is inside a string. */
export function carriedLength(json: Text): i32 {
  let length = json.length;
  for (let i = 0; i < json.length; i++) length += i32(json.byte(i) == Byte.Quote || json.byte(i) == Byte.Backslash);
  return length;
}

/** At most how long a text is in JSON that is inside a string. */
function quotedLength(text: Text): i32 {
  let length = 4 + text.length;
  for (let i = 0; i < text.length; i++) {
    const byte = text.byte(i);
    if (byte < Byte.Space || byte == Byte.Quote || byte == Byte.Backslash) length += 6;
  }
  return length;
}

/** Roughly what is left of `room` after the value; negative if it is too large or too deep. */
export function roomAfter(value: Value, room: i32, depth: i32 = 0): i32 {
  if (depth > DEPTH_MAX) return -1;
  let left = room - value.length - VALUE_BYTES_MIN;
  for (let i = 0; i < value.count && left >= 0; i++) {
    const key = value.at(i).key;
    left = roomAfter(value.at(i), key ? left - key.length - 3 : left, depth + 1);
  }
  return left;
}
