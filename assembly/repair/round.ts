// The repairs that can be made to one file at once.
import { Edit, Repair } from "../base/repair";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { byPlace, draft, keyClaim, objectKeyedBy } from "./draft";
import { withEdits } from "./saved";

// What a byte of the source holds: nothing yet, an insertion before it, an edit of itself, or both.
const HAS_INSERTION = 1;
const IS_EDITED = 2;

export class Round {
  private edits: Edit[] = [];
  private marks: Uint8Array;
  private keys: TextMap<Repair> = new TextMap<Repair>();

  constructor(public source: Source) {
    this.marks = new Uint8Array(source.length + 1);
  }

  /** Takes the repair unless it cannot be made, or clashes with one that was taken. */
  offer(repair: Repair): bool {
    if (!draft(repair, this.source)) return false;
    const edits = repair.edits;
    const claims = keyClaimsOf(repair);
    for (let i = 0; i < claims.length; i++) if (this.keys.has(claims[i])) return false;
    for (let i = 0; i < edits.length; i++) if (this.clashes(edits[i])) return false;
    for (let i = 0; i < claims.length; i++) this.keys.set(claims[i], repair);
    for (let i = 0; i < edits.length; i++) this.take(edits[i]);
    return true;
  }

  /** `{text}` or `{base64}`, like the checked document `holder` that the source was opened from. */
  apply(holder: Value): Value {
    return withEdits(holder, this.source, this.edits.sort(byPlace));
  }

  /** An insertion clashes with whatever it touches, since its comma or line break counts on its neighbours. */
  private clashes(edit: Edit): bool {
    const marks = this.marks;
    const start = edit.reach - this.source.address;
    const end = edit.end - this.source.address;
    if (start == end) return marks[start] != 0 || (start > 0 && (marks[start - 1] & IS_EDITED) != 0);
    for (let at = start; at < end; at++) if (marks[at] != 0) return true;
    return (marks[end] & HAS_INSERTION) != 0;
  }

  private take(edit: Edit): void {
    const start = edit.reach - this.source.address;
    const end = edit.end - this.source.address;
    if (start == end) this.marks[start] = this.marks[start] | HAS_INSERTION;
    else this.marks.fill(IS_EDITED, start, end);
    edit.sequence = this.edits.push(edit);
  }
}

function keyClaimsOf(repair: Repair): Text[] {
  const claims: Text[] = [];
  for (let i = 0; i < repair.changes.length; i++) {
    const object = objectKeyedBy(repair.changes[i]);
    if (object) claims.push(keyClaim(object, repair.changes[i].text!));
  }
  return claims;
}
