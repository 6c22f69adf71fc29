// The example adapters, built and started by the very commands that docs/adapters.md gives.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { needing } from "../support/skip.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const OUTPUT = join(ROOT, "build/adapters");
export const SUITE = "fixtures/adapters/cases.json";
export const { cases } = JSON.parse(readFileSync(join(ROOT, SUITE), "utf8"));
export const PAGE = readFileSync(join(ROOT, "docs/adapters.md"), "utf8");

// Keeps the .NET SDK off the network, and out of the user's certificate store.
const ENVIRONMENT = {
  ...process.env,
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: "true",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
};

export const run = ([program, ...args], input = "") =>
  spawnSync(program, args, { cwd: ROOT, env: ENVIRONMENT, input, encoding: "utf8" });

/** The stdout of a command that has to succeed. */
export function outputOf(command, input) {
  const { status, error, stdout, stderr } = run(command, input);
  assert.equal(status, 0, `${command.join(" ")} failed: ${error ?? ""}\n${stdout}${stderr}`);
  return stdout;
}

const TOOLCHAINS = {
  C: { name: "a C compiler with Jansson", probe: "cc -E -dM -include jansson.h -", prints: /JANSSON_VERSION/ },
  "C#": { name: "the .NET 10 SDK", probe: "dotnet --list-sdks", prints: /^10\./m },
  Go: { name: "Go", probe: "go version", prints: /^go version/ },
  PHP: { name: "PHP", probe: "php --version", prints: /^PHP/m },
  Ruby: { name: "Ruby", probe: "ruby --version", prints: /^ruby/ },
  Rust: { name: "Cargo", probe: "cargo --version", prints: /^cargo/ },
};

export const LANGUAGES = Object.keys(TOOLCHAINS);

/** The function with which to declare tests of this language's adapter. */
export function withToolchain(test, language) {
  const { name, probe, prints } = TOOLCHAINS[language];
  return needing(test, prints.test(run(probe.split(" ")).stdout ?? "") ? undefined : name);
}

const built = new Set();

/** Builds the adapter if it needs that, and returns its command. */
export function adapter(language) {
  const row = PAGE.split("\n").find((line) => line.startsWith(`| [${language}]`));
  const [build, command] = row
    .split("|")
    .slice(3, 5)
    .map((cell) => cell.match(/`(.+)`/)?.[1].split(" "));
  mkdirSync(OUTPUT, { recursive: true });
  if (build && !built.has(language)) outputOf(build);
  built.add(language);
  return command;
}
