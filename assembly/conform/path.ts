// Paths such as `a.b[1]`. A step is a name, or an index with its brackets.
import { Byte, isDigit } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";

const INDEX_DIGITS_MAX = 9; // Fits an i32, and is past any list.

export function isIndex(step: Text): bool {
  return step.startsWith("[");
}

/** The steps of a path; null if it is malformed. Only a pattern may have `[*]`, or be empty. */
export function parsePath(path: Text, isPattern: bool): Text[] | null {
  const steps: Text[] = [];
  let at = 0;
  while (at < path.length) {
    if (at > 0 && path.byte(at) != Byte.LeftBracket) {
      if (path.byte(at++) != Byte.Dot || at == path.length || path.byte(at) == Byte.LeftBracket) return null;
    }
    const end = path.byte(at) == Byte.LeftBracket ? endOfIndex(path, at, isPattern) : endOfName(path, at);
    if (end == at) return null;
    steps.push(path.slice(at, end));
    at = end;
  }
  return at > 0 || isPattern ? steps : null;
}

function endOfName(path: Text, start: i32): i32 {
  let end = start;
  for (; end < path.length; end++) {
    const byte = path.byte(end);
    if (byte == Byte.Dot || byte == Byte.LeftBracket || byte == Byte.RightBracket) break;
  }
  return end;
}

function endOfIndex(path: Text, start: i32, isPattern: bool): i32 {
  if (isPattern && path.slice(start).startsWith("[*]")) return start + 3;
  let end = start + 1;
  while (end < path.length && isDigit(path.byte(end))) end++;
  return end > start + 1 && path.slice(end).startsWith("]") ? end + 1 : start;
}

/** Whether a pattern's steps name the place at `steps`, or one above it. */
export function covers(pattern: Text[], steps: Text[]): bool {
  if (pattern.length > steps.length) return false;
  for (let i = 0; i < pattern.length; i++) {
    if (!pattern[i].equals(steps[i]) && !pattern[i].is(isIndex(steps[i]) ? "[*]" : "*")) return false;
  }
  return true;
}

/** The item or member that one step leads to. */
export function follow(value: Value, step: Text): Value | null {
  if (!isIndex(step)) return value.find(step);
  if (value.kind != Kind.List || step.length - 2 > INDEX_DIGITS_MAX) return null;
  let index = 0;
  for (let i = 1; i < step.length - 1; i++) index = index * 10 + step.byte(i) - Byte.Zero;
  return index < value.count ? value.at(index) : null;
}

/** The way from the whole value to a place in it; null stands for the whole value. */
@unmanaged
export class Trail {
  constructor(
    public parent: Trail | null,
    /** An expectation's key, or null for the item `index`. */
    public key: Text | null,
    public index: i32 = 0,
    /** The key's steps, if it was read as a path. */
    public steps: Text[] | null = null,
  ) {}

  get text(): Text {
    const key = this.key;
    return key ? key : Text.of(`[${this.index}]`);
  }
}

export function pathOf(trail: Trail | null): Text {
  const path = new ByteBuilder();
  appendPath(path, trail);
  return path.toText();
}

function appendPath(path: ByteBuilder, trail: Trail | null): void {
  if (!trail) return;
  appendPath(path, trail.parent);
  const text = trail.text;
  if (trail.parent && !isIndex(text)) path.byte(Byte.Dot);
  path.text(text);
}

/** The steps that were taken: a member whose name looks like a path is one step. */
export function stepsOf(trail: Trail | null): Text[] {
  if (!trail) return [];
  const taken = stepsOf(trail.parent);
  const steps = trail.steps;
  if (steps) for (let i = 0; i < steps.length; i++) taken.push(steps[i]);
  else taken.push(trail.text);
  return taken;
}
