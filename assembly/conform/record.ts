// A case's entry in a report.
import { Diagnostic } from "../base/diagnostic";
import { Text } from "../base/text";
import { isContinuation } from "../base/utf8";
import { Value } from "../base/value";
import { JsonWriter } from "../json/writer";
import { oneOf, record, Shape, TEXT, Unknown } from "../shape";
import { Mismatches } from "./mismatch";
import { carriedLength, roomAfter, VALUE_BYTES_MIN } from "./room";

export namespace Status {
  export const PASS = "pass";
  export const FAIL = "fail";
  export const SKIP = "skip";
  export const ERROR = "error";
}

/** As little as a reader needs, so that other runners' reports and later releases' can be read. */
export const RECORD: Shape = record(Unknown.Ignored)
  .required("id", TEXT)
  .required("status", oneOf([Status.PASS, Status.FAIL, Status.SKIP, Status.ERROR]));

const MISMATCH_VALUE_BYTES_MAX = 2048;
const EXPLANATION_BYTES_MIN = 256; // If the room allows.
const WARNINGS_MAX = 10;

export function statusOf(entry: Value): string {
  return entry.field("status").toString();
}

export function hasFailed(status: string): bool {
  return status == Status.FAIL || status == Status.ERROR;
}

/** The member that marks the record of a case which is listed as a known failure. */
export function knownMarkOf(status: string): string | null {
  if (status == Status.SKIP) return null;
  return hasFailed(status) ? "known_failure" : "unexpected_pass";
}

/** The start of a text, of at most `length` bytes. */
export function headOf(text: Text, length: i32): Text {
  let end = min(text.length, length);
  while (end > 0 && end < text.length && isContinuation(text.byte(end))) end--;
  return text.slice(0, end);
}

/** Adds details to an open record while there is room for them, and marks it `truncated` if there was not. */
export class RecordWriter {
  private isTruncated: bool = false;
  private roomLeft: i32;

  constructor(
    private out: JsonWriter,
    private room: i32,
  ) {
    this.roomLeft = room;
  }

  /** Pays for what was written from `start` on, at least `least`. If that is more than `most`, takes it back. */
  private commit(start: i32, least: i32 = VALUE_BYTES_MIN, most: i32 = this.roomLeft): bool {
    const cost = max(carriedLength(this.out.bytes.toText().slice(start)), least);
    if (cost <= most) this.roomLeft -= cost;
    else {
      this.out.truncate(start);
      this.isTruncated = true;
    }
    return cost <= most;
  }

  value(key: string, value: Value | null, most: i32 = i32.MAX_VALUE): void {
    if (!value) return;
    const start = this.out.bytes.length;
    const room = min(this.roomLeft, most);
    const left = roomAfter(value, room); // The estimate spares writing a huge value.
    if (left >= 0) this.out.key(key).value(value);
    this.commit(start, room - left, room);
  }

  /** Keeps the start. */
  explanation(key: string, text: Text): void {
    const start = this.out.bytes.length;
    let length = min(text.length, min(max(this.room >> 1, EXPLANATION_BYTES_MIN), this.room));
    if (length < text.length) this.isTruncated = true;
    do {
      this.out.key(key).text(headOf(text, length));
      length = (length * 3) >> 2;
    } while (!this.commit(start) && length > 0);
  }

  /** Keeps the end, where a crash leaves its cause. */
  log(log: Text): void {
    const start = this.out.bytes.length;
    for (let length = min(log.length, this.roomLeft >> 2); length > 0; length >>= 1) {
      const from = headOf(log, log.length - length).length;
      if (from > 0) this.isTruncated = true;
      this.out.key("log").text(log.slice(from));
      if (this.commit(start)) return;
    }
    if (log.length > 0) this.isTruncated = true;
  }

  warnings(warnings: Diagnostic[]): void {
    if (warnings.length == 0) return;
    const list = Value.ofTexts([]);
    for (let i = 0; i < min(warnings.length, WARNINGS_MAX); i++) list.push(Value.ofString(warnings[i].message));
    this.value("warnings", list);
  }

  /** They get half of the room. */
  mismatches(mismatches: Mismatches): void {
    const shown = mismatches.shown;
    const list = Value.ofTexts([]);
    let left = this.roomLeft >> 1;
    for (let i = 0; i < shown.length; i++) {
      const entry = shown[i].toValue();
      this.addSide(entry, "expected", shown[i].expected, left);
      this.addSide(entry, "actual", shown[i].actual, left);
      left = roomAfter(entry, left, 2);
      if (left < 0) break;
      list.push(entry);
    }
    const roomBefore = this.roomLeft;
    if (list.count > 0) this.value("mismatches", list);
    const omitted = mismatches.count - (this.roomLeft < roomBefore ? list.count : 0);
    if (omitted > 0) this.value("omitted_mismatches", Value.ofInteger(omitted));
  }

  private addSide(entry: Value, name: string, side: Value | null, room: i32): void {
    if (!side) return;
    if (roomAfter(side, min(room >> 2, MISMATCH_VALUE_BYTES_MAX), 3) >= 0) entry.set(name, side.share());
    else this.isTruncated = true;
  }

  finish(): JsonWriter {
    return this.isTruncated ? this.out.key("truncated").boolean(true) : this.out;
  }
}
