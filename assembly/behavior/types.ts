// The types that a profile declares for arguments, results and the parts of events.
import { Kind, Value } from "../base/value";
import { I128, ZERO } from "./evaluate/i128";
import { Term } from "./evaluate/term";
import { isAmount } from "./format/patterns";
import { takeSteps } from "./steps";

export const I128_MAX = new I128(u64(i64.MAX_VALUE), u64.MAX_VALUE);
const I128_MIN = new I128(u64(i64.MIN_VALUE), 0);

/** The values of an integer type, as far as i128 goes. */
export class Range {
  constructor(
    public least: I128,
    public most: I128,
    /** Whether JSON carries them as numbers. Wider ones are text. */
    public isNarrow: bool = false,
  ) {}

  has(integer: I128): bool {
    return integer.compare(this.least) >= 0 && integer.compare(this.most) <= 0;
  }
}

/** `i128`, `vec<address>`, `bytes_n<32>`, or a custom name in lower case. */
export function nameOfType(type: Value): string {
  const kind = type.field("kind");
  const name = type.get("name");
  const width = type.get("width");
  if (name) return width ? `${name.toString()}<${width.toString()}>` : name.toLowerCase().toString();
  return `${kind.toString()}<${partsOf(type)
    .map<string>((part: Value): string => nameOfType(part))
    .join(",")}>`;
}

/** The types that a `vec`, an `option`, a `map`, a `tuple` or a `result` is made of. */
export function partsOf(type: Value): Value[] {
  const kind = type.field("kind");
  if (kind.is("vec")) return [type.field("element")];
  if (kind.is("option")) return [type.field("some")];
  if (kind.is("map")) return [type.field("key"), type.field("value")];
  if (kind.is("result")) return [type.field("ok"), type.field("err")];
  const parts: Value[] = [];
  const elements = type.get("elements");
  if (elements) for (let i = 0; i < elements.count; i++) parts.push(elements.at(i));
  return parts;
}

export function isPrimitive(type: Value, name: string): bool {
  return type.field("kind").is("prim") && type.field("name").is(name);
}

export function isAddress(type: Value): bool {
  return isPrimitive(type, "address") || isPrimitive(type, "muxed_address");
}

/** Null unless it is an integer type. */
export function rangeOf(type: Value): Range | null {
  if (!type.field("kind").is("prim")) return null;
  const name = type.field("name");
  if (name.is("i128")) return new Range(I128_MIN, I128_MAX);
  if (name.is("u128")) return new Range(ZERO, I128_MAX);
  if (name.is("i64")) return new Range(I128.of(i64.MIN_VALUE), I128.of(i64.MAX_VALUE));
  if (name.is("i32")) return new Range(I128.of(i32.MIN_VALUE), I128.of(i32.MAX_VALUE), true);
  if (name.is("u32")) return new Range(ZERO, I128.of(u32.MAX_VALUE), true);
  const isU64 = name.is("u64") || name.is("timepoint") || name.is("duration");
  return isU64 ? new Range(ZERO, new I128(0, u64.MAX_VALUE)) : null;
}

/** Whether a recorded value can be of this type. A recording has no fixed form for bytes or custom types. */
export function fitsType(value: Value, type: Value): bool {
  if (!takeSteps()) return true;
  const kind = type.field("kind");
  if (kind.is("prim")) return fitsPrimitive(value, type);
  if (kind.is("custom") || kind.is("result")) return true;
  const parts = partsOf(type);
  if (kind.is("option")) return value.kind == Kind.Null || fitsType(value, parts[0]);
  if (value.kind != (kind.is("map") ? Kind.Object : Kind.List)) return false;
  const isTuple = kind.is("tuple");
  if (isTuple && value.count != parts.length) return false;
  for (let i = 0; i < value.count; i++) if (!fitsType(value.at(i), parts[isTuple ? i : parts.length - 1])) return false;
  return true;
}

function fitsPrimitive(value: Value, type: Value): bool {
  const name = type.field("name");
  const range = rangeOf(type);
  if (range) {
    const integer = Term.of(value).integer;
    return integer ? range.has(integer) : name.is("u128") && isAmount(value) && !value.startsWith("-");
  }
  if (name.is("bool")) return value.is("true") || value.is("false");
  if (name.is("void")) return value.kind == Kind.Null;
  return value.kind == Kind.String || !(isAddress(type) || name.is("symbol") || name.is("string"));
}
