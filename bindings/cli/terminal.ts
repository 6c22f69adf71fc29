// Colour, and making users' text safe to print.
import { fstatSync, statSync } from "node:fs";

type Paint = (text: string) => string;
export type Style = Record<"bold" | "dim" | "red" | "green" | "yellow" | "blue" | "cyan", Paint>;

// Controls, line and paragraph separators, and the marks that reorder text.
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const UNPRINTABLE = /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
// GitHub Actions obeys "::" at the start of a line, also after spaces, and "##[" anywhere.
const COMMAND_START = /^\s*:(:|$)/;
const OLD_COMMAND_START = /(?<=#)#(?=\[)/g;
const ASCII = /^[ -~]*$/;
const SHORT_ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Text on one line, with whatever a terminal or a CI runner would obey written as an escape. Use it on all users' text. */
export function printable(text: string): string {
  const escaped = printableWithin(text);
  return COMMAND_START.test(escaped) ? escaped.replace(":", unicodeEscape) : escaped;
}

/** As `printable`, for text that never starts a line. */
export function printableWithin(text: string): string {
  return escapeUnprintable(text.replace(/[\n\r\t]/g, (found) => SHORT_ESCAPES[found] ?? found));
}

/** For JSON or quoted YAML that is already on one line: the same value, safe for a terminal. */
export function escapeUnprintable(quoted: string): string {
  return quoted.replace(UNPRINTABLE, unicodeEscape).replace(OLD_COMMAND_START, unicodeEscape);
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** How many cells of a terminal printable text takes. */
export function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  return (require("./string-width.cjs") as typeof import("./string-width.js")).stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Whether standard output (1) or standard error (2) is a terminal. */
export function isTerminal(descriptor: 1 | 2): boolean {
  if (process.platform === "win32") return (descriptor === 1 ? process.stdout : process.stderr).isTTY === true;
  // Asking a stream would load Node's networking, which a short run would feel.
  const status = fstatSync(descriptor);
  return status.isCharacterDevice() && status.rdev !== statSync("/dev/null", { throwIfNoEntry: false })?.rdev;
}

function createStyle(coloured: boolean): Style {
  const paint =
    (on: number, off = 39): Paint =>
    (text) =>
      coloured && text ? `\x1b[${on}m${text}\x1b[${off}m` : text;
  const [bold, dim] = [paint(1, 22), paint(2, 22)];
  return { bold, dim, red: paint(31), green: paint(32), yellow: paint(33), blue: paint(34), cyan: paint(36) };
}

function styleOf(descriptor: 1 | 2): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return createStyle(false);
  if (FORCE_COLOR) return createStyle(FORCE_COLOR !== "0" && FORCE_COLOR !== "false");
  return createStyle(TERM !== "dumb" && isTerminal(descriptor));
}

/** Colours for standard output. They do nothing unless it is a terminal. */
export const style: Style = styleOf(1);

/** Colours for standard error. */
export const errorStyle = (): Style => styleOf(2);

/** `1 file`, `2 files`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `a, b or c`. */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}
