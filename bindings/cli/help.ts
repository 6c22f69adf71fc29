import { takesValue } from "./arguments.js";
import type { Command, Flag } from "./command.js";
import { listed, style } from "./terminal.js";

const COLUMNS = 80;

export function overview(summaries: [name: string, summary: string][]): string {
  return sections(
    "Checks pipelines, intents and behavioural rules, with the same answer on every host.",
    `${style.bold("Usage:")} samewise COMMAND [OPTIONS]`,
    table("Commands:", summaries),
    table("Options:", [
      ["-h, --help", "Show this help, or after a command, its own"],
      ["--version", "Show the version"],
    ]),
    wrap("Exits 0 when clean, 1 on findings, and 2 on bad usage, an unreadable file or nothing to check."),
  );
}

export function usageLine(name: string, { flags, operands, trailing }: Command): string {
  const required = Object.entries(flags).filter(([, flag]) => flag.required);
  const optional = Object.keys(flags).length > required.length && "[OPTIONS]";
  const words = [...required.map(([flagName, flag]) => synopsis(flagName, flag)), optional, operands];
  return ["samewise", name, ...words, trailing && `[-- ${trailing}]`].filter(Boolean).join(" ");
}

export function commandHelp(name: string, summary: string, command: Command): string {
  const flags = Object.entries(command.flags).map(
    ([flagName, flag]): Row => [synopsis(flagName, flag), describe(flag)],
  );
  return sections(
    wrap(`${summary}.`),
    `${style.bold("Usage:")} ${usageLine(name, command)}`,
    ...(command.details ?? []).map((paragraph) => wrap(paragraph)),
    table("Options:", [...flags, ["-h, --help", "Show this help"]]),
    command.examples && [style.bold("Examples:"), ...command.examples].join("\n  "),
  );
}

function synopsis(name: string, flag: Flag): string {
  return takesValue(flag) ? `--${name} ${flag.value ?? name.toUpperCase()}` : `--${name}`;
}

function describe(flag: Flag): string {
  const choices = flag.choices ? `: ${listed(flag.choices, "or")}` : "";
  const note = flag.repeats ? " (repeatable)" : flag.default === undefined ? "" : ` (default: ${flag.default})`;
  return flag.help + choices + note;
}

type Row = [term: string, meaning: string];

function table(title: string, rows: Row[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  const lines = rows.map(([term, meaning]) => `  ${style.cyan(term.padEnd(width))}  ${wrap(meaning, width + 4)}`);
  return [style.bold(title), ...lines].join("\n");
}

function wrap(text: string, indent = 0): string {
  const line = new RegExp(`\\S.{0,${COLUMNS - indent - 1}}(?= |$)|\\S+`, "g");
  return (text.match(line) ?? []).join(`\n${" ".repeat(indent)}`);
}

function sections(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
