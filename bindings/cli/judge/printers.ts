// Each call is printed as it is judged, so that nothing piles up.
import { type CheckStatus, encodeJson, type JudgeResult, type RuleStatus } from "../binding.js";
import { type Findings, findingsText, type Sources } from "../diagnostics.js";
import { print, write } from "../output.js";
import { clearProgress } from "../progress.js";
import { counted, escapeUnprintable, padEnd, printable, style, widthOf } from "../terminal.js";
import type { Place } from "./recording.js";
import type { Counts, Tally } from "./tally.js";

export interface Printer {
  judged(place: Place, result: JudgeResult): void;
  malformed(place: Place, findings: Findings, sources: Sources): void;
  finish(tally: Tally, ok: boolean): void;
}

const PAINTS: Record<RuleStatus | CheckStatus, (text: string) => string> = {
  pass: style.green,
  fail: style.red,
  error: style.red,
  warn: style.yellow,
  unexercised: style.yellow,
};

export const textPrinter: Printer = {
  judged(place, { verdict, message: why, rules, checks, omitted }) {
    const broken = checks.filter(({ status }) => status !== "pass");
    if (verdict === "pass" && broken.length === 0) return;
    const ids = rules.filter(({ status }) => status === verdict).map(({ id }) => id);
    const about = printable(why ?? ids.join(", "));
    const heading = `${style.bold(`${placeText(place)}:`)} ${style.bold(PAINTS[verdict](verdict))}`;
    clearProgress();
    const lines = [about ? `${heading}: ${about}` : heading];
    for (const { id, status, message } of broken) {
      lines.push(`  ${PAINTS[status](status.padEnd(5))} ${printable(message)}`, `        ${style.dim(printable(id))}`);
    }
    if (omitted) lines.push(style.dim(`  … and ${counted(omitted, "more check")}, not listed`));
    print(`${lines.join("\n")}\n`);
  },

  malformed(place, { diagnostics, omitted }, sources) {
    const file = place.item ? `${place.file} (item ${place.item})` : place.file;
    clearProgress();
    write(findingsText({ diagnostics: diagnostics.map((each) => ({ ...each, file })), omitted }, sources));
  },

  finish(tally, ok) {
    if (tally.judged === 0) return;
    if (tally.rules.size > 0) print(`${rulesTable(tally.rules)}\n`);
    const part = (count: number, word: string, paint: (text: string) => string): string[] =>
      count > 0 ? [paint(`${count} ${word}`)] : [];
    const parts = [
      ...Object.entries(tally.verdicts).flatMap(([word, count]) => part(count, word, PAINTS[word as RuleStatus])),
      ...part(tally.warned, "with a warning", style.yellow),
    ];
    const malformed = tally.malformed > 0 ? `; ${style.red(`${tally.malformed} more could not be read`)}` : "";
    const mark = ok ? style.green("✓") : style.red("✗");
    print(`${mark} Judged ${counted(tally.judged, "call")}: ${parts.join(", ")}${malformed}`);
  },
};

function placeText({ file, line, item }: Place): string {
  return printable(file) + (line ? `:${line}` : item ? ` (item ${item})` : "");
}

function rulesTable(rules: ReadonlyMap<string, Counts>): string {
  const titles = ["Exercised", "Pass", "Fail", "Error"];
  const paints = [(text: string): string => text, style.green, style.red, style.red];
  const rows = Array.from(rules, ([id, { pass, fail, error }]) => ({
    id: printable(id),
    counts: [pass + fail + error, pass, fail, error],
  }));
  const idWidth = rows.reduce((widest, { id }) => Math.max(widest, widthOf(id)), "Rule".length);
  const widths = titles.map((title, column) =>
    rows.reduce((widest, { counts }) => Math.max(widest, String(counts[column]).length), title.length),
  );
  const cell = (text: string | number, column: number): string => String(text).padStart(widths[column] ?? 0);
  const lines = rows.map(({ id, counts }) => {
    const painted = counts.map((count, column) => ((count > 0 && paints[column]) || style.dim)(cell(count, column)));
    return [padEnd(id, idWidth), ...(counts[0] === 0 ? [style.yellow(cell("never", 0))] : painted)].join("  ");
  });
  return [style.bold([padEnd("Rule", idWidth), ...titles.map(cell)].join("  ")), ...lines].join("\n");
}

/** One JSON document, with each call on a line of its own. */
export function jsonPrinter(): Printer {
  const opening = '{"calls":[\n';
  let isOpen = false;
  const text = (value: object): string => escapeUnprintable(encodeJson(value));
  const entry = (call: object): void => {
    clearProgress();
    write((isOpen ? ",\n" : opening) + text(call));
    isOpen = true;
  };
  return {
    judged: (place, result) => entry({ ...place, ...result }),
    malformed: (place, findings) => entry({ ...place, verdict: "malformed", ...findings }),
    finish({ rules, verdicts, warned, malformed }, ok) {
      const counts = Array.from(rules, ([id, { pass, fail, error }]) => ({ id, pass, fail, error }));
      const members = { rules: counts, summary: { ...verdicts, warned, malformed }, ok };
      print(`${isOpen ? "\n" : opening}],\n${text(members).slice(1)}`);
    },
  };
}
