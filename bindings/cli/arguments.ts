// Reads a command line by a command's declaration.
import { parseArgs } from "node:util";
import { didYouMean } from "./closest.js";
import type { Arguments, Command, Flag } from "./command.js";
import { listed } from "./terminal.js";
import { UsageError } from "./trouble.js";

export function takesValue(flag: Flag): boolean {
  return flag.value !== undefined || flag.choices !== undefined;
}

/** Returns nothing if help is asked for. */
export function readArguments(command: Command, args: string[]): Arguments | undefined {
  const declared = new Map(Object.entries(command.flags));
  const options = Object.fromEntries(
    Array.from(declared, ([name, flag]) => [name, { type: takesValue(flag) ? "string" : "boolean" } as const]),
  );
  // Not strict, so that each mistake can be worded here.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  if (tokens.some((token) => token.kind === "option" && ["--help", "-h"].includes(token.rawName))) return undefined;

  const given = new Map<string, string[]>(Array.from(declared.keys(), (name) => [name, []]));
  const operands: string[] = [];
  const trailing: string[] = [];
  let words = operands;
  for (const token of tokens) {
    if (token.kind === "positional") words.push(token.value);
    else if (token.kind === "option-terminator") words = command.trailing ? trailing : operands;
    else {
      const flag = declared.get(token.name);
      if (!flag) throw unknownFlag(args[token.index] ?? token.rawName, [...declared.keys(), "help"]);
      given.get(token.name)?.push(checkedValue(token.rawName, flag, token.value, token.inlineValue));
    }
  }
  checkOperands(command.operands ?? "", operands);
  // As after `-- $UNSET`. Going on without them would do something else than was asked, and might pass.
  if (words === trailing && !trailing[0])
    throw new UsageError(`${command.trailing?.replace("...", "")} is missing after --`);
  const flags = Array.from(declared, ([name, flag]) => [name, finalValue(name, flag, given.get(name) ?? [])]);
  return { flags: Object.fromEntries(flags), operands, trailing };
}

function unknownFlag(word: string, names: string[]): UsageError {
  const typed = word.replace(/=.*/s, "");
  const flags = names.map((name) => `--${name}`);
  return new UsageError(`There is no option "${typed}"${didYouMean(typed.replace(/^-*/, "--"), flags)}`);
}

function checkedValue(name: string, flag: Flag, value: string | undefined, inline: boolean | undefined): string {
  if (!takesValue(flag)) {
    if (value !== undefined) throw new UsageError(`${name} takes no value`);
    return "";
  }
  const wanted = flag.choices ? listed(flag.choices, "or") : flag.value;
  if (value === undefined || (!inline && value.startsWith("--"))) {
    throw new UsageError(`${name} needs a value: ${wanted}`);
  }
  if (flag.choices && !flag.choices.includes(value)) {
    throw new UsageError(`${name} takes ${wanted}, not "${value}"${didYouMean(value, flag.choices)}`);
  }
  return value;
}

function finalValue(name: string, flag: Flag, values: string[]): string[] | string | boolean | undefined {
  if (flag.required && values.length === 0) throw new UsageError(`--${name} ${flag.value ?? ""} is missing`);
  if (flag.repeats) return values;
  if (!takesValue(flag)) return values.length > 0;
  if (new Set(values).size > 1) throw new UsageError(`--${name} is given more than once, and takes one value`);
  return values[0] ?? flag.default;
}

function checkOperands(usage: string, operands: string[]): void {
  const names = usage.split(" ").filter(Boolean);
  const missing = names.filter((name) => !name.startsWith("["))[operands.length];
  if (missing) throw new UsageError(`${missing.replace("...", "")} is missing`);
  if (operands.length > names.length && !usage.includes("...")) {
    throw new UsageError(`"${operands[names.length]}" is one argument too many`);
  }
}
