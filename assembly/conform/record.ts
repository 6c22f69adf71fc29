// A case's entry in a report.
import { NESTING_MAX } from "../base/limits";
import { Text } from "../base/text";
import { isContinuation } from "../base/utf8";
import { Value } from "../base/value";
import { JsonWriter } from "../json/writer";
import { oneOf, record, Shape, TEXT, Unknown } from "../shape";
import { Mismatches } from "./mismatch";

export enum Status {
  Pass,
  Fail,
  Skip,
  Error,
}

export const STATUSES = oneOf(["pass", "fail", "skip", "error"]);

/** As little as a reader needs, so that other runners' reports and later releases' can be read. */
export const RECORD: Shape = record(Unknown.Ignored).required("id", TEXT).required("status", STATUSES);

const DEPTH_MAX = NESTING_MAX - 8; // A value lies this much deeper in a report, which must stay readable.
const MISMATCH_VALUE_BYTES_MAX = 2048;

export function statusOf(entry: Value): Status {
  return STATUSES.indexOf(entry.field("status"));
}

export function hasFailed(status: Status): bool {
  return status == Status.Fail || status == Status.Error;
}

/** Writes details while there is room for them, and marks the record `truncated` if there was not. */
export class RecordWriter {
  out: JsonWriter = new JsonWriter().beginObject();
  private isTruncated: bool = false;

  constructor(private room: i32) {}

  private get roomLeft(): i32 {
    return this.room - this.out.bytes.length;
  }

  value(key: string, value: Value | null, most: i32 = i32.MAX_VALUE): void {
    if (!value) return;
    const start = this.out.bytes.length;
    const room = min(this.roomLeft, most);
    // The estimate spares writing a huge value, but leaves out escapes.
    if (roomAfter(value, room, 0) >= 0 && this.out.key(key).value(value).bytes.length - start <= room) return;
    this.out.truncate(start);
    this.isTruncated = true;
  }

  /** Keeps the end, where a crash leaves its cause. */
  log(log: Text): void {
    let from = min(max(log.length - (this.roomLeft >> 2), 0), log.length);
    while (from < log.length && isContinuation(log.byte(from))) from++;
    if (from > 0) this.isTruncated = true;
    if (from < log.length) this.out.key("log").text(log.slice(from));
  }

  mismatches(mismatches: Mismatches): void {
    const shown = mismatches.shown;
    let count = 0;
    this.out.key("mismatches").beginList();
    for (; count < shown.length && this.roomLeft - shown[count].path.length > this.room >> 1; count++) {
      shown[count].begin(this.out);
      this.value("expected", shown[count].expected, MISMATCH_VALUE_BYTES_MAX);
      this.value("actual", shown[count].actual, MISMATCH_VALUE_BYTES_MAX);
      this.out.endObject();
    }
    this.out.endList();
    if (count < mismatches.count) this.out.key("omitted_mismatches").integer(mismatches.count - count);
  }

  finish(): JsonWriter {
    return this.isTruncated ? this.out.key("truncated").boolean(true) : this.out;
  }
}

/** Roughly what is left of `room` after the value; negative if it is too large or too deep. */
function roomAfter(value: Value, room: i32, depth: i32): i32 {
  if (depth > DEPTH_MAX) return -1;
  let left = room - value.length - 4;
  for (let i = 0; i < value.count && left >= 0; i++) {
    const key = value.at(i).key;
    left = roomAfter(value.at(i), key ? left - key.length - 3 : left, depth + 1);
  }
  return left;
}
