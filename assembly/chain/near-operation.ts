// The operation that an unknown name was meant to be.
import { Byte } from "../base/byte";
import { spend } from "../base/effort";
import { hasSuggestionEffort, Suggester } from "../base/suggestion";
import { Text } from "../base/text";
import { Operation } from "./model";

/** A name's last segment tells most about it: the folders before it are shared, and make any two paths look close. */
export function closestOperation(written: Text, operations: Operation[]): Text | null {
  const name = written.trim();
  while (name.endsWith("/")) name.length--;
  const segment = name.afterLast(Byte.Slash);
  const whole = new Suggester(name);
  const lastTwo = new Suggester(lastTwoSegments(name));
  const last = new Suggester(segment);
  let namesake: Text | null = null;
  let namesakeCount = 0;
  let relative: Text | null = null;
  let relativeCount = 0;
  for (let i = 0; i < operations.length && hasSuggestionEffort(); i++) {
    const known = operations[i].name;
    spend(known.length);
    const knownSegment = known.afterLast(Byte.Slash);
    whole.offer(known);
    lastTwo.offer(known, lastTwoSegments(known));
    last.offer(known, knownSegment);
    if (knownSegment.equals(segment)) {
      // Of many, such as the converters that end in /pdf, one that takes anything is never wrong.
      if (namesakeCount++ == 0 || operations[i].acceptsAny) namesake = known;
    } else if (addsWords(knownSegment, segment) || addsWords(segment, knownSegment)) {
      relative = known;
      relativeCount++;
    }
  }
  if (whole.best && differsByOneByte(whole.best!, name)) return whole.best;
  if (namesakeCount == 1) return namesake;
  if (lastTwo.best) return whole.best && namesakeCount == 0 ? whole.best : lastTwo.best;
  if (namesake) return namesake;
  if (last.best) return last.best;
  return relativeCount == 1 ? relative : whole.best;
}

function differsByOneByte(left: Text, right: Text): bool {
  const shorter = min(left.length, right.length);
  const head = left.sharedLength(right);
  const tail = max(left.length, right.length) - head - 1;
  return tail >= 0 && tail <= shorter - head && left.slice(left.length - tail).equals(right.slice(right.length - tail));
}

function lastTwoSegments(path: Text): Text {
  const before = path.slice(0, max(path.length - path.afterLast(Byte.Slash).length - 1, 0));
  return path.slice(before.length - before.afterLast(Byte.Slash).length);
}

/** As `compress-pdf` does to `compress`. */
function addsWords(longer: Text, shorter: Text): bool {
  const cut = shorter.length;
  return cut > 0 && longer.length > cut && longer.byte(cut) == Byte.Hyphen && longer.slice(0, cut).equals(shorter);
}
