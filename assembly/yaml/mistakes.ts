// Names the likely mistake behind what the grammar did not expect.
import { Byte, byteAt, isDigit, isLetter } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { spells, Text } from "../base/text";
import { codePointAt, sequenceLength } from "../base/utf8";
import { Value } from "../base/value";
import { findByte } from "../base/word";
import { counted, hex } from "../base/wording";
import { findLineEnd, isCloser, isIndicator, isOneOf, isQuote, skipSpaces, skipWhite, trimWhite } from "./characters";
import { Reader } from "./reader";
import { findValueEnd, isOddSpace, nextLine, quoting, rewriting, untabbing } from "./repairs";

const KEY_CODE_POINTS_MAX = 1024; // The specification's limit for a key without "?".

function shown(byte: i32): string {
  return `"${String.fromCharCode(byte)}"`;
}

function closerOf(opener: i32): string {
  return opener == Byte.LeftBracket ? '"]"' : '"}"';
}

/** For what was most likely meant as text, and not as YAML's syntax. */
export function refuseAsText(reader: Reader, cause: string, start: i32, end: i32): Diagnostic {
  return reader.fail(`${cause}. If this is text, put the whole value in quotes`, start, end);
}

export function refuseTab(reader: Reader, tab: i32): void {
  const error = reader.fail("Replace this tab with spaces: YAML allows no tabs in indentation", tab, tab + 1);
  if (!error.isKept) return;
  const indents = trimWhite(reader.lineStart, tab) == reader.lineStart;
  error.repair(
    indents ? untabbing(reader.source, reader.lineStart, reader.end) : rewriting("Write a space", tab, tab + 1, " "),
  );
}

/** At a line in the column of a list's dashes. */
export function refuseAmongItems(reader: Reader): void {
  const at = reader.at;
  if (reader.leadingTab != 0) refuseTab(reader, reader.leadingTab);
  else if (isIndicator(at, Byte.Asterisk)) refuseBullet(reader);
  else if (reader.byte == Byte.Hyphen) refuseTouching(reader, at);
  else reader.failHere('This line stands among the items of a list. Start it with "- ", or change its indentation');
}

function refuseBullet(reader: Reader): void {
  const at = reader.at;
  reader.mend(
    reader.fail('A list item starts with "-", not with "*"', at, at + 1),
    rewriting('Write "-"', at, at + 1, "-"),
  );
}

/** Offers to put the value that opens at `start` in quotes, up to the end of its line. */
export function offerQuotes(reader: Reader, error: Diagnostic, start: i32, isSafe: bool = false): void {
  if (reader.flowDepth == 0 && start >= reader.lineStart)
    reader.mend(error, quoting(start, findValueEnd(start), isSafe));
}

export function refuseIndentation(reader: Reader): void {
  if (reader.leadingTab != 0) refuseTab(reader, reader.leadingTab);
  const indent = counted(reader.indent, "space");
  reader.failHere(
    `This line is indented by ${indent} and lines up with nothing above it. Indent it as its neighbours are`,
  );
}

export function refusePlainStart(reader: Reader, isInFlow: bool): void {
  const at = reader.at;
  const byte = reader.byte;
  if (byte == Byte.Hash) refuseComment(reader);
  else if (reader.opensLine && spells(at, "```")) {
    const removal = rewriting("Remove the fence", reader.lineStart, nextLine(at, reader.end), "");
    const error = reader.failHere("Remove this Markdown code fence: it is no YAML");
    if (findByte(at + 3, findLineEnd(at), Byte.Backtick) == findLineEnd(at)) reader.mend(error, removal);
  } else if (byte == Byte.Percent && at == reader.lineStart) {
    reader.failHere('A directive must follow a line "..." that ends the document. If this is text, put it in quotes');
  } else if (isIndicator(at, Byte.Asterisk) && reader.opensLine) refuseBullet(reader);
  else if (isIndicator(at, Byte.Hyphen)) {
    const cause = isInFlow ? 'Items in brackets take no "-"' : "A list must start on a line of its own";
    refuseAsText(reader, cause, at, at + 1);
  } else {
    const isValue = !reader.opensLine;
    const error = refuseAsText(reader, `A value cannot start with ${shown(byte)}`, at, at + 1);
    // YAML has no use for these signs, so they can only be text. Before a colon, they may be a key's.
    if (isValue)
      offerQuotes(
        reader,
        error,
        at,
        isOneOf(byte, "@`%") && findByte(at, findValueEnd(at), Byte.Colon) == findValueEnd(at),
      );
  }
}

function refuseComment(reader: Reader): void {
  const at = reader.at;
  const error = reader.fail('Put a space before the "#" that starts a comment', at, at + 1);
  reader.mend(error, rewriting("Add the space", at, at, " "));
}

/** At a colon that ended a plain value. `linesUp` says that this line starts in the column where the value did. */
export function refuseColon(reader: Reader, scalar: Value, linesUp: bool): void {
  const colon = reader.at;
  reader.refuseControl(colon);
  if (reader.lineStart <= scalar.start) {
    const error = reader.fail(
      'A ":" before a space or a line break starts a value. Put this text in quotes, or the key on a line of its own',
      colon,
      colon + 1,
    );
    if (findValueEnd(colon) > colon + 1) offerQuotes(reader, error, scalar.start);
  } else if (reader.leadingTab != 0) refuseTab(reader, reader.leadingTab);
  else if (linesUp) refuseMissingColon(reader, scalar.start);
  else {
    const cause = "This key is indented under a line that has a value already. Line it up with the keys beside it";
    refuseAsText(reader, cause, reader.lineContent, colon + 1);
  }
}

/** For the line from `start` on, which stands among keys. */
export function refuseMissingColon(reader: Reader, start: i32): void {
  const end = findLineEnd(start);
  const colon = findByte(start, end, Byte.Colon);
  const first = byteAt(start);
  if (isIndicator(reader.at, Byte.Colon) && reader.lineStart > start && (isQuote(first) || first == Byte.LeftBracket)) {
    reader.fail("A key must fit on one line. Is a closing quote or bracket missing here?", start, end);
  } else if (spells(start, "//")) {
    const error = reader.fail('A comment starts with "#" in YAML', start, end);
    reader.mend(error, rewriting('Write "#"', start, start + 2, "#"));
  } else if (first == Byte.Hyphen) refuseTouching(reader, start);
  else if (colon < end && !isIndicator(colon, Byte.Colon) && byteAt(colon + 1) != Byte.Slash) {
    refuseTouching(reader, colon);
  } else {
    reader.fail(
      'This line stands among keys but is no "key: value". Add the colon, or indent it to continue a value',
      start,
      end,
    );
  }
}

/** For a `-` or `:` that lacks the space after it. */
function refuseTouching(reader: Reader, indicator: i32): void {
  const next = indicator + 1;
  if (isOddSpace(next)) {
    const end = next + sequenceLength(byteAt(next));
    reader.mend(reader.fail(explainOddSpace(next), next, end), rewriting("Write an ordinary space", next, end, " "));
    return;
  }
  const repair = rewriting("Add the space", next, next, " ");
  // "-5" may lack its own dash, and "12:30" its key.
  repair.isSafe = byteAt(indicator) == Byte.Hyphen ? isLetter(byteAt(next)) : !isDigit(byteAt(indicator - 1));
  reader.mend(reader.fail(`Put a space after this ${shown(byteAt(indicator))}`, indicator, next), repair);
}

function explainOddSpace(at: i32): string {
  return `Replace the invisible character U+${hex(codePointAt(at), 4)} with a space: to YAML it is text`;
}

/** For a plain scalar that looks indented, but whose indentation is part of it. */
export function warnIfOddlyIndented(reader: Reader): void {
  const at = reader.at;
  if (!reader.opensLine || !isOddSpace(at) || reader.diagnostics.omit(Severity.Warn)) return;
  const warning = reader.diagnostics.warn(Code.SYNTAX, explainOddSpace(at)).reason("odd-space");
  warning.span(reader.source, at, at + sequenceLength(byteAt(at)));
  if (!reader.oddIndentation) reader.oddIndentation = warning;
}

/** At what follows a quoted scalar, a flow collection or an alias on its line. */
export function refuseAfterValue(reader: Reader, value: Value): void {
  const first = byteAt(value.start);
  const end = findLineEnd(reader.at);
  if (reader.byte == Byte.Hash) refuseComment(reader);
  else if (isQuote(first) && reader.lineStart > value.start) refuseUnclosed(reader, value.start);
  else if (reader.byte == Byte.Comma && skipWhite(reader.at + 1) == end) {
    const removal = rewriting("Remove the comma", reader.at, reader.at + 1, "");
    reader.mend(reader.failHere("Remove this comma: only items in brackets take one"), removal);
  } else if (reader.byte == Byte.Colon && !isIndicator(reader.at, Byte.Colon)) refuseMissingColon(reader, value.start);
  else if (isQuote(first)) {
    const inner = first == Byte.Quote ? '\\"' : "''";
    const error = reader.failHere(
      `This follows the closing quote. Put the whole value in quotes, and write a quote in it as ${inner}`,
    );
    offerQuotes(reader, error, value.start);
  } else {
    const error = refuseAsText(reader, `This follows a whole value that starts with ${shown(first)}`, reader.at, end);
    offerQuotes(reader, error, value.start);
  }
}

/** For the quote or bracket at `opening`. */
export function refuseUnclosed(reader: Reader, opening: i32): void {
  const indented = skipSpaces(reader.lineStart);
  if (reader.lineStart > opening && reader.at < reader.end && byteAt(indented) == Byte.Tab) refuseTab(reader, indented);
  const byte = byteAt(opening);
  const what = isQuote(byte) ? "quote" : shown(byte);
  const closer = isQuote(byte) ? "closing one" : closerOf(byte);
  reader.fail(
    `This ${what} is not closed. Add the ${closer}, or indent the lines that belong to it`,
    opening,
    opening + 1,
  );
}

/** At what follows an entry of the flow collection at `opening`. */
export function refuseInFlow(reader: Reader, opening: i32): void {
  const at = reader.at;
  const closer = closerOf(byteAt(opening));
  if (reader.byte == Byte.Hash) refuseComment(reader);
  else if (isCloser(reader.byte)) reader.fail(`Expected "," or ${closer}, not ${shown(reader.byte)}`, at, at + 1);
  else refuseAsText(reader, `A comma or the closing ${closer} is missing before this`, at, findLineEnd(at));
}

/** At the colon after a key that begins at `start`. Fails only if it is too long. */
export function refuseLongKey(reader: Reader, start: i32): void {
  if (reader.at - start > KEY_CODE_POINTS_MAX) refuseIfStillLong(reader, Text.between(start, reader.at));
}

function refuseIfStillLong(reader: Reader, key: Text): void {
  if (reader.hasFailed || key.countCodePoints() <= KEY_CODE_POINTS_MAX) return;
  refuseAsText(
    reader,
    `A key of more than ${KEY_CODE_POINTS_MAX} characters needs "? " before it`,
    key.address,
    key.limit,
  );
}
