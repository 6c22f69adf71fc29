// The labels that IntentSpec's writers use: the kinds of verification, and the two sides of the scope.
import { Byte, isLower } from "../base/byte";
import { Text } from "../base/text";
import { codePointAt, sequenceLength } from "../base/utf8";
import { Dialect } from "../markdown/reader";
import { peek } from "../markdown/scan";
import { isLabel, isLeadIn, splitBold, withoutColon } from "./label";
import { indexOfName, isDash, plainName } from "./name";
import { LABEL_BYTES_MAX, Side, sideOfName } from "./scope";

// biome-ignore format: a table
const VERIFICATION_LABELS = [
  "Fastest check", "Automated test", "Manual check", "Shipped signal", "Regression guard",
  "E2E Tests", "Unit Tests", "Manual Checks",
];
const BOLD_MARKS = 2;

function isVerificationLabel(text: Text): bool {
  return text.length <= LABEL_BYTES_MAX && indexOfName(VERIFICATION_LABELS, plainName(text)) >= 0;
}

export enum Label {
  Unknown,
  OutOfScope,
  /** "In scope", or a kind of verification. */
  Other,
}

export function labelNamed(text: Text): Label {
  if (text.length > LABEL_BYTES_MAX) return Label.Unknown;
  const name = plainName(text);
  const side = sideOfName(name);
  if (side == Side.Out) return Label.OutOfScope;
  return side == Side.In || indexOfName(VERIFICATION_LABELS, name) >= 0 ? Label.Other : Label.Unknown;
}

export function isKnownLabel(text: Text): bool {
  return labelNamed(text) != Label.Unknown;
}

/** Whether an unindented line ends the item above it. Bold words in lower case more likely end its sentence. */
function endsItem(line: Text): bool {
  return isLabel(line) && (!isLower(line.byte(BOLD_MARKS)) || isLeadIn(line) || isKnownLabel(line));
}

export const DIALECT = new Dialect(endsItem);

/** A verification item without a known bold label that stands alone, or before a colon or a dash. */
export function withoutKnownLabel(item: Text): Text {
  const bold = splitBold(item);
  if (!bold || !isVerificationLabel(bold.head)) return item;
  const label = withoutColon(bold);
  if (label) return label.rest;
  const rest = bold.rest;
  if (rest.length == 0) return rest;
  const first = rest.byte(0);
  const isHyphen = first == Byte.Hyphen && peek(rest.address + 1, rest.limit) == Byte.Space;
  return isHyphen || isDash(codePointAt(rest.address)) ? rest.slice(sequenceLength(first)).trim() : item;
}
