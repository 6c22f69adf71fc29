// Which cases a list of known failures names, and which of its entries name none.
import { Byte } from "../base/byte";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { excerpt, quote } from "../base/wording";
import { openDocument } from "../document/document";
import { matchesGlob } from "./filters";
import { IdIndex } from "./id-index";
import { idOf, KnownFailures, linesOfJson } from "./known-failures";

const STALE_SHOWN_MAX = 100;

@unmanaged
class Listed {
  isKnown: bool = false;

  constructor(public id: Text) {}
}

/** Add the cases, then read the list. */
export class Listing {
  private cases: Listed[] = [];
  private byId: TextMap<Listed> = new TextMap<Listed>();
  private index: IdIndex | null = null;
  private leftOut: string[] = [];
  private problems: string[] = [];
  /** The list without its stale entries. */
  private kept: Text = new Text(0, 0);
  private isJson: bool = false;

  addCase(id: Text): void {
    const listed = new Listed(id);
    this.cases.push(listed);
    this.byId.set(id, listed);
  }

  isKnown(id: Text): bool {
    const listed = this.byId.get(id);
    return listed != null && listed.isKnown;
  }

  /** False after an error. */
  read(holder: Value, diagnostics: Diagnostics): bool {
    const source = openDocument(holder, diagnostics);
    if (!source) return false;
    const lines = linesOfJson(source);
    const list = new KnownFailures(lines ? lines : source);
    const file = source.file ? excerpt(source.file!) : "the known failures";
    let staleCount = 0;
    while (list.advance()) {
      const id = idOf(list.line);
      const listed = this.byId.get(id);
      if (listed) listed.isKnown = true;
      if (listed || id.length == 0 || this.isLeftOut(id)) list.keep();
      else if (!this.expandGlob(id, list) && ++staleCount <= STALE_SHOWN_MAX) {
        const place = `${lines ? "Item" : "Line"} ${list.lineNumber} of ${file}`;
        this.problems.push(`${place} lists ${quote(id)}, which is no case. Remove it`);
      }
    }
    if (staleCount > STALE_SHOWN_MAX) this.problems.push(`So do ${staleCount - STALE_SHOWN_MAX} more lines`);
    this.kept = list.kept.toText();
    this.isJson = lines != null;
    return true;
  }

  /** The run left out the cases whose ids start so, and cannot tell whether their entries are stale. */
  addLeftOut(prefix: string): void {
    this.leftOut.push(prefix);
  }

  private isLeftOut(id: Text): bool {
    for (let i = 0; i < this.leftOut.length; i++) if (id.startsWith(this.leftOut[i])) return true;
    return false;
  }

  /** Marks the cases that a pattern matches, if any. The list gets their ids, so that an update can remove some. */
  private expandGlob(glob: Text, list: KnownFailures): bool {
    if (glob.indexOf(Byte.Asterisk) < 0 && glob.indexOf(Byte.Question) < 0) return false;
    if (!this.index) this.index = new IdIndex(this.cases.map<Text>((each: Listed): Text => each.id));
    const candidates = this.index!.candidatesFor(glob);
    let hasMatched = false;
    spend(candidates.length);
    for (let i = 0; i < candidates.length; i++) {
      const each = this.cases[candidates[i]];
      if ((hasMatched && each.isKnown) || !matchesGlob(glob, each.id)) continue;
      if (!hasMatched) list.keepAsComment();
      if (!each.isKnown) list.add(each.id);
      each.isKnown = true;
      hasMatched = true;
    }
    return hasMatched;
  }

  /** Gives a run's ticket the list, and a problem for each stale entry. */
  addTo(ticket: Value): void {
    if (!ticket.get("problems")) ticket.set("problems", Value.create(Kind.List));
    for (let i = 0; i < this.problems.length; i++) ticket.field("problems").push(Value.ofString(this.problems[i]));
    ticket.set("known", Value.ofText(this.kept));
    if (this.isJson) ticket.set("knownIsJson", Value.ofBoolean(true));
  }
}
