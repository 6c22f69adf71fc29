// Whether a label, a lead-in or a sub-heading can be dropped without a loss.
import { Text } from "../base/text";
import { codePointAt, sequenceLength } from "../base/utf8";
import { isLeadIn } from "./label";
import { DANGLING, FILLER, GRAMMAR, NEGATIONS, PROVISOS, VERBS } from "./vocabulary";
import { WordList } from "./word-list";
import { Form, Pause, Word, wordsOf } from "./wording";

// "The payment form must:" only leads in. "All records stay in Norway, and:" says something.
const CLAUSE_WORDS_MIN = 3;
const STATEMENT_WORDS_MIN = 5;
const STATEMENT_SUBSTANCE_MIN = 3;
const LEAD_IN_WORDS_MAX = 12;

export enum Loss {
  None,
  /** It turns its items round, or takes them out of the work: "The app must never:", "Later:". */
  Negation,
  /** Its items hold only sometimes: "For admins only:", "When the card is declined:". */
  Proviso,
  Statement,
}

/** `keepsNegation` says that the items go where a negation would put them. */
export function lossOf(label: Text, keepsNegation: bool): Loss {
  const words = wordsOf(label);
  const isCondition = words.length > 0 && opensCondition(words[0]) && !announcesExample(label);
  const needsSubstance = isCondition || words.length >= CLAUSE_WORDS_MIN;
  let substance = 0;
  let hasVerb = false;
  let isClause = false;
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    // The number of "1. Speed" ends no sentence.
    if (word.pause == Pause.Sentence && i + 1 < words.length && i > 0) return Loss.Statement;
    if (!needsSubstance) continue;
    if (word.form != Form.Plain || !(GRAMMAR.has(words, i) || FILLER.has(words, i))) {
      substance++;
      isClause = hasVerb;
    } else if (substance > 0 && VERBS.has(words, i)) hasVerb = true;
    else if (substance > 1 && words[i - 1].pause == Pause.Clause && joinsClauses(word)) return Loss.Statement;
  }
  if (!keepsNegation && (hasWhole(NEGATIONS, words) || hasBanSign(label))) return Loss.Negation;
  if (hasWhole(PROVISOS, words) || (isCondition && substance > 0)) return Loss.Proviso;
  const saysMuch = words.length >= STATEMENT_WORDS_MIN && substance >= STATEMENT_SUBSTANCE_MIN;
  return isClause || saysMuch || words.length > LEAD_IN_WORDS_MAX ? Loss.Statement : Loss.None;
}

/** A cross, or the sign for "no entry" or "prohibited". */
function hasBanSign(label: Text): bool {
  for (let i = 0; i < label.length; i += sequenceLength(label.byte(i))) {
    const code = codePointAt(label.address + i);
    if (code == 0x274c || code == 0x2717 || code == 0x26d4 || code == 0x1f6ab) return true;
  }
  return false;
}

function joinsClauses(word: Word): bool {
  return word.is("and") || word.is("so") || word.is("but");
}

function opensCondition(word: Word): bool {
  if (word.pause == Pause.Hyphen) return false;
  return (
    word.is("if") || word.startsWith("when") || word.is("while") || word.is("during") || word.is("for") || word.is("on")
  );
}

/** Half of a compound does not count: "Read-only mode", "No-code editor". */
function hasWhole(list: WordList, words: Word[]): bool {
  for (let i = 0; i < words.length; i++) {
    const count = list.match(words, i);
    const isHalf = words[i].pause == Pause.Hyphen || (i > 0 && words[i - 1].pause == Pause.Hyphen);
    if (count > 1 || (count == 1 && !isHalf)) return true;
  }
  return false;
}

/** Whether an item's text breaks off, so that what follows must complete it: "Run", "The reply is:". */
export function dangles(text: Text): bool {
  if (text.length == 0 || isLeadIn(text)) return true;
  const words = wordsOf(text);
  return DANGLING.has(words, words.length - 1) && words[words.length - 1].pause == Pause.None;
}

/** Whether a text leads in even without a colon, as "The app must never" does. */
export function endsInBan(text: Text): bool {
  return text.endsWith(" never") || text.endsWith("must not");
}

export function announcesExample(label: Text): bool {
  const words = wordsOf(label);
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if (word.startsWith("example") || word.startsWith("sample") || word.is("e.g")) return true;
    if (word.is("instance") && i > 0 && words[i - 1].is("for")) return true;
  }
  return false;
}
