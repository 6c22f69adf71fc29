// The values of flags that take a number.
import { UsageError } from "./trouble.js";

export function secondsOf(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) throw new UsageError(`--${flag} takes a number of seconds, not "${text}"`);
  return Number(text);
}

export function wholeNumberOf(flag: string, text: string, least: number, most = Number.POSITIVE_INFINITY): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = Number.isFinite(most) ? `from ${least} to ${most}` : `of at least ${least}`;
  throw new UsageError(`--${flag} takes a whole number ${range}, not "${text}"`);
}
