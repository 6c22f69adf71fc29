// Cuts a file of observations into single ones. What is inside each is for the core to read.
import { core } from "../binding.js";
import { cannotRead, displayName, FILE_BYTES_MAX, readBytes, readChunks } from "../files.js";
import { linesOf } from "./recording-lines.js";

const JSON_LINES_NAME = /\.(jsonl|ndjson)$/i;
const YAML_NAME = /\.ya?ml$/i;
const NOT_JSON_LINES_START = /^\ufeff?\s*[[#%-]/;
const DOCUMENT_START = /^\ufeff?\s*(\[\s*(\{|\]?$)|\{\s*$)/;
const BLANK = /^\ufeff?\s*$/;
const TOO_LARGE = `is larger than ${FILE_BYTES_MAX >> 20} MiB`;
const SAMPLE_BYTES_MAX = 64 * 1024; // Room for a build log before the first call.
const NEWLINE = Buffer.from("\n");

/** A call that has a file to itself has neither `line` nor `item`. */
export interface Place {
  file: string;
  /** In JSON Lines, from 1. */
  line?: number;
  /** In a list or a stream of YAML documents, from 1. */
  item?: number;
}

export type RecordedCall = { place: Place } & ({ document: Buffer; name: string } | { fault: string });

export function* callsOf(path: string): Generator<RecordedCall> {
  const file = displayName(path);
  if (YAML_NAME.test(path)) return yield* callsOfDocument(file, readBytes(path));
  const rest = linesOf(readChunks(path));
  const head: (Buffer | null)[] = [];
  if (JSON_LINES_NAME.test(path) ? !opensAsDocument(rest, head) : opensAsJsonLines(rest, head)) {
    let line = 0;
    for (const document of chained(head, rest)) {
      const place = { file, line: ++line };
      if (!document) yield { place, fault: `This line ${TOO_LARGE}` };
      else if (!isBlank(document)) yield { place, document, name: "line.json" };
    }
  } else yield* callsOfDocument(file, joinLines(path, chained(head, rest)));
}

/** Whether a file that is named as JSON Lines is rather one list, or one indented call. `head` keeps what was read. */
function opensAsDocument(lines: Iterator<Buffer | null>, head: (Buffer | null)[]): boolean {
  for (let next = lines.next(); !next.done; next = lines.next()) {
    head.push(next.value);
    if (!next.value) return false;
    if (!isBlank(next.value)) return DOCUMENT_START.test(next.value.toString("utf8", 0, 100));
  }
  return false;
}

/** Looks for a line that is a whole object, since the first may be bad or a recorder's chatter. `head` keeps them. */
function opensAsJsonLines(lines: Iterator<Buffer | null>, head: (Buffer | null)[]): boolean {
  for (let seen = 0, length = 0; length < SAMPLE_BYTES_MAX || seen < 2; ) {
    const { done, value: line } = lines.next();
    if (done) return false;
    head.push(line);
    if (!line) return false;
    length += line.length + NEWLINE.length;
    if (isBlank(line)) continue;
    const start = line.toString("utf8", 0, 100);
    if (seen++ === 0 ? NOT_JSON_LINES_START.test(start) : start.startsWith("---")) return false;
    // An indented object further down is part of a larger document.
    const isCandidate = seen === 1 ? line.includes("{") : start.startsWith("{");
    if (isCandidate && core().data.parse(line, { format: "json" }).ok) return true;
  }
  return false;
}

function* callsOfDocument(file: string, bytes: Buffer): Generator<RecordedCall> {
  const { whole, calls } = core().behavior.split(bytes, { name: file });
  if (whole && !isBlank(bytes)) yield { place: { file }, document: bytes, name: file };
  for (const [index, call] of calls.entries()) {
    yield { place: { file, item: index + 1 }, document: Buffer.from(call), name: "item.json" };
  }
}

function joinLines(path: string, lines: Iterable<Buffer | null>): Buffer {
  const pieces: Buffer[] = [];
  let length = 0;
  for (const line of lines) {
    length += (line?.length ?? 0) + NEWLINE.length;
    if (!line || length > FILE_BYTES_MAX) throw cannotRead(path, new Error(`it ${TOO_LARGE}. JSON Lines has no limit`));
    pieces.push(line, NEWLINE);
  }
  return Buffer.concat(pieces);
}

function isBlank(bytes: Buffer): boolean {
  return !bytes.includes("{") && BLANK.test(bytes.toString());
}

function* chained<Item>(...parts: Iterable<Item>[]): Generator<Item> {
  for (const part of parts) yield* part;
}
