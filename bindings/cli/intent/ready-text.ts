// The gates of each intent, as text for people.
import type { Gate, GateEntry, GateState, ReadyResult } from "../binding.js";
import { findingsText, placeOf } from "../diagnostics.js";
import type { FileReport } from "../lint/outcome.js";
import { counted, printable, type Style, style } from "../terminal.js";

export type Readiness = FileReport & ReadyResult;

const ENTRIES_SHOWN_MAX = 10;
const QUOTED_CHARACTERS_MAX = 100;
const STATES: Record<GateState, [mark: string, colour: keyof Style, word: string]> = {
  pass: ["✓", "green", ""],
  unconfirmed: ["?", "yellow", "unconfirmed"],
  absent: ["·", "red", "absent"],
  not_applicable: ["–", "dim", "waived"],
};

/** One line for an intent that passes all gates; otherwise each gate, with what it read and how to pass it. */
export function readinessText({ file, ready, gates, openChoices, diagnostics, sources }: Readiness): string {
  const passed = gates.filter(({ state }) => state === "pass").length;
  const verdict = ready ? style.green("ready") : style.red("not ready");
  const why = gates.length > 0 ? `${passed} of ${gates.length} gates pass` : "it cannot be read";
  const head = `${style.bold(`${printable(file)}:`)} ${verdict} (${why})`;
  const others = findingsText({ diagnostics: diagnostics.filter(({ code }) => code !== "not-ready") }, sources);
  if (ready && passed === gates.length) return `${head}\n${others}`;
  const choices = openChoices.map(
    ({ id, question, line, column }) =>
      `  ${style.yellow("?")} Open choice at ${printable(placeOf(file, line, column))}: ${quoted(question || (id ?? ""))}`,
  );
  return `${[head, ...gates.flatMap((gate) => gateLines(gate, file)), ...choices].join("\n")}\n\n${others}`;
}

function gateLines({ label, state, read, advice, waiver }: Gate, file: string): string[] {
  const [mark, colour, word] = STATES[state];
  const head = `  ${style[colour](mark)} ${label}${word && `: ${word}`}${waiver ? ` (${quoted(waiver)})` : ""}`;
  if (!advice) return [head];
  const lacking = read.filter(({ concrete }) => !concrete);
  const shown = read.length > ENTRIES_SHOWN_MAX ? lacking.slice(0, ENTRIES_SHOWN_MAX) : read;
  const rest = shown.length < read.length ? [style.dim(`… and ${read.length - shown.length} more`)] : [];
  const details = [...shown.flatMap((entry) => entryLines(entry, file)), ...rest, `${style.cyan("advice:")} ${advice}`];
  return [head, ...details.map((line) => `      ${line}`)];
}

function entryLines({ text, why, line, column }: GateEntry, file: string): string[] {
  const place = style.dim(`${printable(placeOf(file, line, column))}:`);
  return [`${place} ${quoted(text)}`, `  ${why ? printable(why) : "This one is concrete"}`];
}

function quoted(text: string): string {
  const characters = [...text.replace(/\s+/g, " ").slice(0, 2 * QUOTED_CHARACTERS_MAX + 1)];
  const ellipsis = characters.length > QUOTED_CHARACTERS_MAX ? "…" : "";
  return printable(`"${characters.slice(0, QUOTED_CHARACTERS_MAX).join("")}${ellipsis}"`);
}

export function readyLine(files: readonly Readiness[], isOk: boolean): string {
  const count = files.filter(({ ready }) => ready).length;
  const mark = isOk ? style.green("✓") : style.red("✗");
  const caveat = count < files.length ? style.dim(" (the gates judge English wording only)") : "";
  return `${mark} ${count} of ${counted(files.length, "intent")} ready${caveat}`;
}
