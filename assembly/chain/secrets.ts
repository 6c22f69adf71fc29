// Finds the passwords and keys in a pipeline, so that nothing prints them. It must work on a broken file too.
import { checkpoint, release } from "../base/arena";
import { Byte, byteAt, isSpaceOrTab } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { Source } from "../base/source";
import { isRespelling } from "../base/suggestion";
import { spells, Text, textsOf } from "../base/text";
import { Kind, Value } from "../base/value";
import { findByte } from "../base/word";
import { isQuote } from "../yaml/characters";
import { BUILT_IN } from "./built-in";
import { Catalog, includes } from "./model";
import { countSlips, isSlip, isWordByte, wordsOf } from "./resemblance";

const UNREADABLE = "This holds a secret, and cannot be read as it is written. Check its quotes and escapes";
const NAME_BYTES_MAX = 100;
const PASSWORD = Text.of("password");
const SECRET_WORDS = textsOf([
  "pass",
  "passwd",
  "passphrase",
  "passcode",
  "pwd",
  "pw",
  "pin",
  "secret",
  "token",
  "credentials",
  "apikey",
]);
/** A key is secret after one of these, and `customKey` is not. */
const KEY_KINDS = textsOf(["api", "private", "secret", "access", "license", "signing", "encryption"]);

export class Secrets {
  /** Whether a comma has made a key of the end of a secret. Nothing more may then be said of the file. */
  isCut: bool = false;
  private names: Text[];

  constructor(
    catalog: Catalog,
    private diagnostics: Diagnostics,
  ) {
    this.names = catalog.isBuiltIn ? catalog.secretNames : catalog.secretNames.concat(BUILT_IN.secretNames);
  }

  /** By the catalog's names, and by the words that such names have; both also when misspelt. */
  isSecretName(name: Text): bool {
    if (name.length > NAME_BYTES_MAX || name.is("operation") || name.is("parameters")) return false;
    // Every key of a file comes here, so its words are not kept.
    const start = checkpoint();
    const isSecret = this.soundsSecret(name, wordsOf(name));
    release(start);
    return isSecret;
  }

  private soundsSecret(name: Text, words: Text[]): bool {
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      const end = word.slice(max(word.length - PASSWORD.length, 0));
      if (end.equals(PASSWORD) || isSlip(word, PASSWORD) || includes(SECRET_WORDS, word)) return true;
      if (i > 0 && word.is("key") && includes(KEY_KINDS, words[i - 1])) return true;
    }
    const names = this.names;
    spend(names.length * 10);
    for (let i = 0; i < names.length; i++) {
      if (abs(names[i].length - name.length) > 2) continue;
      if (isRespelling(name, names[i]) || countSlips(words, wordsOf(names[i])) >= 0) return true;
    }
    return false;
  }

  /** Whether the member is a secret, or holds one. Marks those that it finds if `marks`. */
  search(value: Value, marks: bool): bool {
    if (!canBeSecret(value)) return false;
    const key = value.key;
    if ((key && this.isSecretName(key)) || (value.kind == Kind.String && this.findInText(value, null))) {
      if (marks) this.mark(value);
      return true;
    }
    let holdsOne = false;
    for (let i = 0; i < value.count; i++) if (this.search(value.at(i), marks)) holdsOne = true;
    return holdsOne;
  }

  mark(value: Value): void {
    const source = value.source;
    if (!source) return;
    const isBare = !value.isCollection && !isQuote(byteAt(value.start));
    const end = isBare ? endOfCutPieces(value) : value.end;
    // YAML takes the end of `open #sesame` for a comment.
    const goesOn = isBare && spells(end, " #") && byteAt(end + 2) > Byte.Space;
    this.diagnostics.markSecret(source, value.start, goesOn ? findByte(end, source.limit, Byte.LineFeed) : end);
    if (end > value.end) {
      this.isCut = true;
      if (!this.diagnostics.omit(Severity.Error)) this.diagnostics.error(Code.SYNTAX, UNREADABLE).at(value);
    }
    // An alias stands in one place, and its text in another.
    const isElsewhere = value.address < value.start || value.address >= value.end;
    if (isElsewhere && value.address >= source.address && value.limit <= source.limit && value.length > 0) {
      this.diagnostics.markSecret(source, value.address, value.limit);
    }
  }

  /** Whether a secret's name stands before a value, as in `"password": "x"` or `?password=x`. Marks it in `source`. */
  findInText(text: Text, source: Source | null): bool {
    if (!source && text.indexOf(Byte.Colon) < 0 && text.indexOf(Byte.Equals) < 0) return false;
    let isFound = false;
    for (let at = text.address; at < text.limit; at++) {
      at += quoteLengthAt(at, text.limit);
      const start = at;
      while (at < text.limit && isNameByte(byteAt(at)) && quoteLengthAt(at, text.limit) == 0) at++;
      const from = at > start ? valueAfter(at, text.limit, source != null && opensEntry(start, source)) : 0;
      if (from == 0 || !this.isSecretName(Text.between(start, at))) continue;
      if (!source) return true;
      isFound = true;
      at = endOfValue(from, source);
      if (at > from) this.diagnostics.markSecret(source, from, at);
    }
    return isFound;
  }

  /** Rewords the findings of the readers and shapes that point into a secret, since they may quote it. */
  hush(found: Diagnostic[]): void {
    const secrets = this.diagnostics.secrets;
    for (let i = 0; secrets && i < found.length; i++) {
      const diagnostic = found[i];
      spend(secrets.length);
      for (let j = 0; j < secrets.length; j++) {
        if (diagnostic.start < secrets[j].start || diagnostic.start >= secrets[j].end) continue;
        diagnostic.message = UNREADABLE;
        diagnostic.suggestion = null;
        diagnostic.details = null;
        if (diagnostic.cause) diagnostic.reason(diagnostic.cause!);
        if (diagnostic.cure) diagnostic.cure!.title = "Mend how the secret is written";
      }
    }
  }
}

/** A truth value or an empty one gives nothing away. */
export function canBeSecret(value: Value): bool {
  return value.kind != Kind.Boolean && (value.length > 0 || value.count > 0);
}

/** In YAML's `{password: open,sesame}`, the value goes on in keys that have no colon. */
function endOfCutPieces(value: Value): i32 {
  const parent = value.key ? value.parent : null;
  let end = value.end;
  for (let i = value.position + 1; parent && i < parent.count && byteAt(end) == Byte.Comma; i++) {
    const next = parent.at(i);
    if (next.kind != Kind.Null || next.start != next.end || byteAt(next.key!.end) == Byte.Colon) break;
    end = next.key!.end;
  }
  return end;
}

function isNameByte(byte: i32): bool {
  return isWordByte(byte) || byte == Byte.Underscore || byte == Byte.Hyphen;
}

/** In bytes, of a straight or a curly one; 0 if there is none. */
function quoteLengthAt(at: i32, limit: i32): i32 {
  if (at < limit && isQuote(byteAt(at))) return 1;
  return at + 2 < limit && byteAt(at) == 0xe2 && byteAt(at + 1) == 0x80 && (byteAt(at + 2) & 0xf8) == 0x98 ? 3 : 0;
}

/** Whether a name stands where a key would: first on its line, or after `{` or a comma. */
function opensEntry(start: i32, source: Source): bool {
  let at = start - 1;
  if (at >= source.address && isQuote(byteAt(at))) at--;
  while (at >= source.address && isSpaceOrTab(byteAt(at))) at--;
  return at < source.address || byteAt(at) == Byte.LineFeed || byteAt(at) == Byte.LeftBrace || byteAt(at) == Byte.Comma;
}

/** Where the value starts if the name that ends `at` is a key, even one that lacks its colon; else 0. */
function valueAfter(end: i32, limit: i32, isInKeysPlace: bool): i32 {
  let at = end + quoteLengthAt(end, limit);
  const isQuoted = at > end;
  while (at < limit && isSpaceOrTab(byteAt(at))) at++;
  if (at == limit || byteAt(at) == Byte.LineFeed) return 0;
  if (byteAt(at) != Byte.Colon && byteAt(at) != Byte.Equals) {
    const lacksColon = isInKeysPlace || isQuote(byteAt(at)) || (isQuoted && isWordByte(byteAt(at)));
    return at > end && lacksColon ? at : 0;
  }
  for (at++; at < limit && byteAt(at) <= Byte.Space; ) at++;
  return at < limit ? at : 0;
}

/** The end of soundly quoted text. Anything else may go on to the end of its line, and over more indented ones. */
function endOfValue(start: i32, source: Source): i32 {
  const limit = source.limit;
  const mark = byteAt(start);
  let at = start + 1;
  while (isQuote(mark) && at < limit && byteAt(at) != mark && byteAt(at) != Byte.LineFeed) {
    at += byteAt(at) == Byte.Backslash ? 2 : 1;
  }
  if (isQuote(mark) && at < limit && byteAt(at) == mark && closesValue(at + 1)) return at + 1;
  let lineStart = start;
  while (lineStart > source.address && byteAt(lineStart - 1) != Byte.LineFeed) lineStart--;
  const indent = indentAt(lineStart);
  let end = findByte(start, limit, Byte.LineFeed);
  while (end < limit && indentAt(end + 1) > indent) end = findByte(end + 1, limit, Byte.LineFeed);
  return end;
}

function closesValue(after: i32): bool {
  const byte = byteAt(after + indentAt(after));
  return byte <= Byte.LineFeed || byte == Byte.Comma || byte == Byte.RightBrace || byte == Byte.RightBracket;
}

function indentAt(start: i32): i32 {
  let at = start;
  while (isSpaceOrTab(byteAt(at))) at++;
  return at - start;
}
