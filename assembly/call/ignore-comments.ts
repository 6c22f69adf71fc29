// Comments that silence a code on the next line.
import { Byte, byteAt, isLetter } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics, IGNORE_MARK } from "../base/diagnostics";
import { spend } from "../base/effort";
import { Repair } from "../base/repair";
import { closest } from "../base/suggestion";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { findByte } from "../base/word";
import { quote } from "../base/wording";
import { explainUnknownRule, namesFinding, ruleNames } from "./rules";

const MATCH_EFFORT = 8;
const INDENT_BYTES_MAX = 256; // Searching further for the start of a line could be quadratic.

/** One name in a comment. */
class Ignore {
  isUsed: bool = false;
  /** Whether it names an error that cannot be silenced. */
  isOverruled: bool = false;
  isAlone: bool = true;
  /** The line that it covers. */
  start: i32 = 0;
  end: i32 = 0;

  constructor(
    public comment: Value,
    public name: Text,
  ) {}
}

export class IgnoreComments {
  /** By address. Files lie apart in memory, so an address tells the file too. */
  private ignores: Ignore[] = [];

  constructor(comments: Value[]) {
    comments.sort((left: Value, right: Value): i32 => right.start - left.start);
    let start = 0;
    let end = 0;
    for (let i = 0; i < comments.length; i++) {
      const comment = comments[i];
      const limit = comment.source!.limit;
      const next = skipBlankLines(findByte(comment.end, limit, Byte.LineFeed), limit);
      const nextEnd = findByte(next, limit, Byte.LineFeed);
      // Comments that are stacked cover the same line.
      const below = i > 0 ? comments[i - 1].start : i32.MAX_VALUE;
      if (below > nextEnd || !opensComment(next, below)) {
        start = next;
        end = nextEnd;
      }
      const names = namesIn(comment);
      for (let j = names.length - 1; j >= 0; j--) {
        const ignore = new Ignore(comment, names[j]);
        ignore.isAlone = names.length == 1;
        ignore.start = start;
        ignore.end = end;
        this.ignores.push(ignore);
      }
    }
    this.ignores.reverse();
  }

  silences(diagnostic: Diagnostic): bool {
    const ignores = this.ignores;
    const at = diagnostic.start;
    let low = 0;
    for (let high = ignores.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (ignores[middle].end < at) low = middle + 1;
      else high = middle;
    }
    let isSilenced = false;
    for (let i = low; i < ignores.length && ignores[i].start <= at; i++) {
      spend(MATCH_EFFORT);
      if (!namesFinding(ignores[i].name, diagnostic)) continue;
      if (diagnostic.isBinding) ignores[i].isOverruled = true;
      else isSilenced = ignores[i].isUsed = true;
    }
    return isSilenced;
  }

  /** If a file was not `judgedWhole`, a comment's finding may yet come. */
  reportUnused(diagnostics: Diagnostics, isJudgedWhole: bool): void {
    const names = ruleNames();
    for (let i = 0; i < this.ignores.length; i++) {
      const ignore = this.ignores[i];
      const name = ignore.name;
      const isKnown = name.isAmong(names);
      if (ignore.isUsed || (isKnown && !isJudgedWhole && !ignore.isOverruled)) continue;
      if (diagnostics.omit(Severity.Warn)) continue;
      const diagnostic = diagnostics.warn(Code.UNUSED_IGNORE, "").span(ignore.comment.source, name.address, name.limit);
      if (name == ignore.comment) {
        diagnostic.reason("no-code").message = `Name the code to silence, as in "${IGNORE_MARK} unknown-field"`;
      } else if (!isKnown) {
        const meant = closest(name, names);
        diagnostic.message = explainUnknownRule(name, names, meant);
        diagnostic.reason("unknown-code").suggest(meant);
        if (meant) diagnostic.repair(Repair.unsafe(`Write ${quote(meant)}`).edit(name.address, name.limit, meant));
      } else if (ignore.isOverruled) {
        diagnostic.reason("unread").message =
          `This ${quote(name)} cannot be silenced: it stopped the check of the file`;
      } else {
        diagnostic.message = `The next line has no ${quote(name)} to silence. Remove the comment, or move it`;
        diagnostic.reason("nothing-found").repair(ignore.isAlone ? removal(ignore.comment) : null);
      }
    }
  }
}

/** The names up to a colon or a dash, which start an explanation. Without any, the comment stands for one. */
function namesIn(comment: Text): Text[] {
  const names: Text[] = [];
  let at = comment.address + IGNORE_MARK.length;
  if (byteAt(at) == Byte.Colon) at++;
  while (at < comment.limit) {
    if (byteAt(at) <= Byte.Space || byteAt(at) == Byte.Comma) at++;
    else if (!isLetter(byteAt(at))) break;
    else {
      const start = at;
      while (at < comment.limit && !endsName(byteAt(at))) at++;
      names.push(Text.between(start, at));
    }
  }
  if (names.length == 0) names.push(comment);
  return names;
}

function endsName(byte: i32): bool {
  return byte <= Byte.Space || byte == Byte.Comma || byte == Byte.Colon;
}

/** From a line's end to the first byte of the next line that is not blank. */
function skipBlankLines(lineEnd: i32, limit: i32): i32 {
  let start = min(lineEnd + 1, limit);
  for (let at = start; at < limit && byteAt(at) <= Byte.Space; at++) if (byteAt(at) == Byte.LineFeed) start = at + 1;
  return start;
}

/** Whether only a comment's opening stands between the start of a line and `text`. */
function opensComment(line: i32, text: i32): bool {
  const opening = Text.between(line, max(line, text)).trim();
  return opening.is("#") || opening.is("<!--");
}

/** Null unless the comment has one line to itself. */
function removal(comment: Value): Repair | null {
  const source = comment.source!;
  let line = comment.start;
  while (line > source.address && comment.start - line < INDENT_BYTES_MAX && byteAt(line - 1) != Byte.LineFeed) line--;
  const end = findByte(comment.end, source.limit, Byte.LineFeed);
  const closing = Text.between(comment.end, end).trim();
  const startsLine = line == source.address || byteAt(line - 1) == Byte.LineFeed;
  if (!startsLine || !opensComment(line, comment.start) || !(closing.length == 0 || closing.is("-->"))) return null;
  return Repair.unsafe("Remove the comment").edit(line, min(end + 1, source.limit), new Text(0, 0));
}
