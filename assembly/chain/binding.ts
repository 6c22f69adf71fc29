// How a server reads the values that it is sent.
import { Byte, hexValue, isDigit } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Decimal } from "../base/decimal";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { JsonWriter } from "../json/writer";

const HEX_DIGITS_MAX = 15; // As many as cannot overflow the sum.

export class Binding {
  /** `""` is a value, a collection goes as JSON text, and a list for one text is joined by commas. */
  sendsText: bool;
  /** A list for one number or truth value gives its first item. */
  takesFirstOfList: bool;

  /** Without `data`, values are read as JSON has them, or as text that spells them. */
  constructor(private data: Value | null) {
    this.sendsText = data != null && data.flag("sendsText");
    this.takesFirstOfList = data != null && data.flag("firstOfList");
  }

  /** `true` or `false`; null if the text means neither. */
  truthOf(text: Text): Value | null {
    const word = text.trim().toLowerCase();
    if (this.spells(word, "trueWords", "true")) return Value.ofBoolean(true);
    return this.spells(word, "falseWords", "false") ? Value.ofBoolean(false) : null;
  }

  private spells(word: Text, list: string, fallback: string): bool {
    const words = this.data ? this.data!.given(list) : null;
    return words ? hasItem(words, word) : word.is(fallback);
  }

  /** Null if it is no integer. `ownBits` is a parameter's own width. */
  integerOf(value: Value, ownBits: Value | null): Decimal | null {
    const bits = ownBits ? ownBits : this.data ? this.data!.given("integerBits") : null;
    const text = value.trim();
    // Unless the server parses it as written, the number 90.0 is 90. No server reads the text "90.0" as an integer.
    const isNumeric = hasOnlyDigits(text) || (!bits && value.kind == Kind.Number);
    const number = isNumeric ? Decimal.parse(text) : bits ? parseHex(text) : null;
    if (!number || !number.isInteger) return null;
    if (!bits) return number;
    const most = i64(u64.MAX_VALUE >> (65 - i32(Decimal.of(bits).toDouble())));
    return number.compare(decimalOf(most)) <= 0 && number.compare(decimalOf(~most)) >= 0 ? number : null;
  }
}

function decimalOf(integer: i64): Decimal {
  return Decimal.of(Text.of(integer.toString()));
}

/** After a sign, if there is one. */
function hasOnlyDigits(text: Text): bool {
  for (let i = i32(text.startsWith("-") || text.startsWith("+")); i < text.length; i++)
    if (!isDigit(text.byte(i))) return false;
  return true;
}

function parseHex(text: Text): Decimal | null {
  const isNegative = text.startsWith("-");
  const unsigned = text.slice(i32(isNegative)).toLowerCase();
  const from = unsigned.startsWith("0x") ? 2 : i32(unsigned.startsWith("#"));
  if (from == 0 || unsigned.length == from || unsigned.length - from > HEX_DIGITS_MAX) return null;
  let sum: i64 = 0;
  for (let i = from; i < unsigned.length; i++) {
    const digit = hexValue(unsigned.byte(i));
    if (digit < 0) return null;
    sum = sum * 16 + digit;
  }
  return decimalOf(isNegative ? -sum : sum);
}

export function hasItem(list: Value | null, text: Text): bool {
  if (!list) return false;
  spend(list.count + 1);
  for (let i = 0; i < list.count; i++) if (list.at(i).equals(text)) return true;
  return false;
}

/** The form fields that a parameter makes: one for each item of a list, and none for null. */
export function fieldsOf(value: Value | null): Value[] {
  const fields: Value[] = [];
  if (!value || value.kind == Kind.Null) return fields;
  if (value.kind != Kind.List) return [value];
  spend(value.count);
  for (let i = 0; i < value.count; i++) if (value.at(i).kind != Kind.Null) fields.push(value.at(i));
  return fields;
}

export function jsonTextOf(value: Value): Text {
  return new JsonWriter().value(value).bytes.toText();
}

/** The fields as one text. */
export function joined(fields: Value[], separator: Text | null = null): Value {
  if (fields.length == 1 && !fields[0].isCollection) return fields[0];
  const all = new ByteBuilder();
  for (let i = 0; i < fields.length; i++) {
    if (i > 0 && separator) all.text(separator);
    else if (i > 0) all.byte(Byte.Comma);
    all.text(fields[i].isCollection ? jsonTextOf(fields[i]) : fields[i]);
  }
  spend(all.length);
  return Value.ofText(all.toText());
}
