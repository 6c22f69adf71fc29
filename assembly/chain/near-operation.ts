// The operation that an unknown name was meant to be. No answer is better than one that does something else.
import { checkpoint, release } from "../base/arena";
import { Byte } from "../base/byte";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Format, Operation } from "./model";
import { countSlips, isSlip, wordsOf } from "./resemblance";
import { Server } from "./server";

const NAME_BYTES_MAX = 300;
const COMPARISONS_MAX = 200_000; // Many wrong names beside many right ones would be quadratic.
const ADDED_WORD_COST = 2;

export class Guess {
  constructor(
    public operation: Operation,
    /** Whether it is the only operation that the name can stand for. */
    public isCertain: bool,
  ) {}
}

export class OperationGuesser {
  private operations: Operation[] = [];
  /** Each operation's words, without those of its folders. */
  private words: Text[][] = [];
  private folders: Text[] = [];
  private comparisons: i32 = 0;
  private guessed: TextMap<Guess> = new TextMap<Guess>();

  constructor(private server: Server) {
    const all = server.catalog.operations;
    const seen = new TextMap<Text>();
    let shared = all.length > 0 ? all[0].name.length : 0;
    for (let i = 1; i < all.length; i++) shared = min(shared, all[i].name.sharedLength(all[0].name));
    for (let i = 0; i < all.length; i++) {
      // The folders are what all names start with, and one segment more.
      const name = all[i].name;
      const slash = name.indexOf(Byte.Slash, shared);
      const start = slash >= 0 ? slash + 1 : name.length - name.afterLast(Byte.Slash).length;
      const folder = name
        .slice(0, max(start - 1, 0))
        .afterLast(Byte.Slash)
        .toLowerCase();
      if (folder.length > 0 && seen.setIfAbsent(folder, folder) == folder) this.folders.push(folder);
      if (!server.canName(all[i])) continue;
      this.operations.push(all[i]);
      this.words.push(wordsOf(name.slice(start)));
    }
  }

  guess(written: Text): Guess | null {
    const earlier = this.guessed.get(written);
    if (earlier) return earlier;
    this.comparisons += this.operations.length + this.folders.length;
    if (written.length > NAME_BYTES_MAX || this.comparisons > COMPARISONS_MAX) return null;
    const start = checkpoint();
    const query = written.indexOf(Byte.Question);
    const path = written.slice(0, query < 0 ? written.length : query);
    const only = this.onlyOneEndingAlike(path);
    const meant = only ? only : this.nearestTo(path);
    release(start);
    if (!meant) return null;
    const guess = new Guess(meant, only != null && query < 0);
    this.guessed.set(written, guess);
    return guess;
  }

  private nearestTo(path: Text): Operation | null {
    const words = wordsOf(this.withoutFolders(path));
    return words.length > 0 ? this.nearest(words.filter((word: Text): bool => !word.is("to"))) : null;
  }

  /** Finds the path for a short name, and for a whole address. */
  private onlyOneEndingAlike(path: Text): Operation | null {
    const name = path.trim().toLowerCase();
    while (name.endsWith("/")) name.length--;
    let found: Operation | null = null;
    for (let i = 0; i < this.operations.length; i++) {
      const known = this.operations[i].name.toLowerCase();
      const isShort = endsWithSegments(known, name) && wordsOf(name).length >= this.words[i].length;
      if (!isShort && !(known.startsWith("/") && endsWithSegments(name, known))) continue;
      if (found) return null;
      found = this.operations[i];
    }
    return found;
  }

  private withoutFolders(name: Text): Text {
    let start = 0;
    for (let from = 0, slash = name.indexOf(Byte.Slash); slash >= 0; slash = name.indexOf(Byte.Slash, from)) {
      const segment = name.slice(from, slash).toLowerCase();
      from = slash + 1;
      for (let i = 0; i < this.folders.length; i++) {
        if (segment.equals(this.folders[i]) || isSlip(segment, this.folders[i])) start = from;
      }
    }
    return name.slice(start);
  }

  /** Null if two are equally near. */
  private nearest(words: Text[]): Operation | null {
    let best: Operation | null = null;
    let least = i32.MAX_VALUE;
    for (let i = 0; i < this.operations.length; i++) {
      const cost = this.costOf(words, i);
      if (cost < 0 || cost > least) continue;
      best = cost < least ? this.operations[i] : null;
      least = cost;
    }
    return best;
  }

  /** -1 if the words name something else. */
  private costOf(words: Text[], position: i32): i32 {
    const known = this.words[position].filter((word: Text): bool => !word.is("to"));
    const operation = this.operations[position];
    const direct = countSlips(words, known);
    if (direct >= 0 || words.length == 0 || known.length == 0) return direct;
    if (words.length == 2 && known.length == 2) return this.costOfConversion(words, known, operation);
    // One of the two may end in the kind of file that the operation takes: `compress` and `compress-pdf`.
    const isLonger = words.length > known.length;
    const longer = isLonger ? words : known;
    if (abs(words.length - known.length) != 1 || !this.namesInput(longer[longer.length - 1], operation)) return -1;
    const slips = countSlips(longer.slice(0, -1), isLonger ? known : words);
    return slips < 0 ? -1 : slips + ADDED_WORD_COST;
  }

  /** `word/pdf` or `pdf-to-png`: one word is right, and the other is a kind of file that goes in or comes out. */
  private costOfConversion(words: Text[], known: Text[], operation: Operation): i32 {
    if (!operation.isDeclared) return -1;
    const produced = operation.ownCase.produces;
    const from = this.formatCalled(words[0]);
    if (!from || from == produced || this.formatCalled(words[1]) != produced || operation.lists(produced)) return -1;
    if (words[0].equals(known[0]) && operation.lists(from)) return ADDED_WORD_COST;
    if (!words[1].equals(known[1])) return -1;
    if (!operation.lists(from)) return operation.acceptsAny ? ADDED_WORD_COST + 2 : -1;
    const own = operation.inputExtensions;
    return own && own.length == 1 && !own[0].equals(words[0]) ? -1 : ADDED_WORD_COST + 1;
  }

  /** Of the formats that share an extension, the first is the usual one. */
  private formatCalled(word: Text): Format | null {
    const named = this.server.catalog.formatCalled(word);
    const owners: Format[] = named ? [named] : this.server.formatsWith(word);
    return owners.length > 0 ? owners[0] : null;
  }

  private namesInput(word: Text, operation: Operation): bool {
    const singular = word.slice(0, word.length - i32(word.endsWith("s")));
    const accepts = operation.accepts;
    for (let i = 0; i < accepts.length; i++)
      if (accepts[i].isCalled(word) || accepts[i].isCalled(singular)) return true;
    return false;
  }
}

/** Whether `path` ends in whole segments that are `end`. */
function endsWithSegments(path: Text, end: Text): bool {
  const start = path.length - end.length;
  if (end.length == 0 || start < 0 || !path.slice(start).equals(end)) return false;
  return start == 0 || end.startsWith("/") || path.byte(start - 1) == Byte.Slash;
}
