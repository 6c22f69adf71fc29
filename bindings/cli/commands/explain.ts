import { didYouMean } from "../closest.js";
import { CODES, type CodeManual, type ExampleFile } from "../codes.js";
import { defineCommand, Exit } from "../command.js";
import { print } from "../output.js";
import { printable, style } from "../terminal.js";
import { UsageError } from "../trouble.js";

const COLUMNS = 100;

export const command = defineCommand({
  operands: "[CODE]",
  details: ["CODE is a finding's code, or CODE/REASON. Without it, every code is listed."],
  flags: {},
  examples: ["samewise explain unknown-parameter", "samewise explain"],
  run({ operands: [name] }) {
    print(name === undefined ? overview() : page(...find(name)));
    return Exit.Clean;
  },
});

function find(name: string): [CodeManual, reason: string | undefined] {
  const [code = "", reason] = name.toLowerCase().split(/\/(.*)/s);
  const manual = CODES.get(code);
  if (!manual) throw new UsageError(`There is no code "${printable(code)}"${didYouMean(code, [...CODES.keys()])}`);
  const reasons = Object.keys(manual.reasons);
  if (reason === undefined || reasons.includes(reason)) return [manual, reason];
  throw new UsageError(`The code "${code}" has no reason "${printable(reason)}"${didYouMean(reason, reasons)}`);
}

function overview(): string {
  const manuals = [...CODES.values()];
  const areas = [...new Set(manuals.map(({ area }) => area))];
  const summaries = (area: string) =>
    manuals.filter((each) => each.area === area).map((each): Row => [each.code, each.summary]);
  return areas.flatMap((area) => section(area, summaries(area))).join("\n\n");
}

function page(manual: CodeManual, reason: string | undefined): string {
  const { code, severities, meaning, reasons, members, params, encoding, wrong, right } = manual;
  const shownReasons = Object.entries(reasons).filter(([name]) => reason === undefined || name === reason);
  return [
    `${style.bold(code)} (${severities.join(" or ")})`,
    wrapped(meaning, 0),
    ...section("Reasons", shownReasons),
    ...section("Members", Object.entries(members)),
    ...(Object.keys(params).length > 0 ? [`The examples are checked with ${JSON.stringify(params)}`] : []),
    ...wrong.map((file) => example(style.red("Wrong"), file, encoding)),
    ...right.map((file) => example(style.green("Right"), file)),
  ].join("\n\n");
}

type Row = [name: string, meaning: string];

function section(heading: string, rows: Row[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  const lines = rows.map(([name, meaning]) => `  ${style.cyan(name.padEnd(width))}  ${wrapped(meaning, width + 4)}`);
  return rows.length > 0 ? [[style.bold(heading), ...lines].join("\n")] : [];
}

function example(label: string, { name, text }: ExampleFile, encoding?: string): string {
  return `${label}, in ${name}${encoding ? ` saved as ${encoding}` : ""}:\n${text.trimEnd().replace(/^(?=.)/gm, "  ")}`;
}

/** Text that starts in column `indent`, broken at spaces. */
function wrapped(text: string, indent: number): string {
  const line = new RegExp(`\\S.{0,${COLUMNS - indent - 1}}(?= |$)|\\S+`, "g");
  return (text.match(line) ?? []).join(`\n${" ".repeat(indent)}`);
}
