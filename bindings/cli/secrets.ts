// Hides the values that the core marks as secret, in whatever the command prints of a pipeline.
import type { Diagnostic, ResolvedStep, Span } from "./binding.js";

/** The same for every secret, so that not even its length shows. */
const MASK = "***";
const SURROGATE = /[\ud800-\udfff]/;

/** The code points from `start` to before `end`, counted from 0 in their line. */
export type Stretch = [start: number, end: number];

/** What is secret in each line, in order and without overlaps. */
export function stretchesByLine(secrets: readonly Span[]): Map<number, Stretch[]> {
  const lines = new Map<number, Stretch[]>();
  const inOrder = [...secrets].sort((a, b) => a.line - b.line || a.column - b.column);
  for (const span of inOrder) {
    for (let line = span.line; line <= span.endLine; line++) {
      const start = line === span.line ? span.column - 1 : 0;
      const end = line === span.endLine ? span.endColumn - 1 : Number.POSITIVE_INFINITY;
      const stretches = lines.get(line) ?? [];
      const last = stretches.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else stretches.push([start, end]);
      lines.set(line, stretches);
    }
  }
  return lines;
}

/** Indexed by code point. Most text is so as it stands, and a minified file's one line may be very long. */
type CodePoints = string | string[];

const codePointsOf = (text: string): CodePoints => (SURROGATE.test(text) ? [...text] : text);
const joined = (codePoints: CodePoints): string => (typeof codePoints === "string" ? codePoints : codePoints.join(""));

/** A line with a mask in the place of each secret. */
export class MaskedLine {
  private readonly codePoints: CodePoints;
  /** For each secret, where it was and where its mask is. */
  private readonly moves: [was: Stretch, is: Stretch][] = [];

  constructor(text: string, stretches: readonly Stretch[]) {
    const original = codePointsOf(text);
    const pieces: string[] = [];
    let [copied, length] = [0, 0];
    for (const [start, end] of stretches) {
      const mask = maskOf(joined(original.slice(start, end)));
      const from = length + start - copied;
      length = from + mask.length;
      pieces.push(joined(original.slice(copied, start)), mask);
      this.moves.push([
        [start, end],
        [from, length],
      ]);
      copied = end;
    }
    this.codePoints = stretches.length > 0 ? codePointsOf(pieces.join("") + joined(original.slice(copied))) : original;
  }

  get length(): number {
    return this.codePoints.length;
  }

  slice(from = 0, to = this.length): string {
    return joined(this.codePoints.slice(from, to));
  }

  /** Where an offset of the original line lies now. One inside a secret goes to that `side` of its mask. */
  offsetOf(offset: number, side: "start" | "end"): number {
    let moved = offset;
    for (const [[start, end], [from, to]] of this.moves) {
      if (offset <= start) break;
      moved = offset >= end ? to + offset - end : side === "start" ? from : to;
    }
    return moved;
  }
}

/** Indentation and quotes stay, so that a diff still shows a repair that only quotes a secret. */
function maskOf(secret: string): string {
  const value = secret.trimStart();
  const quote = value.length > 1 && /^["']/.test(value) && value.at(-1) === value[0] ? value.charAt(0) : "";
  return value && secret.slice(0, secret.length - value.length) + quote + MASK + quote;
}

/** A whole text with its secrets hidden. It keeps its lines and their ends. */
export function maskedText(text: string, secrets: readonly Span[] = []): string {
  const parts = text.split(/(\r\n|\r|\n)/);
  for (const [line, stretches] of stretchesByLine(secrets)) {
    const index = 2 * (line - 1);
    parts[index] = new MaskedLine(parts[index] ?? "", stretches).slice();
  }
  return parts.join("");
}

export function maskedStep(step: ResolvedStep): ResolvedStep {
  const { secretParameters: secret } = step;
  if (!secret) return step;
  const entries = Object.entries(step.parameters).map(([name, value]) => [name, secret.includes(name) ? MASK : value]);
  return { ...step, parameters: Object.fromEntries(entries) };
}

export function withoutSecretEdits(diagnostic: Diagnostic): Diagnostic {
  const { repair } = diagnostic;
  return repair?.holdsSecret ? { ...diagnostic, repair: { ...repair, edits: [] } } : diagnostic;
}
