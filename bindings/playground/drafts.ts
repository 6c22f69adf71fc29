// A draft is one text that is being worked on. Each is stored under a key of its own, so that a new text, an example or
// another browser tab never takes the place of what was typed.
import { own, parsed, shared } from "./storage.js";

export type Kind = "pipeline" | "intent";

export interface Work {
  text: string;
  /** The file's name, or "" while it has none. */
  name: string;
  /** What a pipeline starts with, or "" for anything. */
  sourceFormat: string;
}

type Stored = Work & { key: string; savedAt: number };

const BLANK: Work = { text: "", name: "", sourceFormat: "" };

const folderOf = (kind: Kind): string => `draft.${kind}.`;
const newKey = (kind: Kind): string => folderOf(kind) + crypto.getRandomValues(new Uint32Array(2)).join("-");

function workOf({ text = "", name = "", sourceFormat = "" }: Partial<Work>): Work {
  return { text, name, sourceFormat };
}

export class Draft {
  work: Work;
  savedAt = 0;
  /** Whether it has changes that the browser would not store. */
  isAtRisk = false;
  /** What its key held when this page last read or wrote it. Anything else there is another browser tab's work. */
  private seen: string | undefined;

  /** Nothing is stored until it changes, so that an example that was only looked at leaves no trace. */
  constructor(
    readonly kind: Kind,
    work: Partial<Work> = BLANK,
    public key: string = newKey(kind),
  ) {
    this.work = workOf(work);
  }

  /** The stored drafts, the newest first. */
  static all(kind: Kind): Draft[] {
    const drafts = shared.keysUnder(folderOf(kind)).map((key) => new Draft(kind, BLANK, key));
    return drafts.filter((draft) => draft.refresh()).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The one that this browser tab had open before a reload, or else the newest. */
  static last(kind: Kind): Draft | undefined {
    const open = parsed<Stored>(own.recall(`open.${kind}`));
    if (!open?.key) return Draft.fromBareText(kind) ?? Draft.all(kind)[0];
    const draft = new Draft(kind, open, open.key);
    draft.refresh();
    return draft;
  }

  /** Version 0.1 stored one bare text of each kind. */
  private static fromBareText(kind: Kind): Draft | undefined {
    const text = shared.recall(kind);
    if (text === undefined) return undefined;
    const draft = new Draft(kind, { text });
    draft.save();
    if (!draft.isAtRisk) shared.forget(kind);
    return draft;
  }

  /** Makes it the one that a reload returns to. */
  markOpen(): void {
    const key = `open.${this.kind}`;
    own.forget(key);
    own.remember(key, JSON.stringify({ ...(this.seen === undefined && this.work), key: this.key }));
  }

  /** Takes over what another browser tab has stored for it since. Returns whether there was anything. */
  refresh(): boolean {
    const json = shared.recall(this.key);
    const stored = json === this.seen || this.isAtRisk ? undefined : parsed<Stored>(json);
    if (!stored) return false;
    this.seen = json;
    this.work = workOf(stored);
    this.savedAt = stored.savedAt ?? 0;
    return true;
  }

  /** Returns true if another browser tab had changed it unnoticed: that version then stays, and this becomes a copy. */
  save(): boolean {
    const found = shared.recall(this.key);
    const isCopy = found !== undefined && found !== this.seen;
    if (isCopy) this.key = newKey(this.kind);
    this.savedAt = Date.now();
    const json = JSON.stringify({ ...this.work, savedAt: this.savedAt });
    this.isAtRisk = !shared.remember(this.key, json);
    this.seen = shared.recall(this.key);
    return isCopy;
  }

  delete(): void {
    shared.forget(this.key);
  }
}
