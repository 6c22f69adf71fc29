// Whether one entry is concrete enough for its gate. docs/readiness.md states these rules.
import { Byte, byteAt, isLetter, isLower } from "../../base/byte";
import { Text } from "../../base/text";
import { findByte } from "../../base/word";
import { quote } from "../../base/wording";
import { InlineScanner } from "../../markdown/inline";
import { peek } from "../../markdown/scan";
import { isOneOf } from "../../yaml/characters";
import { EVASIONS, HABITS, NEEDS, PEOPLE, THINGS } from "../vocabulary";
import { Form, Pause, Word } from "../wording";
import { Sense, Tally } from "./tally";

export enum Gate {
  Goal,
  Objective,
  Outcomes,
  Constraints,
  EdgeCases,
  Verification,
}

/** How many specific words it takes to outweigh one that claims what cannot be checked. */
const CLAIM_WEIGHT = 2;
const LONG_TITLE_WORDS = 6;
const PERSON_ENDINGS = ["er", "or", "ist", "ian", "ant", "ent", "ee", "man", "men"];
const PLACEHOLDER = "It is a placeholder";
const NOT_ENGLISH = "It does not read as English, which is all that the gates can judge";
const TOO_LITTLE = "It names too little that is specific";

/** What an entry lacks, as a sentence without its full stop; null if it is concrete. */
export function judge(gate: Gate, entry: Text): string | null {
  const text = withoutTag(entry);
  const tally = new Tally(text);
  if (tally.isPlaceholder || hasBlank(text)) return PLACEHOLDER;
  if (!tally.isEnglish) return NOT_ENGLISH;
  if (gate == Gate.Goal) return judgeTitle(tally);
  if (gate == Gate.Objective) return judgeObjective(tally);
  if (gate == Gate.Verification) return judgeCheck(tally);
  if (gate == Gate.EdgeCases) return judgeHalf(tally);
  const isBound = tally.hasMarker || (gate == Gate.Constraints && (tally.hasName || hasDuty(tally.words)));
  return weigh(tally, isBound ? 1 : 2, tally.hasMarker);
}

/**
 * An amount is enough. Otherwise it takes `needed` specific words, and more for each claim, which is forgiven only if
 * the entry `hasPoint` beside it.
 */
function weigh(tally: Tally, needed: i32, hasPoint: bool): string | null {
  if (tally.isMeasured && tally.words.length > 1) return null;
  if (tally.claims == 0) return tally.specific >= needed ? null : TOO_LITTLE;
  return hasPoint && tally.specific >= 2 + CLAIM_WEIGHT * tally.claims ? null : lack(tally);
}

function lack(tally: Tally): string {
  const claim = tally.claim;
  return claim ? `${quote(claim)} cannot be checked` : TOO_LITTLE;
}

function hasDuty(words: Word[]): bool {
  for (let i = 0; i < words.length; i++) if (words[i].is("must") || words[i].is("shall")) return true;
  return false;
}

function judgeTitle(tally: Tally): string | null {
  const senses = tally.senses;
  if (tally.specific >= max(2, 1 + tally.claims)) return null;
  let count = 0;
  for (let i = 0; i < senses.length; i++) count += i32(senses[i] != Sense.Grammar);
  // "Fix login" names its subject, and "Login fixes" does not say what becomes of it.
  const endsWell = count > 1 && (count >= LONG_TITLE_WORDS || senses[senses.length - 1] != Sense.Filler);
  return tally.specific == 1 && tally.claims == 0 && endsWell ? null : TOO_LITTLE;
}

function judgeObjective(tally: Tally): string | null {
  const words = tally.words;
  let person = 0;
  while (person < words.length && !isPerson(tally, person)) person++;
  if (person < words.length && tally.senses[person] == Sense.Specific) tally.specific--;
  const hasNeed = NEEDS.isIn(words);
  if (tally.specific == 0) return lack(tally);
  const fault = weigh(tally, hasNeed ? 2 : 3, hasNeed);
  return fault || person < words.length ? fault : "It does not say who is affected";
}

function isPerson(tally: Tally, i: i32): bool {
  const words = tally.words;
  const word = words[i];
  if (PEOPLE.has(words, i)) return true;
  if (tally.senses[i] != Sense.Specific || word.form != Form.Plain || THINGS.has(words, i)) return false;
  if (word.isCapitalized && HABITS.has(words, i + 1)) return true;
  const singular = word.endsWith("s") ? word.slice(0, word.length - 1) : word;
  if (singular.endsWith("ment")) return false;
  for (let ending = 0; ending < PERSON_ENDINGS.length; ending++) {
    if (singular.endsWith(PERSON_ENDINGS[ending])) return singular.length > PERSON_ENDINGS[ending].length + 2;
  }
  return false;
}

/** A scenario or an expected behaviour may be as short as "A" or "do nothing". */
function judgeHalf(tally: Tally): string | null {
  if (tally.specific > 0) return null;
  return tally.claims > 0 || tally.words.length == 0 || EVASIONS.isIn(tally.words) ? lack(tally) : null;
}

function judgeCheck(tally: Tally): string | null {
  if (tally.hasCommand) return null;
  const words = tally.words;
  let saysWhat = tally.hasMarker;
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    const endsClause = i + 1 == words.length || word.pause > Pause.Hyphen;
    if (endsClause && (word.is("works") || word.is("working") || word.is("work"))) tally.addClaim(i, 1);
    const followsSubject = i > 0 && tally.senses[i - 1] == Sense.Specific;
    if (word.is("that") || (followsSubject && (word.endsWith("s") || word.endsWith("ed")))) saysWhat = true;
  }
  // "Scan a coupon" is an action. "Check the coupon" is none, until it says what must be so.
  const isAction = words.length > 2 && tally.senses[0] == Sense.Specific;
  return weigh(tally, isAction || saysWhat ? 2 : 3, isAction || tally.hasMarker);
}

/** Without a leading `[MUST]` or `[billing]`. */
function withoutTag(text: Text): Text {
  const closer = text.startsWith("[") ? text.indexOf(Byte.RightBracket) : -1;
  const isTag = closer > 0 && text.indexOf(Byte.Space) == closer + 1;
  return isTag ? text.slice(closer + 1) : text;
}

/** Whether a template's `[blank]`, `<blank to fill>` or `{{blank}}` is left in it. Links, tags and code are none. */
function hasBlank(text: Text): bool {
  const end = text.limit;
  const scanner = new InlineScanner(text);
  for (let at = text.address; at < end; ) {
    const opener = byteAt(at);
    const opensWord = at == text.address || byteAt(at - 1) == Byte.Space;
    if (!opensWord || !isOneOf(opener, "[<{")) {
      at = scanner.skip(at);
      continue;
    }
    const closer = findByte(at, end, opener + 2); // In ASCII, each of the three closers stands two after its opener.
    if (closer == end) return false;
    const inside = Text.between(at + 1, closer);
    const isWhole = inside.length + 2 == text.length;
    const isWords = inside.length > 1 && isLetter(inside.byte(0)) && isLower(inside.byte(1));
    if (opener == Byte.LeftBracket ? isWords && !isOneOf(peek(closer + 1, end), "([") : inside.startsWith("{"))
      return true;
    const isPhrase = inside.indexOf(Byte.Space) > 0 && inside.indexOf(Byte.Equals) < 0;
    if (isWhole || (opener == Byte.LessThan && isWords && isPhrase)) return true;
    at = closer;
  }
  return false;
}
