// Repairs for JSON as people type it, or copy it from JavaScript, Python or a chat. The reader stops at its first
// error, so this lenient walk finds them all, and stops where nothing mechanical would help.
import { Byte, byteAt, isDigit, isLetter, isSpaceOrTab, toLower } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Code } from "../base/codes";
import { Diagnostic } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { Source } from "../base/source";
import { spells, Text } from "../base/text";
import { codePointAt, isWhitespace, sequenceLength } from "../base/utf8";
import { findByte } from "../base/word";
import { Expected, isCurlyQuote, tokenAt, ZERO_WIDTH_SPACE } from "./mistakes";
import { unescapeLetter, unitEscapeAt } from "./string";
import { JsonWriter } from "./writer";

const SEMICOLON = 0x3b;
const CURLY_DOUBLE_QUOTE_MIN = 0x201c;

/** Gives the reader's `error` its repair. If repairs are being gathered, it also reports the slips after it. */
export function offerRepairs(source: Source, error: Diagnostic, diagnostics: Diagnostics): void {
  new SlipFinder(source, error, diagnostics).run();
}

class SlipFinder {
  private at: i32;
  private expected: Expected = Expected.Value;
  private closers: i32[] = [];
  /** The end of the last value, and the comma after it, or 0. */
  private valueEnd: i32 = 0;
  private comma: i32 = 0;
  private isDone: bool = false;

  constructor(
    private source: Source,
    private error: Diagnostic,
    private diagnostics: Diagnostics,
  ) {
    this.at = source.address;
  }

  run(): void {
    while (!this.isDone && this.at < this.source.limit) {
      const byte = byteAt(this.at);
      if (byte == Byte.Space || byte == Byte.LineFeed || byte == Byte.Tab) this.at++;
      else if (!this.passNoise() && !this.passToken(byte)) return;
    }
  }

  private mend(title: string, isSafe: bool, start: i32, end: i32, text: Text): void {
    const repair = new Repair(title, isSafe).edit(start, end, text);
    if (!this.error.cure) this.error.repair(repair);
    else this.diagnostics.error(Code.SYNTAX, title).span(this.source, start, end).repair(repair);
    this.isDone = !this.diagnostics.isMending;
  }

  /** Replaces what lies from here to `end`, and moves there. */
  private rewrite(title: string, isSafe: bool, end: i32, text: string): bool {
    this.mend(title, isSafe, this.at, end, Text.of(text));
    this.at = end;
    return true;
  }

  /** Comments, Markdown fences and invisible characters. */
  private passNoise(): bool {
    const at = this.at;
    const code = codePointAt(at);
    if (code == ZERO_WIDTH_SPACE || isWhitespace(code)) {
      const space = code == ZERO_WIDTH_SPACE || code == 0xfeff ? "" : " ";
      return this.rewrite("Replace the invisible character", true, at + sequenceLength(byteAt(at)), space);
    }
    const isFence = spells(at, "```") && this.closers.length == 0;
    if (!isFence && code != Byte.Hash && !spells(at, "//") && !spells(at, "/*")) return false;
    const end = spells(at, "/*") ? this.findCommentEnd() : findByte(at, this.source.limit, Byte.LineFeed);
    if (end == 0 || (isFence && !isFenceLine(Text.between(at, end)))) return false;
    while (this.at > this.source.address && isSpaceOrTab(byteAt(this.at - 1))) this.at--;
    const opensLine = this.at == this.source.address || byteAt(this.at - 1) == Byte.LineFeed;
    const hasLineEnd = byteAt(end) == Byte.LineFeed;
    if (opensLine && !hasLineEnd) this.at = at;
    return this.rewrite(
      isFence ? "Remove the fence" : "Remove the comment",
      isFence,
      end + i32(opensLine && hasLineEnd),
      "",
    );
  }

  private findCommentEnd(): i32 {
    for (let at = this.at + 2; at < this.source.limit; at++) if (spells(at, "*/")) return at + 2;
    return 0;
  }

  private passToken(byte: i32): bool {
    const expected = this.expected;
    if (expected == Expected.End) {
      return (byte == Byte.Comma || byte == SEMICOLON) && this.rewrite("Remove it", true, this.at + 1, "");
    }
    if (expected == Expected.Colon) return byte == Byte.Colon && this.step(Expected.Value);
    if (byte == Byte.RightBrace || byte == Byte.RightBracket) return this.close(byte);
    if (expected == Expected.ListGoesOn || expected == Expected.ObjectGoesOn) return this.passComma(byte);
    if (byte == Byte.Comma) {
      // In a list, a value may have been lost between the two.
      return this.comma != 0 && this.rewrite("Remove the comma", expected == Expected.Key, this.at + 1, "");
    }
    this.comma = 0;
    if (expected == Expected.Key) {
      this.expected = Expected.Colon;
      return this.startsString() ? this.passString() : this.passBareKey();
    }
    if (byte == Byte.LeftBrace || byte == Byte.LeftBracket) {
      this.closers.push(byte == Byte.LeftBrace ? Byte.RightBrace : Byte.RightBracket);
      return this.step(byte == Byte.LeftBrace ? Expected.Key : Expected.Value);
    }
    return (this.startsString() ? this.passString() : this.passBareValue()) && this.endValue();
  }

  private step(expected: Expected): bool {
    this.at++;
    this.expected = expected;
    return true;
  }

  private get closer(): i32 {
    return this.closers.length > 0 ? this.closers[this.closers.length - 1] : 0;
  }

  private endValue(): bool {
    const closer = this.closer;
    this.valueEnd = this.at;
    this.expected =
      closer == 0 ? Expected.End : closer == Byte.RightBrace ? Expected.ObjectGoesOn : Expected.ListGoesOn;
    return true;
  }

  private close(byte: i32): bool {
    if (byte != this.closer || (byte == Byte.RightBrace && this.expected == Expected.Value)) return false;
    if (this.comma != 0) this.mend("Remove the comma", true, this.comma, this.comma + 1, new Text(0, 0));
    this.comma = 0;
    this.closers.pop();
    this.at++;
    return this.endValue();
  }

  private passComma(byte: i32): bool {
    const next = this.expected == Expected.ObjectGoesOn ? Expected.Key : Expected.Value;
    if (byte == Byte.Comma) {
      this.comma = this.at;
      return this.step(next);
    }
    // On one line, and after text, a quote inside that text is as likely.
    const last = byteAt(this.valueEnd - 1);
    const isApart = last == Byte.RightBrace || last == Byte.RightBracket || this.at > this.valueEnd;
    const isSafe = last != Byte.Quote || findByte(this.valueEnd, this.at, Byte.LineFeed) < this.at;
    const opens = next == Expected.Value && (byte == Byte.LeftBrace || byte == Byte.LeftBracket);
    if (!isApart || !(opens || this.startsString())) return false;
    this.mend("Add the comma", isSafe, this.valueEnd, this.valueEnd, Text.of(","));
    this.expected = next;
    return true;
  }

  private startsString(): bool {
    const code = codePointAt(this.at);
    return code == Byte.Quote || code == Byte.Apostrophe || isCurlyQuote(code);
  }

  private passString(): bool {
    const start = this.at;
    const opening = codePointAt(start);
    const content = start + sequenceLength(byteAt(start));
    let hasBadEscape = false;
    let hasTab = false;
    let at = content;
    for (; !closes(opening, codePointAt(at)); at += sequenceLength(byteAt(at))) {
      const byte = byteAt(at);
      if (byte == Byte.Tab) hasTab = true;
      else if (byte < Byte.Space) return false;
      if (byte != Byte.Backslash) continue;
      if (unescapeLetter(byteAt(at + 1)) >= 0 || byteAt(at + 1) == opening) at++;
      else if (unitEscapeAt(at) < 0) hasBadEscape = true;
    }
    this.at = at + sequenceLength(byteAt(at));
    if (opening == Byte.Quote && !hasBadEscape && !hasTab) return true;
    if (opening != Byte.Quote && !endsToken(this.at)) return false;
    const title = opening != Byte.Quote ? "Use double quotes" : hasBadEscape ? "Double the backslashes" : "Write \\t";
    this.mend(title, !hasBadEscape, start, this.at, requote(Text.between(content, at), hasBadEscape));
    return true;
  }

  private passBareKey(): bool {
    let end = this.at;
    while (isLetter(byteAt(end)) || isDigit(byteAt(end)) || isKeySign(byteAt(end))) end++;
    const key = Text.between(this.at, end).toString();
    return end > this.at && endsToken(end) && this.rewrite("Put the key in double quotes", true, end, `"${key}"`);
  }

  private passBareValue(): bool {
    const start = this.at;
    const word = tokenAt(start, this.source.limit);
    if (isDigit(byteAt(start)) || byteAt(start) == Byte.Hyphen) return this.passNumber();
    if (word.is("true") || word.is("false") || word.is("null")) {
      this.at = word.limit;
      return true;
    }
    if (word.isIgnoringCase("true") || word.isIgnoringCase("false") || word.isIgnoringCase("null")) {
      const lower = word.toLowerCase().toString();
      return this.rewrite(`Write ${lower}`, true, word.limit, lower);
    }
    if (word.is("None") || word.is("undefined") || word.is("NaN") || word.is("Infinity")) {
      return this.rewrite("Write null", word.is("None"), word.limit, "null");
    }
    let end = start;
    while (!endsBareValue(byteAt(end))) end++;
    if (this.closer == 0 || end == start || !(isLetter(byteAt(start)) || byteAt(start) == Byte.Slash)) return false;
    const text = Text.between(start, end).trim();
    const quoted = new JsonWriter().text(text).bytes.toText().toString();
    return byteAt(end) != Byte.Quote && this.rewrite("Put it in double quotes", false, text.limit, quoted);
  }

  /** Passes only a sound number, since what the reader refuses here has no one cure. */
  private passNumber(): bool {
    const start = this.at;
    while (isDigit(byteAt(this.at)) || isNumberSign(byteAt(this.at))) this.at++;
    return this.error.cure != null || this.error.start < start || this.error.start >= this.at;
  }
}

function isFenceLine(line: Text): bool {
  const trimmed = line.trim();
  for (let i = 0; i < trimmed.length; i++)
    if (trimmed.byte(i) != Byte.Backtick && !isLetter(trimmed.byte(i))) return false;
  return true;
}

function isKeySign(byte: i32): bool {
  return byte == Byte.Underscore || byte == Byte.Hyphen;
}

function isNumberSign(byte: i32): bool {
  return byte == Byte.Hyphen || byte == Byte.Plus || byte == Byte.Dot || toLower(byte) == Byte.LowerE;
}

function endsBareValue(byte: i32): bool {
  return (
    byte < Byte.Space ||
    byte == Byte.Comma ||
    byte == Byte.RightBrace ||
    byte == Byte.RightBracket ||
    byte == Byte.Quote
  );
}

/** Whether what follows could follow a whole key or value, as the `s` of `'it's'` could not. */
function endsToken(start: i32): bool {
  let at = start;
  while (isSpaceOrTab(byteAt(at))) at++;
  const byte = byteAt(at);
  return byte == Byte.Colon || byte == Byte.Slash || byte == Byte.Hash || (byte != Byte.Quote && endsBareValue(byte));
}

function closes(opening: i32, code: i32): bool {
  if (!isCurlyQuote(opening)) return code == opening;
  const isDouble = opening >= CURLY_DOUBLE_QUOTE_MIN;
  return isCurlyQuote(code) ? code >= CURLY_DOUBLE_QUOTE_MIN == isDouble : isDouble && code == Byte.Quote;
}

/** If one backslash starts no escape, the text is likely a path, in which none does. */
function requote(content: Text, isPath: bool): Text {
  const out = new ByteBuilder(content.length);
  out.byte(Byte.Quote);
  for (let i = 0; i < content.length; i++) {
    const byte = content.byte(i);
    const next = content.byte(i + 1);
    if (byte == Byte.Tab) out.string("\\t");
    else if (byte == Byte.Quote) out.string('\\"');
    else if (byte != Byte.Backslash) out.byte(byte);
    else if (isPath && next != Byte.Backslash && next != Byte.Quote) out.string("\\\\");
    else {
      if (next != Byte.Apostrophe) out.byte(byte);
      out.byte(content.byte(++i));
    }
  }
  out.byte(Byte.Quote);
  return out.toText();
}
