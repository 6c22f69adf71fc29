// Enough of the inline syntax to know where a mark means nothing: in code, after a backslash, in HTML.
import { allocate } from "../base/arena";
import { Byte, byteAt, isLetter } from "../base/byte";
import { Text } from "../base/text";
import { findByte } from "../base/word";
import { opensComment, skipComment, skipTag } from "./html";
import { isAlphanumeric, peek, skipEscaped, skipRun } from "./scan";

/** Walks one text from left to right. It remembers failed searches: repeating them would be quadratic. */
@unmanaged
export class InlineScanner {
  private end: i32;
  private lacksCommentCloser: bool = false;
  /** After a failed search for a closing run of backticks: the address of the last run of each length. */
  private lastRuns: i32 = 0;
  private longestRun: i32 = 0;

  /** In an HTML block, backticks and backslashes are plain text. */
  constructor(
    text: Text,
    private isHtml: bool = false,
  ) {
    this.end = text.limit;
  }

  /** The address after the escape, code span, comment, tag or autolink at `at`; else after the plain byte there. */
  skip(at: i32): i32 {
    const byte = byteAt(at);
    if (byte == Byte.LessThan) return this.skipAngled(at);
    if (this.isHtml) return at + 1;
    return byte == Byte.Backtick ? this.skipCode(at) : skipEscaped(at, this.end);
  }

  private skipAngled(at: i32): i32 {
    const end = this.end;
    let after = 0;
    if (!opensComment(at, end)) after = max(skipTag(at, end), this.isHtml ? 0 : skipAutolink(at, end));
    else if (!this.lacksCommentCloser) {
      after = skipComment(at, end);
      this.lacksCommentCloser = after == 0;
    }
    return max(after, at + 1);
  }

  private skipCode(start: i32): i32 {
    const end = this.end;
    const content = skipRun(start, end, Byte.Backtick);
    const length = content - start;
    if (this.lastRuns != 0 && (length > this.longestRun || load<i32>(this.lastRuns + (length << 2)) < content)) {
      return content;
    }
    for (let at = findByte(content, end, Byte.Backtick); at < end; ) {
      const after = skipRun(at, end, Byte.Backtick);
      if (after - at == length) return after;
      this.longestRun = max(this.longestRun, after - at);
      at = findByte(after, end, Byte.Backtick);
    }
    this.noteRuns(content);
    return content;
  }

  private noteRuns(start: i32): void {
    const end = this.end;
    const bytes = (this.longestRun + 1) << 2;
    this.lastRuns = allocate(bytes);
    memory.fill(this.lastRuns, 0, bytes);
    for (let at = findByte(start, end, Byte.Backtick); at < end; ) {
      const after = skipRun(at, end, Byte.Backtick);
      store<i32>(this.lastRuns + ((after - at) << 2), at);
      at = findByte(after, end, Byte.Backtick);
    }
  }
}

function continuesScheme(byte: i32): bool {
  return isAlphanumeric(byte) || byte == Byte.Plus || byte == Byte.Dot || byte == Byte.Hyphen;
}

/** The address after `<scheme:...>`, or 0. */
function skipAutolink(start: i32, end: i32): i32 {
  let at = start + 1;
  if (!isLetter(peek(at, end))) return 0;
  while (continuesScheme(peek(at, end))) at++;
  if (at < start + 3 || peek(at, end) != Byte.Colon) return 0;
  while (peek(at, end) > Byte.Space && byteAt(at) != Byte.LessThan && byteAt(at) != Byte.GreaterThan) at++;
  return peek(at, end) == Byte.GreaterThan ? at + 1 : 0;
}

/** If the text opens with emphasis (`width` 1) or strong emphasis (2), the address after its closing marks; else 0. */
export function skipEmphasis(text: Text, width: i32): i32 {
  const start = text.address;
  const end = text.limit;
  const marker = peek(start, end);
  if (marker != Byte.Asterisk && marker != Byte.Underscore) return 0;
  const content = skipRun(start, end, marker);
  if (!holdsMarks(content - start, width) || peek(content, end) <= Byte.Space) return 0;
  const scanner = new InlineScanner(text);
  for (let at = content; at < end; ) {
    const byte = byteAt(at);
    if (isLetter(byte) || byte == Byte.Space) at++;
    else if (byte != marker) at = scanner.skip(at);
    else {
      const after = skipRun(at, end, marker);
      const isInWord = marker == Byte.Underscore && isAlphanumeric(peek(after, end));
      if (holdsMarks(after - at, width) && byteAt(at - 1) > Byte.Space && !isInWord) return after;
      at = after;
    }
  }
  return 0;
}

/** A run of three marks holds both kinds of emphasis. */
function holdsMarks(length: i32, width: i32): bool {
  return length == width || length == 3;
}
