// From a request's bytes to a reply's.
import { isExhausted, rewind } from "../base/arena";
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { isOverworked, renewEffort } from "../base/effort";
import { MEMORY_BYTES_MAX, REQUEST_BYTES_MAX } from "../base/limits";
import { Text } from "../base/text";
import { findInvalid } from "../base/utf8";
import { Value } from "../base/value";
import { copyLoosely, WORD_BYTES } from "../base/word";
import { ErrorCode, Kept, Refusal } from "../call/call";
import { Method } from "../call/method";
import { withoutBom } from "../document/decode";
import { JsonReader } from "../json/reader";
import { JsonWriter } from "../json/writer";
import { dispatch, writeRefusal } from "./dispatch";

const LENGTH_BYTES = 4;
const REPLY_CAPACITY = 2048;
const HEAD_BYTES = 1024; // How much of an unreadable request is searched for its id.
const SAVED_ID = i32(memory.data(HEAD_BYTES));

/** The id of the request in progress, as JSON, outside the arena so that it survives a trap. */
const savedId = new Text(SAVED_ID, 0);

/** What the last answered call left in `kept`. */
export let lastKept: Kept | null = null;

/** Answers a request that has a word of room after it, and returns the reply's address. */
export function answer(methods: Method[], request: Text, kept: Kept | null): i32 {
  forgetRequest();
  const invalid = findInvalid(request.address, request.limit);
  const refusal = refusalOfBytes(request, invalid);
  const end = refusal ? min(invalid, request.address + HEAD_BYTES) : request.limit;
  const text = withoutBom(Text.between(request.address, end));
  store<u64>(text.limit, 0);
  const diagnostics = new Diagnostics();
  const reader = new JsonReader(text, null, diagnostics);
  const envelope = reader.read();
  // A line that is no JSON is no envelope, and has no id; one that is only too big has.
  const head = envelope || refusal || reader.failedAt == 0 ? reader.outermost : null;
  const out = beginReply(head ? head.get("id") : null);
  if (refusal) writeRefusal(out, refusal);
  else if (!diagnostics.isOk) writeRefusal(out, refusalOfJson(diagnostics, reader.failedAt - request.address));
  else {
    const call = dispatch(methods, envelope!, out, kept);
    lastKept = call ? call.kept : null;
  }
  return endReply(out);
}

export function forgetRequest(): void {
  savedId.length = 0;
  renewEffort();
  lastKept = null;
}

/** The reply that explains a trap. */
export function explainTrap(): i32 {
  rewind();
  const out = newReply();
  if (savedId.length > 0) out.raw(savedId);
  else out.value(null);
  writeRefusal(out, refusalOfTrap());
  return endReply(out);
}

function refusalOfTrap(): Refusal {
  if (isExhausted) {
    const message = `This request needs more than ${MEMORY_BYTES_MAX >> 20} MiB of memory, or more than the host gives`;
    return new Refusal(ErrorCode.LIMIT_EXCEEDED, message);
  }
  if (isOverworked()) return new Refusal(ErrorCode.LIMIT_EXCEEDED, "This request takes too much work. Split it up");
  const bug = "The core failed on this request. That is a bug in Samewise: please report it, with the request";
  return new Refusal(ErrorCode.INTERNAL, bug);
}

function refusalOfBytes(request: Text, invalid: i32): Refusal | null {
  if (request.length > REQUEST_BYTES_MAX) {
    const message = `This request has ${request.length} bytes, and the limit is ${REQUEST_BYTES_MAX >> 20} MiB`;
    return new Refusal(ErrorCode.LIMIT_EXCEEDED, message);
  }
  if (invalid == request.limit) return null;
  const message = `The request is not UTF-8 at byte ${invalid - request.address + 1}. Send other bytes as "base64"`;
  return new Refusal(ErrorCode.BAD_REQUEST, message);
}

function refusalOfJson(diagnostics: Diagnostics, offset: i32): Refusal {
  const shown = diagnostics.shown();
  const last = shown[shown.length - 1];
  if (last.code == Code.LIMIT_EXCEEDED) {
    return new Refusal(ErrorCode.LIMIT_EXCEEDED, `The request is too large: ${last.message}`);
  }
  const place = last.code == Code.SYNTAX ? ` at byte ${offset + 1}` : "";
  return new Refusal(ErrorCode.BAD_REQUEST, `The request is not valid JSON${place}: ${last.message}`);
}

function newReply(): JsonWriter {
  const out = new JsonWriter(REPLY_CAPACITY);
  out.bytes.length = LENGTH_BYTES;
  return out.beginObject().key("id");
}

function beginReply(id: Value | null): JsonWriter {
  const out = newReply();
  const start = out.bytes.length;
  const length = out.value(id).bytes.length - start;
  if (length <= HEAD_BYTES - WORD_BYTES) {
    copyLoosely(SAVED_ID, out.bytes.address + start, length);
    savedId.length = length;
  }
  return out;
}

function endReply(out: JsonWriter): i32 {
  const bytes = out.endObject().bytes;
  store<i32>(bytes.address, bytes.length - LENGTH_BYTES);
  return bytes.address;
}
