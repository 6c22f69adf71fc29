// The exports, as docs/abi.md describes them.
import { answer, explainTrap, forgetRequest, lastKept } from "./api/envelope";
import { ABI_VERSION } from "./api/info";
import { addKept, evictIfFull, findKept, settleFloor } from "./api/kept";
import { KEEPERS } from "./api/methods";
import { METHODS } from "./api/registry";
import { allocate, rewind } from "./base/arena";
import { MEMORY_BYTES_MAX } from "./base/limits";
import { Text } from "./base/text";
import { WORD_BYTES } from "./base/word";

const FIXED_INBOX_BYTES = 65_536;
const FIXED_INBOX = allocate(FIXED_INBOX_BYTES + WORD_BYTES);

settleFloor();

export function abi(): i32 {
  return ABI_VERSION;
}

/** Starts a request. Asking twice gives the same address, which is how `call` finds what the host wrote. */
export function inbox(length: i32): i32 {
  rewind();
  forgetRequest();
  if (length >= 0 && length <= FIXED_INBOX_BYTES) return FIXED_INBOX;
  return allocate(i32(min(u32(length), u32(MEMORY_BYTES_MAX))) + WORD_BYTES);
}

export function call(length: i32): i32 {
  const address = inbox(length);
  return answer(METHODS, new Text(address, length), null);
}

export function callWith(length: i32, key: i64): i32 {
  const kept = findKept(key);
  if (!kept) return 0;
  const address = inbox(length);
  return answer(METHODS, new Text(address, length), kept);
}

export function keep(length: i32, key: i64): i32 {
  const written = inbox(length);
  evictIfFull();
  rewind();
  // The kept value points into its request, which the next one would overwrite in the inbox.
  const address = allocate(length + WORD_BYTES);
  memory.copy(address, written, length);
  const reply = answer(KEEPERS, new Text(address, length), null);
  if (lastKept) addKept(key, lastKept!);
  return reply;
}

export function fault(): i32 {
  return explainTrap();
}
