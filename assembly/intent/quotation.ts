import { Byte, byteAt } from "../base/byte";
import { Text } from "../base/text";
import { codePointAt, sequenceLength } from "../base/utf8";
import { isAlphanumeric, peek } from "../markdown/scan";

// The mark at each place of the first opens what the mark at that place of the second closes.
const OPENERS = "\"'“‘«„「『";
const CLOSERS = "\"'”’»“」』";

/** Finds quotations in one text, from left to right. It remembers failed searches: repeating them would be quadratic. */
@unmanaged
export class QuotationScanner {
  /** A bit for each kind of quotation that has no further closer. */
  private unclosed: i32 = 0;

  constructor(private text: Text) {}

  /** The address after the quotation that opens at `start`, or 0. An apostrophe or the inches of `5"` open none. */
  skip(start: i32): i32 {
    const end = this.text.limit;
    const opener = codePointAt(start);
    if (opener < 0x80 && opener != Byte.Quote && opener != Byte.Apostrophe) return 0;
    let kind = 0;
    while (kind < OPENERS.length && OPENERS.charCodeAt(kind) != opener) kind++;
    if (kind == OPENERS.length || (this.unclosed >> kind) & 1) return 0;
    if (start > this.text.address && isAlphanumeric(byteAt(start - 1))) return 0;
    const first = start + sequenceLength(byteAt(start));
    if (opener < 0x80 && peek(first, end) <= Byte.Space) return 0;
    for (let at = first; at < end; ) {
      const code = codePointAt(at);
      at += sequenceLength(byteAt(at));
      if (code == CLOSERS.charCodeAt(kind) && !isAlphanumeric(peek(at, end))) return at;
    }
    this.unclosed |= 1 << kind;
    return 0;
  }
}
