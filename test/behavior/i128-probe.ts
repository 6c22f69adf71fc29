import { Byte } from "../../assembly/base/byte";
import { Text } from "../../assembly/base/text";
import { I128 } from "../../assembly/behavior/evaluate/i128";

/** The result's digits, or "none". The operator `?` compares. */
export function calculate(leftDigits: string, operator: i32, rightDigits: string): string {
  const left = I128.parse(Text.of(leftDigits));
  const right = I128.parse(Text.of(rightDigits));
  if (!left || !right) return "none";
  if (operator == Byte.Question) return left.compare(right).toString();
  let result = left.plus(right);
  if (operator == Byte.Hyphen) result = left.minus(right);
  if (operator == Byte.Asterisk) result = left.times(right);
  if (operator == Byte.Slash) result = left.dividedBy(right);
  return result ? result.toText().toString() : "none";
}
