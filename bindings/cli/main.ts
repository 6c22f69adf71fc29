import { stripVTControlCharacters } from "node:util";
import { readArguments } from "./arguments.js";
import { didYouMean } from "./closest.js";
import { type Command, Exit } from "./command.js";
import { commandHelp, overview, usageLine } from "./help.js";
import { print } from "./output.js";
import { printTrouble, UsageError } from "./trouble.js";

declare const BUILT_VERSION: string;

type Entry = [summary: string, load: () => Promise<{ command: Command }>];

/** In the order of the help. A command's file runs only when it is asked for. */
const COMMANDS = new Map<string, Entry>([
  // Checking files.
  ["lint", ["Check and mend pipelines, intents and behaviour profiles", () => import("./commands/lint.js")]],
  ["init", ["Write a starting intent, pipeline, profile or configuration", () => import("./commands/init.js")]],
  ["explain", ["Say what a finding's code means, with an example", () => import("./commands/explain.js")]],
  ["schema", ["Print a JSON Schema, for completion in an editor", () => import("./commands/schema.js")]],

  // Reading intents.
  ["normalize", ["Print what an intent file says, as JSON or YAML", () => import("./commands/normalize.js")]],
  ["ready", ["Say whether intents are concrete enough to build from", () => import("./commands/ready.js")]],
  ["diff", ["Show what changed in the meaning of intents", () => import("./commands/diff.js")]],

  // Testing contracts.
  ["drive", ["Test a contract against a profile, through an adapter", () => import("./commands/drive.js")]],
  ["judge", ["Judge recorded calls by a profile's rules", () => import("./commands/judge.js")]],

  // Planning pipelines.
  ["next", ["List the operations that can follow a pipeline", () => import("./commands/next.js")]],
  ["plan", ["Find the best routes from one format to another", () => import("./commands/plan.js")]],
  ["catalog", ["Print a catalog, or make one from an OpenAPI description", () => import("./commands/catalog.js")]],

  // Testing implementations.
  ["conform", ["Run conformance suites against an adapter, or the core", () => import("./commands/conform.js")]],
  ["report", ["Print saved reports, or what changed between two", () => import("./commands/report.js")]],
  ["compare", ["Compare a file with an expectation", () => import("./commands/compare.js")]],

  // Serving.
  ["adapter", ["Answer requests on standard input, one JSON object a line", () => import("./commands/adapter.js")]],
  ["lsp", ["Give an editor findings and repairs, as a language server", () => import("./commands/lsp.js")]],
  ["playground", ["Try pipelines and intents in the browser", () => import("./commands/playground.js")]],
]);

let usageHint = 'Run "samewise --help" for the commands.';

async function main([first, ...args]: string[]): Promise<Exit> {
  if (first === "help" && args[0] && !args[0].startsWith("-")) return runCommand(args[0], ["--help"]);
  if (first === undefined || ["help", "--help", "-h"].includes(first)) {
    const help = overview(Array.from(COMMANDS, ([name, [summary]]) => [name, summary]));
    if (first === undefined) console.error("%s", stripVTControlCharacters(help));
    else print(help);
    return first === undefined ? Exit.Trouble : Exit.Clean;
  }
  if (["--version", "-v", "-V"].includes(first)) {
    print(BUILT_VERSION);
    return Exit.Clean;
  }
  return runCommand(first, args);
}

async function runCommand(name: string, args: string[]): Promise<Exit> {
  const entry = COMMANDS.get(name);
  if (!entry) throw unknownCommand(name);
  const [summary, load] = entry;
  const { command } = await load();
  usageHint = `Usage: ${usageLine(name, command)}\nRun "samewise ${name} --help" for more.`;
  const given = readArguments(command, args);
  if (given) return command.run(given);
  print(commandHelp(name, summary, command));
  return Exit.Clean;
}

function unknownCommand(name: string): UsageError {
  const suggestion = didYouMean(name, [...COMMANDS.keys(), "--help", "--version"]);
  if (name.startsWith("-") && !suggestion) return new UsageError(`Name a command before "${name}"`);
  const meant = suggestion || (/[./]/.test(name) ? `. Did you mean "lint ${name}"?` : "");
  return new UsageError(`There is no command "${name}"${meant}`);
}

function fail(error: unknown): Exit {
  printTrouble(error);
  if (error instanceof UsageError) console.error(usageHint);
  return Exit.Trouble;
}

// With the usual 8 KiB, a walk would allocate a new pool for every other file.
Buffer.poolSize = 1 << 18;
process.on("uncaughtException", (error) => process.exit(fail(error)));
main(process.argv.slice(2))
  .catch(fail)
  .then((exit) => {
    process.exitCode = exit;
  });
