// Versions: numbers with dots between them.
import { Byte, isDigit, isLetter, toLower } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Decimal } from "../base/decimal";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { quote } from "../base/wording";
import { either, reportBadValue, Shape, TEXT } from "../shape";
import { NUMBER } from "./expectation";

const VERSION_BYTES_MAX = 64; // One version is read again for every case.
const ZERO = Text.of("0");

/** A number is taken too, since YAML reads `1.0` as one. */
export const VERSION: Shape = either(TEXT, NUMBER).rule((value: Value, diagnostics: Diagnostics): void => {
  if (isVersion(value) || diagnostics.omit(Severity.Error)) return;
  reportBadValue(diagnostics, value, "pattern", `must be a version such as "1.0", not ${quote(value)}`);
});

/** Takes a version's numbers one by one, and then zeros. */
@unmanaged
class Parts {
  constructor(public rest: Text) {
    if (rest.startsWith("v") || rest.startsWith("V")) this.skipBeforeDigit();
  }

  get hasNext(): bool {
    return this.rest.length > 0 && isDigit(this.rest.byte(0));
  }

  next(): Text {
    const rest = this.rest;
    let length = 0;
    while (length < rest.length && isDigit(rest.byte(length))) length++;
    this.rest = rest.slice(length);
    if (length > 0 && this.rest.startsWith(".")) this.skipBeforeDigit();
    return length > 0 ? rest.slice(0, length) : ZERO;
  }

  private skipBeforeDigit(): void {
    if (this.rest.length > 1 && isDigit(this.rest.byte(1))) this.rest = this.rest.slice(1);
  }
}

function isVersion(version: Text): bool {
  const parts = new Parts(version);
  while (parts.hasNext) parts.next();
  return version.length > 0 && version.length <= VERSION_BYTES_MAX && parts.rest.length == 0;
}

/** Part by part, so that 1.10 is after 1.9, and 1.0 is 1.0.0. */
export function isOlder(version: Text, other: Text): bool {
  const left = new Parts(version);
  const right = new Parts(other);
  // Once the other has only zeros left, nothing is older.
  while (right.hasNext) {
    const order = Decimal.of(left.next()).compare(Decimal.of(right.next()));
    if (order != 0) return order < 0;
  }
  return false;
}

/** Exactly `count` numbers, as a report's schema wants. `hasTag` keeps the rest: `1.0.0RC1+b5` is `1.0.0-rc1`. */
export function fitVersion(version: Text, count: i32, hasTag: bool = false): Text {
  const parts = new Parts(version.trim());
  const fitted = new ByteBuilder();
  for (let i = 0; i < count; i++) {
    if (i > 0) fitted.byte(Byte.Dot);
    fitted.text(parts.next());
  }
  const rest = parts.rest;
  const numbersLength = fitted.length;
  let startsWord = true;
  for (let i = 0; hasTag && i < rest.length && rest.byte(i) != Byte.Plus; i++) {
    const byte = rest.byte(i);
    const isKept = isDigit(byte) || isLetter(byte);
    if (isKept && startsWord) fitted.byte(fitted.length == numbersLength ? Byte.Hyphen : Byte.Dot);
    if (isKept) fitted.byte(toLower(byte));
    startsWord = !isKept;
  }
  return fitted.toText();
}
