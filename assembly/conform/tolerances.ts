// Which tolerance applies at a path.

import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { NESTING_MAX } from "../base/limits";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { quote } from "../base/wording";
import { mapOf, number, record, Shape, text, Unknown } from "../shape";
import { ConformCode } from "./codes";
import { isIndex, parsePath, pathOf, stepsOf, Trail } from "./path";

const ANY_NAME = Text.of("*");
const ANY_INDEX = Text.of("[*]");
const LOOKUP_EFFORT = 8;
const ALLOWANCE = number().atLeast(0);

const ALLOWANCES: Shape = record().optional("abs", ALLOWANCE).optional("rel", ALLOWANCE);
// Other members are allowed, but not in place of both of these: `absolute` would then silently allow nothing.
const TOLERANCE = record(Unknown.RefusedIfMisspelt)
  .optional("abs", ALLOWANCE)
  .optional("rel", ALLOWANCE)
  .rule((tolerance: Value, diagnostics: Diagnostics): void => {
    if (!tolerance.get("abs") && !tolerance.get("rel")) ALLOWANCES.check(tolerance, diagnostics);
  });

export const PATTERN = text().matching(isPattern, 'a path such as "pages[*].width"');
export const TOLERANCES: Shape = mapOf(TOLERANCE).keys(PATTERN);

function isPattern(pattern: Text): bool {
  const steps = parsePath(pattern, true);
  return steps != null && steps.length <= NESTING_MAX;
}

/** A node of the tree that the patterns' steps form. */
@unmanaged
class Pattern {
  next: TextMap<Pattern> = new TextMap<Pattern>();
  /** Of the pattern that ends here, if one does. */
  tolerance: Value | null = null;
  isUsed: bool = false;

  constructor(
    public stepCount: i32,
    public wildcardCount: i32,
  ) {}

  precedes(other: Pattern): bool {
    if (this.stepCount != other.stepCount) return this.stepCount > other.stepCount;
    if (this.wildcardCount != other.wildcardCount) return this.wildcardCount < other.wildcardCount;
    return this.tolerance!.position < other.tolerance!.position;
  }
}

export class Tolerances {
  private root: Pattern = new Pattern(0, 0);

  /** `given` has passed `TOLERANCES`. */
  constructor(private given: Value | null) {
    if (given) for (let i = 0; i < given.count; i++) this.patternOf(given.at(i)).tolerance = given.at(i);
  }

  private patternOf(tolerance: Value): Pattern {
    const steps = parsePath(tolerance.key!, true)!;
    let pattern = this.root;
    for (let i = 0; i < steps.length; i++) {
      const isWild = steps[i].equals(wildcardFor(steps[i]));
      pattern = pattern.next.setIfAbsent(steps[i], new Pattern(i + 1, pattern.wildcardCount + i32(isWild)));
    }
    return pattern;
  }

  get isEmpty(): bool {
    return !this.given || this.given!.count == 0;
  }

  /** Keeps none of what it allocates. */
  at(trail: Trail | null): Value | null {
    const path = pathOf(trail);
    spend(path.length);
    const taken = stepsOf(trail);
    let best = search(this.root, taken, null);
    // A member named "a.b" is also found by the pattern that is spelled so.
    const spelled = parsePath(path, true);
    if (spelled && spelled.length != taken.length) best = search(this.root, spelled, best);
    if (!best) return null;
    best.isUsed = true;
    return best.tolerance;
  }

  warnOfUnused(diagnostics: Diagnostics): void {
    const given = this.given;
    if (!given) return;
    for (let i = 0; i < given.count; i++) {
      const tolerance = given.at(i);
      if (this.patternOf(tolerance).isUsed || diagnostics.omit(Severity.Warn)) continue;
      const cause = `The tolerance for ${quote(tolerance.key!)} was never used`;
      diagnostics
        .warn(
          ConformCode.UNUSED_TOLERANCE,
          `${cause}. Tolerances apply to bare numbers and "value", not to bounds or sizes`,
        )
        .atKey(tolerance)
        .withText("pattern", tolerance.key!)
        .repair(Repair.unsafe("Remove the tolerance").remove(tolerance));
    }
  }
}

/** The pattern that takes precedence, among `rival` and those from `pattern` down that cover the steps. */
function search(pattern: Pattern | null, steps: Text[], rival: Pattern | null): Pattern | null {
  if (!pattern) return rival;
  let best = rival;
  if (pattern.tolerance && (!rival || pattern.precedes(rival))) best = pattern;
  if (pattern.stepCount == steps.length) return best;
  const step = steps[pattern.stepCount];
  const wildcard = wildcardFor(step);
  spend(step.length + LOOKUP_EFFORT);
  if (!step.equals(wildcard)) best = search(pattern.next.get(step), steps, best);
  return search(pattern.next.get(wildcard), steps, best);
}

function wildcardFor(step: Text): Text {
  return isIndex(step) ? ANY_INDEX : ANY_NAME;
}
