// Pairs the items that were reworded, by the share of their words that they have in common.
import { spend } from "../../base/effort";
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { sequenceLength } from "../../base/utf8";
import { Value } from "../../base/value";
import { GRAMMAR } from "../vocabulary";
import { Form, Word, wordsOf } from "../wording";
import { Matching } from "./match";

const PERCENT_MIN = 50;
const PERCENT_IN_PLACE_MIN = 40; // An item that stands where the old one stood needs less.
const HOLDERS_MAX = 8; // A word that more items have tells none of them apart, and to try them all would be quadratic.
const CANDIDATES_MAX = 16;
const STEM_BYTES_MAX = 5; // "Declined" and "declines" are one word.
const IDEOGRAPH_BYTES_MIN = 3;

/** A word, with the first few old items that have it. */
class Term {
  holders: i32[] = [];
  /** The last item whose terms were gathered with it. */
  stamp: i32 = -1;
}

class Candidate {
  constructor(
    public old: i32,
    public now: i32,
    public percent: i32,
  ) {}
}

class Terms {
  private known: TextMap<Term> = new TextMap<Term>();
  private stamp: i32 = 0;

  /** The distinct terms of an item. */
  of(item: Value): Term[] {
    const terms: Term[] = [];
    this.stamp++;
    this.gather(item, terms);
    return terms;
  }

  /** How many terms an item shares with the one that was gathered last. */
  sharedWithLast(terms: Term[]): i32 {
    let count = 0;
    for (let i = 0; i < terms.length; i++) count += i32(terms[i].stamp == this.stamp);
    spend(terms.length);
    return count;
  }

  private gather(value: Value, terms: Term[]): void {
    for (let i = 0; i < value.count; i++) this.gather(value.at(i), terms);
    const words = wordsOf(value);
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      const width = sequenceLength(word.byte(0));
      // Chinese and Japanese put no spaces between words, so each character counts.
      if (width >= IDEOGRAPH_BYTES_MIN) {
        for (let at = 0; at + width <= word.length; at += width) this.add(word.slice(at, at + width), terms);
      } else if (!GRAMMAR.has(words, i)) this.add(stemOf(word), terms);
    }
  }

  private add(text: Text, terms: Term[]): void {
    let term = this.known.get(text);
    if (!term) {
      term = new Term();
      this.known.set(text, term);
    }
    if (term.stamp != this.stamp) terms.push(term);
    term.stamp = this.stamp;
  }
}

/** Only for comparing, so it may end inside a character. */
function stemOf(word: Word): Text {
  if (word.form != Form.Plain) return word;
  return word.slice(0, min(word.length - i32(word.endsWith("s")), STEM_BYTES_MAX));
}

export function pairSimilar(matching: Matching): void {
  const before = matching.before;
  const after = matching.after;
  if (!before.partners.includes(-1) || !after.partners.includes(-1)) return;
  const all = new Terms();
  const oldTerms: Term[][] = [];
  const none: Term[] = [];
  for (let old = 0; old < before.length; old++) {
    const terms = before.isFree(old) ? all.of(before.items[old]) : none;
    for (let i = 0; i < terms.length; i++) if (terms[i].holders.length <= HOLDERS_MAX) terms[i].holders.push(old);
    oldTerms.push(terms);
  }
  const candidates: Candidate[] = [];
  let inPlace = -1; // The old item that stood where this one stands.
  for (let now = 0; now < after.length; now++) {
    inPlace = after.isFree(now) ? inPlace + 1 : after.partners[now];
    if (!after.isFree(now)) continue;
    const terms = all.of(after.items[now]);
    const olds = likelyPartners(terms, inPlace < before.length ? inPlace : -1);
    for (let i = 0; i < olds.length; i++) {
      const old = olds[i];
      const percent = likeness(all.sharedWithLast(oldTerms[old]), oldTerms[old].length, terms.length);
      if (percent >= (old == inPlace ? PERCENT_IN_PLACE_MIN : PERCENT_MIN))
        candidates.push(new Candidate(old, now, percent));
    }
  }
  candidates.sort(byLikeness);
  for (let i = 0; i < candidates.length; i++) {
    const each = candidates[i];
    if (before.isFree(each.old) && after.isFree(each.now)) matching.pair(each.old, each.now);
  }
}

function likelyPartners(terms: Term[], inPlace: i32): i32[] {
  const olds: i32[] = [];
  if (inPlace >= 0) olds.push(inPlace);
  for (let i = 0; i < terms.length; i++) {
    const holders = terms[i].holders;
    for (let j = 0; holders.length <= HOLDERS_MAX && j < holders.length && olds.length < CANDIDATES_MAX; j++) {
      if (!olds.includes(holders[j])) olds.push(holders[j]);
    }
  }
  return olds;
}

/** Dice's measure, in percent. An item that only grew or only shrank is still that item. */
function likeness(shared: i32, oldCount: i32, newCount: i32): i32 {
  if (shared == 0) return 0;
  const percent = (200 * shared) / (oldCount + newCount);
  return shared > 1 && shared == min(oldCount, newCount) ? max(percent, PERCENT_MIN) : percent;
}

function byLikeness(left: Candidate, right: Candidate): i32 {
  if (left.percent != right.percent) return right.percent - left.percent;
  return left.now != right.now ? left.now - right.now : left.old - right.old;
}
