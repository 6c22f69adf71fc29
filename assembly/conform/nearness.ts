// Whether two numbers are near each other. They are subtracted digit by digit, since the difference of two doubles is
// noise when the numbers are large and close.
import { Byte } from "../base/byte";
import { Decimal } from "../base/decimal";
import { Text } from "../base/text";
import { Value } from "../base/value";

const SIGNIFICANT: i64 = 100_000_000_000_000_000; // More digits than a double holds.
const SLACK = 1 + 1e-9; // So that rounding never fails a number that lies on the bound.
const EPSILON = 1e-9;

/** For numbers that differ. `tolerance` has `abs` and `rel`; without one, the difference must be under 1e-9. */
export function isNear(actual: Decimal, expected: Decimal, tolerance: Value | null): bool {
  const top = actual.isZero ? expected.point : expected.isZero ? actual.point : max(actual.point, expected.point);
  const difference = subtract(actual, expected, top);
  if (!tolerance) return magnitude(difference, 0) < EPSILON;
  // In units of the larger number's size, where nothing overflows.
  const mean = (magnitude(actual, top) + magnitude(expected, top)) / 2;
  const allowed = max(part(tolerance, "abs", top), part(tolerance, "rel", 0) * mean);
  return allowed > 0 && magnitude(difference, top) <= allowed * SLACK;
}

/** To about 17 digits. `top` is the larger of the two points. */
export function subtract(left: Decimal, right: Decimal, top: i64): Decimal {
  const bottom = min(lowestPlace(left, top), lowestPlace(right, top));
  let difference: i64 = 0;
  let place = top;
  for (; place > bottom && abs(difference) < SIGNIFICANT; place--) {
    difference = difference * 10 + digitAt(left, place) - digitAt(right, place);
  }
  const result = Decimal.of(Text.of(difference.toString()));
  result.point += place;
  return result;
}

function lowestPlace(number: Decimal, top: i64): i64 {
  return number.isZero ? top : number.point - number.digits.length;
}

/** With the number's sign. The place of the units is 1. */
function digitAt(number: Decimal, place: i64): i32 {
  const offset = number.point - place;
  if (offset < 0 || offset >= number.digits.length) return 0;
  return (number.digits.byte(i32(offset)) - Byte.Zero) * number.sign;
}

/** The size of a number, divided by ten to the `shift`. */
function magnitude(number: Decimal, shift: i64): f64 {
  const shifted = new Decimal();
  shifted.digits = number.digits;
  shifted.point = number.point - shift;
  return shifted.toDouble();
}

function part(tolerance: Value, name: string, shift: i64): f64 {
  const given = tolerance.get(name);
  return given ? magnitude(Decimal.of(given), shift) : 0;
}
