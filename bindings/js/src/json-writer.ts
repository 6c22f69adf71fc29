// Writes parameters as JSON, in the same bytes as the other hosts (docs/values.md).
import { SamewiseError } from "./error.js";
import { isPlainObject, nameOf, simplify, typeName, UNFIT } from "./values.js";

// Each is past the core's own limit, so that the core judges near misses. Lists that share their items can describe
// more text than any memory holds.
const DEPTH_MAX = 200;
const VALUES_MAX = 2_500_000;
const CHARACTERS_MAX = 64 << 20;

const TOO_DEEP = "The parameters are nested too deeply, or contain themselves";
const TOO_LARGE = "The parameters are too large: a request holds at most 32 MiB and 2,000,000 values";

/** @internal */
export function encodeJson(value: unknown): string {
  return new Survey().isPlain(value) ? JSON.stringify(value) : (new Writer().write(value) ?? "null");
}

/** A walk over a value, which ends however the value is made. */
class Walk {
  private readonly ancestors: unknown[] = [];
  private values = 0;
  private characters = 0;

  protected count(values: number, characters: number): void {
    this.values += values;
    this.characters += characters;
    if (this.values > VALUES_MAX || this.characters > CHARACTERS_MAX) {
      throw new SamewiseError({ code: "limit-exceeded", message: TOO_LARGE });
    }
  }

  protected enter(container: unknown): void {
    if (this.ancestors.length >= DEPTH_MAX || this.ancestors.includes(container)) {
      throw new SamewiseError({ code: "limit-exceeded", message: TOO_DEEP });
    }
    this.ancestors.push(container);
  }

  protected leave(): void {
    this.ancestors.pop();
  }
}

/** Finds out whether `JSON.stringify`, which is several times faster than `Writer`, would be right. */
class Survey extends Walk {
  isPlain(value: unknown): boolean {
    this.count(1, typeof value === "string" ? value.length : 0);
    if (typeof value !== "object") return typeof value !== "bigint" && simplify(value) !== UNFIT;
    if (value === null) return true;
    if ("toJSON" in value) return false;
    this.enter(value);
    const isPlain = Array.isArray(value)
      ? this.hasPlainItems(value)
      : isPlainObject(value) && this.hasPlainMembers(value);
    this.leave();
    return isPlain;
  }

  private hasPlainItems(items: unknown[]): boolean {
    for (let i = 0; i < items.length; i++) if (!this.isPlain(items[i])) return false;
    return true;
  }

  private hasPlainMembers(members: Record<string, unknown>): boolean {
    for (const name in members) {
      this.count(0, name.length);
      if (!this.isPlain(members[name])) return false;
    }
    return true;
  }
}

class Writer extends Walk {
  private readonly path: (string | number)[] = [];

  /** `undefined` for a value that is absent. */
  write(given: unknown): string | undefined {
    const value = simplify(given);
    if (value === UNFIT) throw this.refusal("value", given);
    this.count(1, typeof value === "string" ? value.length : 0);
    if (typeof value === "bigint") return this.counted(String(value));
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    this.enter(given);
    const text = value instanceof Map ? this.object(value) : this.list(value as unknown[] | Set<unknown>);
    this.leave();
    return text;
  }

  private list(items: unknown[] | Set<unknown>): string {
    const texts: string[] = [];
    for (const item of items) texts.push(this.child(texts.length, item) ?? "null");
    return `[${(items instanceof Set ? sorted(texts) : texts).join()}]`;
  }

  private object(members: Map<unknown, unknown>): string {
    const texts: string[] = [];
    for (const [key, member] of members) {
      const name = nameOf(key);
      if (name === undefined) throw this.refusal("key", key);
      const text = this.child(name, member);
      if (text !== undefined) texts.push(`${JSON.stringify(this.counted(name))}:${text}`);
    }
    return `{${texts.join()}}`;
  }

  private child(step: string | number, value: unknown): string | undefined {
    this.path.push(step);
    const text = this.write(value);
    this.path.pop();
    return text;
  }

  private counted(text: string): string {
    this.count(0, text.length);
    return text;
  }

  private refusal(role: "key" | "value", culprit: unknown): SamewiseError {
    const pointer = this.path.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
    const message = `JSON cannot hold the ${role} of type ${typeName(culprit)} at "${pointer}". Convert it first`;
    return new SamewiseError({ code: "bad-request", message });
  }
}

/** A set's items, given as JSON: numbers by size, then strings, then the rest by their JSON. */
function sorted(texts: string[]): string[] {
  const keyed = texts.map((text) => {
    if (/^[-\d]/.test(text)) return { text, rank: 0, size: Number(text), order: text };
    const isString = text.startsWith('"');
    return { text, rank: isString ? 1 : 2, size: 0, order: isString ? (JSON.parse(text) as string) : text };
  });
  keyed.sort((a, b) => a.rank - b.rank || a.size - b.size || Number(a.order > b.order) - Number(a.order < b.order));
  return keyed.map(({ text }) => text);
}
