import { allocate, checkpoint, release } from "../base/arena";
import { Text } from "../base/text";

const ENTRY_BYTES = 4;

/** Knuth, Morris and Pratt's search, which is linear whatever the text. */
export function hasSubstring(text: Text, part: Text): bool {
  const start = checkpoint();
  const borders = allocate((part.length + 1) * ENTRY_BYTES);
  store<i32>(borders, 0);
  for (let i = 1, border = 0; i < part.length; i++) {
    border = extend(part, borders, border, part.byte(i));
    store<i32>(borders + i * ENTRY_BYTES, border);
  }
  let matched = 0;
  for (let i = 0; i < text.length && matched < part.length; i++) matched = extend(part, borders, matched, text.byte(i));
  release(start);
  return matched == part.length;
}

/** How much of `part` is matched after one more byte. */
function extend(part: Text, borders: i32, matched: i32, byte: i32): i32 {
  let length = matched;
  while (length > 0 && part.byte(length) != byte) length = load<i32>(borders + (length - 1) * ENTRY_BYTES);
  return length + i32(part.byte(length) == byte);
}
