// Replies of the core with every number's digits and every key's place kept, which JavaScript's own values lose.
import { type CallError, SamewiseError } from "../js/src/error.js";
import type { Samewise } from "../js/src/samewise.js";
import { escapeUnprintable } from "./terminal.js";

/** A number as it was written. */
export class Digits {
  constructor(readonly text: string) {}
}

export type Exact = null | boolean | string | Digits | Exact[] | Map<string, Exact>;

const ERROR_REPLY = /^\{(?:"id":null,)?"error":/;
const INDENT = "  ";

/** Calls a method, and returns one member of its result. */
export function exactMember(samewise: Samewise, method: string, params: object, member: string): Exact | undefined {
  const text = Buffer.from(samewise.send(Buffer.from(JSON.stringify({ method, params })))).toString();
  if (ERROR_REPLY.test(text)) throw new SamewiseError((JSON.parse(text) as { error: CallError }).error);
  const reply = new Reader(text).value() as Map<string, Map<string, Exact>>;
  return reply.get("result")?.get(member);
}

/** For the compact and sound JSON that the core writes. */
class Reader {
  private at = 0;

  constructor(private readonly text: string) {}

  value(): Exact {
    const opener = this.text[this.at];
    if (opener === '"') return this.string();
    if (opener === "[") return this.entries("]", () => this.value());
    if (opener === "{") return new Map(this.entries("}", () => this.member()));
    const start = this.at;
    while (!",]}".includes(this.text.charAt(this.at))) this.at++;
    const word = this.text.slice(start, this.at);
    return /^[tfn]/.test(word) ? JSON.parse(word) : new Digits(word);
  }

  private entries<Entry>(closer: string, read: () => Entry): Entry[] {
    const entries: Entry[] = [];
    this.at++;
    while (this.text[this.at] !== closer) {
      if (entries.length > 0) this.at++;
      entries.push(read());
    }
    this.at++;
    return entries;
  }

  private member(): [string, Exact] {
    const key = this.string();
    this.at++;
    return [key, this.value()];
  }

  private string(): string {
    const start = this.at++;
    while (this.text[this.at] !== '"') this.at += this.text[this.at] === "\\" ? 2 : 1;
    return JSON.parse(this.text.slice(start, ++this.at));
  }
}

/**
 * Indented JSON, safe for a terminal, of exact or ordinary values. A list or an object goes on one line if that line
 * stays within `columns`.
 */
export function jsonText(value: unknown, columns = 0): string {
  return layOut(value, "", 0, columns);
}

function layOut(value: unknown, indent: string, column: number, columns: number): string {
  const parts = partsOf(value);
  if (!parts) return scalarText(value);
  const [opener, entries, closer] = parts;
  const flat = entries.length === 0 ? opener + closer : oneLine(value, columns - column - ",".length);
  if (flat !== undefined) return flat;
  const inner = indent + INDENT;
  const lines = entries.map(([key, item]) => inner + key + layOut(item, inner, inner.length + key.length, columns));
  return `${opener}\n${lines.join(",\n")}\n${indent}${closer}`;
}

/** Nothing, if it would be longer than `room`. */
function oneLine(value: unknown, room: number): string | undefined {
  if (room <= 0) return undefined;
  const parts = partsOf(value);
  let text = parts ? parts[0] : scalarText(value);
  for (const [key, item] of parts?.[1] ?? []) {
    text += text.length > 1 ? `, ${key}` : key;
    const itemText = oneLine(item, room - text.length);
    if (itemText === undefined) return undefined;
    text += itemText;
  }
  text += parts?.[2] ?? "";
  return text.length <= room ? text : undefined;
}

type Parts = [opener: string, entries: [key: string, item: unknown][], closer: string];

/** Each key comes with its colon; a list's are empty. */
function partsOf(value: unknown): Parts | undefined {
  if (typeof value !== "object" || value === null || value instanceof Digits) return undefined;
  if (Array.isArray(value)) return ["[", value.map((item) => ["", item]), "]"];
  const members = (value instanceof Map ? [...value] : Object.entries(value)).filter(([, item]) => item !== undefined);
  return ["{", members.map(([key, item]) => [`${scalarText(key)}: `, item]), "}"];
}

function scalarText(value: unknown): string {
  if (value instanceof Digits) return value.text;
  return typeof value === "bigint" ? String(value) : escapeUnprintable(JSON.stringify(value));
}
