// Which disagreements count as one finding: those in which the same implementations part in the same way, over the
// same option, and whose smallest inputs are odd in the same way.
import { Byte, isDigit, isLetter, isUpper } from "../../base/byte";
import { Decimal } from "../../base/decimal";
import { isInvisible } from "../../base/invisible";
import { Text } from "../../base/text";
import { codePointAt, sequenceLength } from "../../base/utf8";
import { Kind, Value } from "../../base/value";
import { jsonOf } from "../ticket";
import { placeBelow, touchesFixed, valueAt } from "./place";
import { siteOf, Variant } from "./variant";

const INT32_DIGITS = 10;

/** Bits. */
enum Oddity {
  Empty = 1,
  Upper = 2,
  Sign = 4,
  Blank = 8,
  Foreign = 16,
  Huge = 32,
  Fraction = 64,
  Negative = 128,
  Spelling = 256,
}

/** `best` is the variant's smallest disagreement. */
export function kindOf(variant: Variant, best: Value): Text {
  const options = best.field("options");
  const place = variant.isOriginal ? onlyPlaceOf(options, variant.ticket.field("fixed")) : variant.place;
  const kind = siteOf(variant.method, place);
  kind.push(best.field("parties").share());
  if (!variant.isRetypedIn(options)) {
    kind.push(best.field("contrast").share());
    kind.push(best.field("relation").share());
    kind.push(Value.ofInteger(oddityOf(valueAt(options, place)!)));
  }
  return jsonOf(kind);
}

/** A case that fails as it is has no varied place, unless only one member could be to blame. */
function onlyPlaceOf(options: Value, fixed: Value): Value {
  const root = Value.create(Kind.List);
  let only = root;
  for (let i = 0; i < options.count; i++) {
    const place = placeBelow(root, options, i);
    if (touchesFixed(place, fixed)) continue;
    if (only != root) return root;
    only = place;
  }
  return only;
}

function oddityOf(value: Value): i32 {
  if (value.kind == Kind.String) return oddityOfText(value);
  if (value.kind == Kind.Number) return oddityOfNumber(value);
  let oddity: i32 = value.isCollection && value.count == 0 ? Oddity.Empty : 0;
  for (let i = 0; i < value.count; i++) oddity |= oddityOf(value.at(i));
  return oddity;
}

/** Only the oddest sort of character counts, since the rest is mostly what the input's syntax needs. */
function oddityOfText(text: Text): i32 {
  let oddest: i32 = text.length == 0 ? Oddity.Empty : 0;
  for (let i = 0; i < text.length; i += sequenceLength(text.byte(i))) {
    const code = codePointAt(text.address + i);
    let oddity: i32 = isUpper(code) ? Oddity.Upper : 0;
    if (code == Byte.Space || isInvisible(code)) oddity = Oddity.Blank;
    else if (code > Byte.Tilde) oddity = Oddity.Foreign;
    else if (!isLetter(code) && !isDigit(code)) oddity = Oddity.Sign;
    oddest = max(oddest, oddity);
  }
  return oddest;
}

function oddityOfNumber(digits: Text): i32 {
  const number = Decimal.of(digits);
  if (number.point >= INT32_DIGITS) return Oddity.Huge;
  if (!number.isInteger) return Oddity.Fraction;
  if (number.isNegative) return Oddity.Negative;
  if (!digits.is(number.toString())) return Oddity.Spelling;
  return number.isZero ? Oddity.Empty : 0;
}
