// Removes, adds and moves the entries of one collection, with the commas and line breaks around them.
import { Byte, byteAt } from "../base/byte";
import { Edit } from "../base/repair";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { skipWhite } from "../yaml/characters";
import {
  beforeBlanks,
  endOfLine,
  entryStart,
  hasCommentAfter,
  indentAt,
  indentOf,
  isBracketed,
  isInFlow,
  isSpread,
  lineOpenedBy,
  skipBlanks,
  skipBlanksAndComments,
} from "./layout";
import { replaceValue } from "./replace";
import { Style } from "./style";
import { ValueWriter } from "./writer";

/** An entry that comes or goes. */
export class Shift {
  isRemoval: bool = false;
  /** Whether the entry is one of the collection's own, which leaves its place whole and comes back at another. */
  isMove: bool = false;
  key: Text | null = null;
  sequence: i32 = 0;

  constructor(
    public position: i32,
    public value: Value,
  ) {}
}

/** Entries from `first` to before `last` that go, and those that come in their place. Either may be none. */
class Run {
  last: i32;
  arrivals: Shift[] = [];
  startsWithMove: bool = false;
  endsWithMove: bool = false;

  constructor(public first: i32) {
    this.last = first;
  }
}

export class EntryEditor {
  shifts: Shift[] = [];
  private source: Source;
  private isFlow: bool;
  private style: Style;
  /** The entries that are written in the file. A reader may have added others after them. */
  private count: i32;
  /** Null if the entries share a line. */
  private indent: string | null = null;

  constructor(
    public collection: Value,
    private edits: Edit[],
  ) {
    this.source = collection.source!;
    this.count = collection.count;
    this.isFlow = isBracketed(collection);
    this.style = new Style(collection.source!, collection);
    while (this.count > 0 && !this.isWritten(this.count - 1)) this.count--;
  }

  /** Adds the edits, or returns false if the collection is not written in a way that allows them. */
  write(): bool {
    const collection = this.collection;
    if (this.count == 0) return this.fillEmpty();
    if (byteAt(collection.start) == Byte.Asterisk || !this.isWritten(0)) return false;
    this.indent = indentOf(collection);
    if (!this.isFlow && (this.indent == null || isInFlow(collection))) return false;
    const runs = this.runs();
    for (let i = 0; i < runs.length; i++) {
      const run = runs[i];
      if (run.last > this.count || !this.isInOrder(max(run.first - 1, 0), min(run.last + 1, this.count))) return false;
      if (run.arrivals.length > 0) this.writeArrivals(run);
      else if (run.last - run.first == this.count) this.empty();
      else if (this.isFlow) this.removeFromFlow(run);
      else this.removeFromBlock(run);
    }
    return true;
  }

  private isWritten(position: i32): bool {
    const entry = this.collection.at(position);
    const key = entry.key;
    return entry.source == this.source && entry.end <= this.source.dataEnd && (!key || key.source == this.source);
  }

  /** False for what `<<` merged in, and for keys with a `?`, an anchor or a tag. */
  private isInOrder(first: i32, last: i32): bool {
    for (let i = first; i < last; i++) {
      if (!this.isWritten(i)) return false;
      const start = entryStart(this.collection, i);
      const entry = this.collection.at(i);
      if (start > entry.start || (entry.key && entry.key!.start != start)) return false;
      if (!this.isFlow && indentAt(this.source, start) != this.indent) return false;
      if (i > first && start < this.collection.at(i - 1).end) return false;
    }
    return true;
  }

  private runs(): Run[] {
    const shifts = this.shifts;
    for (let i = 0; i < shifts.length; i++) {
      shifts[i].sequence = i;
      if (!shifts[i].isRemoval) shifts[i].position = min(shifts[i].position, this.count);
    }
    shifts.sort(
      (a: Shift, b: Shift): i32 => (a.position != b.position ? a.position - b.position : a.sequence - b.sequence),
    );
    const runs: Run[] = [];
    for (let i = 0; i < shifts.length; i++) {
      const shift = shifts[i];
      if (i == 0 || shift.position > runs[runs.length - 1].last) runs.push(new Run(shift.position));
      const run = runs[runs.length - 1];
      if (!shift.isRemoval) run.arrivals.push(shift);
      else {
        if (run.last == run.first) run.startsWithMove = shift.isMove;
        run.endsWithMove = shift.isMove;
        run.last = shift.position + 1;
      }
    }
    return runs;
  }

  /** An entry that moves within a block takes along the comments right above it. */
  private startOf(position: i32, isMove: bool = false): i32 {
    let start = entryStart(this.collection, position);
    while (isMove && !this.isFlow) {
      const line = lineOpenedBy(this.source, start);
      if (line <= this.source.address) break;
      let above = line - 1;
      while (above > this.source.address && byteAt(above - 1) != Byte.LineFeed) above--;
      const hash = skipWhite(above);
      if (byteAt(hash) != Byte.Hash || hash - above != start - line) break;
      start = hash;
    }
    return start;
  }

  /** And the one after it. */
  private endOf(position: i32, isMove: bool = false): i32 {
    const end = this.collection.at(position).end;
    return isMove && !this.isFlow ? endOfLine(this.source, end) : end;
  }

  private separator(): string {
    const indent = this.indent;
    if (indent != null) return this.isFlow ? `,\n${indent}` : `\n${indent}`;
    const isTight = this.count > 1 ? this.startOf(1) == this.endOf(0) + 1 : this.style.gap.length == 0;
    return isTight ? "," : ", ";
  }

  private writeArrivals(run: Run): void {
    const writer = new ValueWriter(this.style);
    const separator = this.separator();
    const isReplacing = run.last > run.first;
    const isAppending = !isReplacing && (this.isFlow ? run.first == this.count : run.first > 0);
    for (let i = 0; i < run.arrivals.length; i++) {
      if (i > 0 || isAppending) writer.out.string(separator);
      this.writeEntry(writer, run.arrivals[i], this.collection.at(min(run.first, this.count - 1)));
    }
    if (!isReplacing && !isAppending) writer.out.string(separator);
    const text = writer.out.toText();
    if (isReplacing)
      this.edit(this.startOf(run.first, run.startsWithMove), this.endOf(run.last - 1, run.endsWithMove), text);
    else if (!isAppending) this.insert(this.startOf(run.first), text);
    else this.append(this.endOf(run.first - 1), text);
  }

  /** A comment at the end of the line stays with the entry that it follows. */
  private append(end: i32, text: Text): void {
    if (!this.isFlow) this.insert(endOfLine(this.source, end), text);
    else if (this.indent == null || !hasCommentAfter(end)) this.insert(end, text);
    else {
      this.insert(end, text.slice(0, 1));
      this.insert(endOfLine(this.source, end), text.slice(1));
    }
  }

  private writeEntry(writer: ValueWriter, shift: Shift, neighbour: Value): void {
    const position = shift.value.position;
    // An item looks like the one beside it: on one line, or spread over several.
    const isOneLine = this.collection.kind == Kind.List && neighbour.count > 0 && !isSpread(neighbour);
    if (shift.isMove) writer.out.range(this.startOf(position, true), this.endOf(position, true));
    else if (this.isFlow) writer.flowEntry(shift.key, shift.value, isOneLine ? null : this.indent);
    else if (!isOneLine) writer.blockEntry(shift.key, shift.value, this.indent!);
    else {
      writer.out.string("- ");
      writer.flow(shift.value, null);
    }
  }

  private removeFromFlow(run: Run): void {
    const start = this.startOf(run.first);
    const end = this.endOf(run.last - 1);
    const next = skipBlanksAndComments(this.source, end);
    const hasComma = byteAt(next) == Byte.Comma;
    if (run.last < this.count) this.remove(start, skipBlanks(this.source, next + 1));
    else {
      const previous = this.endOf(run.first - 1);
      // YAML, which alone has comments, lets the comma before a comment stay.
      if (Text.between(previous, start).indexOf(Byte.Hash) < 0) this.remove(previous, end);
      else this.remove(start, hasComma ? next + 1 : end);
    }
  }

  private removeFromBlock(run: Run): void {
    const start = this.startOf(run.first, run.startsWithMove);
    const end = this.endOf(run.last - 1, run.endsWithMove);
    const isLast = run.last == this.count;
    if (hasCommentAfter(end)) this.remove(start, skipWhite(end));
    else if (!isLast) this.remove(start, skipBlanks(this.source, end));
    else this.remove(beforeBlanks(this.source, start), endOfLine(this.source, end));
    // Removed in the same round as all before it, the last entry would leave null.
    if (isLast) this.edits[this.edits.length - 1].reach = this.endOf(run.first - 1) - 1;
  }

  private empty(): void {
    const collection = this.collection;
    if (this.isFlow) this.remove(collection.start + 1, collection.end - 1);
    else if (collection.parent) replaceValue(collection, Value.create(collection.kind), this.edits);
    else this.edit(this.startOf(0), this.endOf(this.count - 1), Text.of(collection.kind == Kind.List ? "[]" : "{}"));
  }

  private fillEmpty(): bool {
    const collection = this.collection;
    if (!this.isFlow || skipBlanks(this.source, collection.start + 1) != collection.end - 1) return false;
    const filled = Value.create(collection.kind);
    for (let i = 0; i < this.shifts.length; i++) {
      const shift = this.shifts[i];
      if (shift.key) filled.put(Value.ofText(shift.key!), shift.value.share());
      else filled.push(shift.value.share());
    }
    return replaceValue(collection, filled, this.edits);
  }

  private edit(start: i32, end: i32, text: Text): void {
    this.edits.push(new Edit(start, end, text));
  }

  private insert(at: i32, text: Text): void {
    this.edit(at, at, text);
  }

  private remove(start: i32, end: i32): void {
    this.edit(start, end, new Text(0, 0));
  }
}
