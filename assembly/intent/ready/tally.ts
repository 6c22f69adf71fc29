// Sorts the words of an entry. What is vague is much the same in every trade and what is concrete is not, so the lists
// hold the vague and the empty words, and any other word counts as specific.
import { Byte, isAscii, isDigit } from "../../base/byte";
import { ByteBuilder } from "../../base/byte-builder";
import { Text } from "../../base/text";
import {
  AMOUNTS,
  COMMANDS,
  FILLER,
  FOREIGN,
  GAUGES,
  GRAMMAR,
  MARKERS,
  PLACEHOLDERS,
  PRAISE,
  QUALITIES,
  VAGUE,
} from "../vocabulary";
import { Form, Pause, Word, wordsOf } from "../wording";

const UNKNOWN_WORDS_MAX = 6; // An English sentence of more words has one that the lists know.

export enum Sense {
  Grammar,
  Filler,
  Specific,
  Amount,
  Quality,
  Vague,
  Praise,
}

export class Tally {
  words: Word[];
  /** One for each word. A phrase has its sense at its first word, and the others count as grammar. */
  senses: Sense[] = [];
  specific: i32 = 0;
  /** How many words claim something that cannot be checked, and the first of them. */
  claims: i32 = 0;
  claim: Text | null = null;
  /** Whether an amount is given, and is of something that can be counted. */
  isMeasured: bool = false;
  hasMarker: bool = false;
  /** Whether it has a proper name, an identifier or code. */
  hasName: bool = false;
  hasCommand: bool = false;
  isPlaceholder: bool = false;
  isEnglish: bool = true;

  constructor(text: Text) {
    this.words = wordsOf(text);
    const lengths: i32[] = [];
    while (this.senses.length < this.words.length) {
      const length = this.sortWord(this.senses.length);
      for (let i = 0; i < length; i++) lengths.push(length);
      while (this.senses.length < lengths.length) this.senses.push(Sense.Grammar);
    }
    for (let i = 0; i < this.words.length; i++) this.count(i, lengths[i]);
    const hasPraise = this.senses.includes(Sense.Praise) && !GAUGES.isIn(this.words);
    const hasSubject = this.specific + i32(this.senses.includes(Sense.Filler)) > 0 || this.claims == 0;
    this.isMeasured = this.senses.includes(Sense.Amount) && hasSubject && !hasPraise;
    this.hasMarker = MARKERS.isIn(this.words);
    this.isPlaceholder = PLACEHOLDERS.isIn(this.words);
    this.isEnglish = this.looksEnglish();
  }

  /** Notes the sense of the word or phrase at `i`, and returns how many words it has. */
  private sortWord(i: i32): i32 {
    const words = this.words;
    const word = words[i];
    if (word.form != Form.Plain)
      return this.note(word.form == Form.Figure ? senseOfFigure(words, i) : senseOfName(word), 1);
    const amount = AMOUNTS.match(words, i);
    if (amount > 0 && !(word.is("zero") && word.pause == Pause.Hyphen)) return this.note(Sense.Amount, amount);
    // "Target: none"
    if (word.is("none") && i > 0 && words[i - 1].is("target")) return this.note(Sense.Amount, 1);
    const praise = PRAISE.match(words, i);
    const vague = VAGUE.match(words, i);
    if (praise + vague > 0) return this.note(praise >= vague ? Sense.Praise : Sense.Vague, max(praise, vague));
    if (QUALITIES.has(words, i)) return this.note(Sense.Quality, 1);
    const filler = FILLER.match(words, i);
    if (filler < 2 && (word.length == 1 || GRAMMAR.has(words, i))) return this.note(Sense.Grammar, 1);
    if (filler > 0) return this.note(Sense.Filler, filler);
    return this.note(isBareComparative(words, i) ? Sense.Vague : Sense.Specific, 1);
  }

  private note(sense: Sense, length: i32): i32 {
    this.senses.push(sense);
    return length;
  }

  private count(i: i32, length: i32): void {
    const word = this.words[i];
    const sense = this.senses[i];
    if (word.form == Form.Code || COMMANDS.has(this.words, i)) this.hasCommand = true;
    if (sense == Sense.Specific) {
      this.specific++;
      const opensSentence = i == 0 || this.words[i - 1].pause >= Pause.Clause;
      if (word.form != Form.Plain || (word.isCapitalized && !opensSentence)) this.hasName = true;
    } else if (sense >= Sense.Quality && !this.isAside(i, length)) this.addClaim(i, length);
  }

  /** Whether a word only colours the next, as in "secure cookie" and "easily freeze", or is a verb: "clear the cart". */
  private isAside(i: i32, length: i32): bool {
    const word = this.words[i];
    const next = i + length;
    if (next == this.words.length || this.words[next - 1].pause > Pause.Hyphen) return false;
    const after = this.words[next];
    const isQuality = this.senses[i] == Sense.Quality;
    if (this.senses[next] == Sense.Specific) return isQuality || word.endsWith("ly");
    // "Usable with gloves" says how.
    if (word.endsWith("ble") && (after.is("by") || after.is("with") || after.is("without"))) return isQuality;
    return isQuality && (word.pause == Pause.Hyphen || after.is("the") || after.is("a") || after.is("up"));
  }

  addClaim(i: i32, length: i32): void {
    if (this.claims++ > 0) return;
    const phrase = new ByteBuilder();
    for (let at = i; at < i + length; at++) {
      if (at > i) phrase.byte(this.words[at - 1].pause == Pause.Hyphen ? Byte.Hyphen : Byte.Space);
      phrase.text(this.words[at]);
    }
    this.claim = phrase.toText();
  }

  private looksEnglish(): bool {
    let foreign = 0;
    let known = 0;
    let plain = 0;
    for (let i = 0; i < this.words.length; i++) {
      const word = this.words[i];
      if (word.form != Form.Plain) continue;
      plain++;
      if (FOREIGN.has(this.words, i) || !isAscii(word.byte(0))) foreign++;
      else if (this.senses[i] != Sense.Specific && word.length > 1) known++;
    }
    return foreign <= known && (known > 0 || plain <= UNKNOWN_WORDS_MAX);
  }
}

/** "The kitchen is calmer", but not "the copy is newer than the original". */
function isBareComparative(words: Word[], i: i32): bool {
  if (i == 0 || !words[i].endsWith("er") || !(words[i - 1].is("is") || words[i - 1].is("are"))) return false;
  return i + 1 == words.length || (GRAMMAR.has(words, i + 1) && !words[i + 1].is("than"));
}

/** A year, or the number of a phase, counts nothing. */
function senseOfFigure(words: Word[], i: i32): Sense {
  const word = words[i];
  const before: Text = i > 0 ? words[i - 1] : word;
  const isYear =
    word.length == 4 && word.startsWith("20") && isDigit(word.byte(3)) && (before.is("in") || before.is("by"));
  return isYear || before.is("phase") || before.is("version") || before.is("sprint") ? Sense.Filler : Sense.Amount;
}

/** `Q3` and `v2` name no more than "soon" and "next" do. */
function senseOfName(word: Word): Sense {
  const isSerial = word.length == 2 && (word.startsWith("q") || word.startsWith("v"));
  return isSerial ? Sense.Filler : Sense.Specific;
}
