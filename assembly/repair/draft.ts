// From a repair's changes to edits of the text.
import { Byte } from "../base/byte";
import { spend } from "../base/effort";
import { Action, Change, Edit, Repair } from "../base/repair";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { EntryEditor, Shift } from "./entries";
import { renameMember, replaceValue } from "./replace";

/**
 * Fills `repair.edits`, in the order of the file, and returns whether the repair can be made. One that changes what
 * an alias repeats elsewhere is no longer safe.
 */
export function draft(repair: Repair, source: Source): bool {
  if (!repair.isDrafted) {
    const edits = new Drafter(repair, source).run();
    repair.edits = edits && respectsAnchors(repair, edits, source) ? edits : [];
    repair.isDrafted = true;
  }
  return repair.edits.length > 0;
}

/** Text that is the same for two changes exactly if they concern one key of one object. */
export function keyClaim(object: Value, key: Text): Text {
  return Text.of(`${changetype<i32>(object)}:${key.toString()}`);
}

/** The object in which a change gives a member its key; null for any other change. */
export function objectKeyedBy(change: Change): Value | null {
  return change.action == Action.Add ? change.target : change.action == Action.Rename ? change.target!.parent : null;
}

class Drafter {
  private edits: Edit[] = [];
  private editors: EntryEditor[] = [];

  constructor(
    private repair: Repair,
    private source: Source,
  ) {}

  run(): Edit[] | null {
    const changes = this.repair.changes;
    for (let i = 0; i < changes.length; i++) if (!this.take(changes[i])) return null;
    if (repeatsKey(changes)) return null;
    for (let i = 0; i < this.editors.length; i++) if (!this.editors[i].write()) return null;
    const edits = this.edits;
    for (let i = 0; i < edits.length; i++) edits[i].sequence = i;
    edits.sort(byPlace);
    for (let i = 1; i < edits.length; i++) if (edits[i].start < edits[i - 1].end) return null;
    return edits.filter((edit: Edit): bool => !edit.text.equals(Text.between(edit.start, edit.end)));
  }

  private take(change: Change): bool {
    const source = this.source;
    const target = change.target;
    const action = change.action;
    if (!target) {
      this.edits.push(new Edit(change.start, change.end, change.text!));
      return source.address <= change.start && change.start <= change.end && change.end <= source.limit;
    }
    if (target.source != source || target.end > source.dataEnd) return false;
    if (action == Action.Replace) return replaceValue(target, change.value!, this.edits);
    if (action == Action.Rename) return renameMember(target, change.text!, this.edits);
    if (action == Action.Add || action == Action.Insert) {
      if (target.kind != (action == Action.Add ? Kind.Object : Kind.List)) return false;
      this.shift(target, change.position, change.value!).key = change.text;
      return true;
    }
    const parent = target.parent;
    if (!parent || parent.source != source || parent.count <= target.position) return false;
    const removal = this.shift(parent, target.position, target);
    removal.isRemoval = true;
    if (action == Action.Move) removal.isMove = this.shift(parent, change.position, target).isMove = true;
    return true;
  }

  private shift(collection: Value, position: i32, value: Value): Shift {
    const editors = this.editors;
    let i = editors.length - 1;
    while (i >= 0 && editors[i].collection != collection) i--;
    spend(editors.length - i);
    if (i < 0) i = editors.push(new EntryEditor(collection, this.edits)) - 1;
    const shift = new Shift(position, value);
    editors[i].shifts.push(shift);
    return shift;
  }
}

export function byPlace(left: Edit, right: Edit): i32 {
  if (left.start != right.start) return left.start - right.start;
  return left.end != right.end ? left.end - right.end : left.sequence - right.sequence;
}

function repeatsKey(changes: Change[]): bool {
  const freed = new TextMap<Change>();
  const taken = new TextMap<Change>();
  for (let i = 0; i < changes.length; i++) {
    const change = changes[i];
    const isFreeing = change.action == Action.Remove || change.action == Action.Rename;
    if (isFreeing && change.target!.key && change.target!.parent) {
      freed.set(keyClaim(change.target!.parent!, change.target!.key!), change);
    }
  }
  for (let i = 0; i < changes.length; i++) {
    const change = changes[i];
    const object = objectKeyedBy(change);
    if (!object) continue;
    const claim = keyClaim(object, change.text!);
    if ((object.find(change.text!) && !freed.has(claim)) || taken.setIfAbsent(claim, change) != change) return true;
  }
  return false;
}

/** False if an edit would take away or move an anchor that an alias needs. */
function respectsAnchors(repair: Repair, edits: Edit[], source: Source): bool {
  const shared = source.sharedValues;
  if (!shared) return true;
  for (let i = 0; i < edits.length; i++) {
    const edit = edits[i];
    spend(shared.length);
    for (let j = 0; j < shared.length; j++) {
      const span = shared[j];
      if (edit.start <= span.address && span.address < edit.end) return false;
      if (edit.end >= span.address && edit.start <= span.limit) repair.isSafe = false;
    }
  }
  return !repair.changes.some((change: Change): bool => movesAliasUp(change));
}

/** It might come before its anchor. */
function movesAliasUp(change: Change): bool {
  if (change.action != Action.Move || change.position >= change.target!.position) return false;
  return Text.between(change.target!.start, change.target!.end).indexOf(Byte.Asterisk) >= 0;
}
