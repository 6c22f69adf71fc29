import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { closest } from "../base/suggestion";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { listed, quote } from "../base/wording";
import { Findings } from "./findings";
import { respelling } from "./repairs";

const ALLOWED_LISTED_MAX = 24;

/** One namespace: the events of a profile, the arguments of a method, the actors of a vector. */
export class Names {
  /** What was declared, repeats included. An entry's `position` is its place here. */
  entries: Value = new Value(0, 0);
  private names: Text[] = [];
  private byName: TextMap<Value> = new TextMap<Value>();

  /** `noun` is what a message calls an entry. */
  constructor(
    private noun: string,
    private reason: string = noun,
  ) {}

  /** Declares each of a list of `entries` under its member `key`. */
  addAll(entries: Value, key: string, findings: Findings): Names {
    this.entries = entries;
    for (let i = 0; i < entries.count; i++) this.add(entries.at(i).field(key), entries.at(i), findings);
    return this;
  }

  add(name: Value, entry: Value, findings: Findings): void {
    const first = this.byName.setIfAbsent(name, entry);
    if (first == entry) this.names.push(name);
    else if (!findings.omit(Severity.Error)) {
      const message = `The ${this.noun} ${quote(name)} is declared twice. Rename or remove one of them`;
      findings
        .errorAt(name, Code.DUPLICATE_ID, message)
        .reason(this.reason)
        .withText("id", name)
        .firstSeen(first.find(name.key!)!);
    }
  }

  find(name: Text): Value | null {
    return this.byName.get(name);
  }

  /** The entry of a name that has been checked. */
  get(name: Text): Value {
    return this.find(name)!;
  }

  closest(name: Text): Text | null {
    return closest(name, this.names);
  }

  /** The entry that `name` refers to; null, with an error, if there is none. An absent `name` refers to nothing. */
  refer(name: Value | null, findings: Findings): Value | null {
    if (!name) return null;
    const entry = this.find(name);
    if (!entry) this.reportUnknown(name, findings);
    return entry;
  }

  referAll(list: Value | null, findings: Findings): void {
    if (list) for (let i = 0; i < list.count; i++) this.refer(list.at(i), findings);
  }

  /** For an object whose keys are the references. */
  referByKeys(object: Value, findings: Findings): void {
    for (let i = 0; i < object.count; i++) {
      const member = object.at(i);
      const key = member.key!.share();
      key.key = member.key;
      key.parent = member.parent;
      this.refer(key, findings);
    }
  }

  /** `method` is the one whose arguments these are. */
  reportUnknown(name: Value, findings: Findings, method: Text | null = null): void {
    if (findings.omit(Severity.Error)) return;
    const message = `There is no ${this.noun} ${quote(name)}${method ? ` in ${quote(method)}` : ""}`;
    const diagnostic = findings.errorAt(name, Code.UNKNOWN_REFERENCE, message).reason(this.reason).withText("id", name);
    if (method) diagnostic.withText("method", method);
    const meant = this.closest(name);
    const count = this.names.length;
    if (meant || count == 0 || count > ALLOWED_LISTED_MAX) diagnostic.suggest(meant).repair(respelling(name, meant));
    else diagnostic.withTexts("allowed", this.names).message += `. Use ${listed(this.names)}`;
  }
}

/** The item of a list of text that equals `text`. */
export function itemOf(list: Value, text: Text): Value | null {
  for (let i = 0; i < list.count; i++) if (list.at(i).equals(text)) return list.at(i);
  return null;
}

/** The items of a list of text, for many lookups. */
export function setOf(list: Value, set: TextMap<Value> = new TextMap<Value>()): TextMap<Value> {
  for (let i = 0; i < list.count; i++) set.set(list.at(i), list.at(i));
  return set;
}
