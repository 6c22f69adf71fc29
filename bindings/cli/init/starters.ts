// The files that `samewise init` writes. Each lints clean.
import { basename, dirname, resolve } from "node:path";
import type { Catalog } from "../binding.js";

/** The manual's example profile, as JSON that maps each path to its text. */
declare const BUILT_STARTER_PROFILE: string;

const EXAMPLE_PROFILE_ID = /(?<=^(?:profile| {2}id): )piggy-bank$/gm;
const EXAMPLE_PROFILE_VERSION = /(?<=^(?:profile_| {2})version: ")1\.0/gm;
const VERSION = /^\d+\.\d+$/;
const ID_LENGTH_MAX = 60;

/** A name as an id: lower-case words joined by hyphens, with a letter first. */
function idOf(name: string, fallback: string): string {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .slice(0, ID_LENGTH_MAX)
    .match(/[a-z0-9]+/g);
  const id = words?.join("-") ?? "";
  return /^[a-z]../.test(id) ? id : [fallback, id].filter(Boolean).join("-");
}

/** Its id comes from its path, since two intents must not share one. `samewise ready` knows a prompt by its brackets. */
export function intent(path: string): string {
  const stem = basename(path).replace(/(^|\.)intent\.md$|\.\w+$/i, "");
  return `---
id: "${idOf(stem || basename(dirname(resolve(path))), "intent")}"
status: draft
---

# [Name the change]

## Objective

[Say who has which problem today, and why it matters]

## Outcomes

- [ ] [Describe a result that someone can observe, with a number where one fits]

## Constraints

- [State what must stay true, whatever the solution is]

## Edge Cases

- [Name a situation that could go wrong] -> [say what should happen then]

## Verification

- [ ] [Give a command or a step that shows whether the outcomes hold]
`;
}

/** The file's name chooses the form, and the first operation that needs no parameter is the step. */
export function pipeline(path: string, catalog: Catalog, sourceFormat: string | undefined): string | undefined {
  const name = basename(path);
  const isAutomate = /\.automate\.json$/i.test(name);
  const output = /\.folder-scan\.json$/i.test(name) && { outputDir: "{outputFolder}", outputFileName: "{filename}" };
  const usual = isAutomate ? "repair" : "/api/v1/misc/repair";
  for (const operation of [usual, ...catalog.next([], { sourceFormat }).operations]) {
    const steps = { [isAutomate ? "operations" : "pipeline"]: [{ operation, parameters: {} }] };
    const text = `${JSON.stringify({ name: name.replace(/(?<=.)\..*/, ""), ...steps, ...output }, null, 2)}\n`;
    if (catalog.lint(text, { name, sourceFormat }).diagnostics.every(({ severity }) => severity === "INFO"))
      return text;
  }
  return undefined;
}

/** A released profile lies in ID/VERSION, and must then have that id and version. */
export function profile(folder: string): [path: string, text: string][] {
  const name = basename(resolve(folder));
  const [id, version] = VERSION.test(name) ? [basename(resolve(folder, "..")), name] : [name, "1.0"];
  const files = Object.entries(JSON.parse(BUILT_STARTER_PROFILE) as Record<string, string>);
  return files.map(([path, text]) => [
    path,
    text.replace(EXAMPLE_PROFILE_ID, `"${idOf(id, "profile")}"`).replace(EXAMPLE_PROFILE_VERSION, version),
  ]);
}

export const CONFIG = `# How \`samewise lint\` checks this folder and those below it. Paths and globs start here.

# Further files to check. A Markdown file that matches is an intent, whatever its name.
include: [] # such as [specs/*.md]

# Files and folders to leave out, beyond those that git ignores.
exclude: []

# Whether warnings fail too.
strict: false

# Each CODE or CODE/REASON can be off, info, warn or error. \`samewise explain\` lists the codes.
rules:
  # nonstandard-form: error

# The same settings, for some files only.
overrides:
  # - files: [audio]
  #   catalog: audio/catalog.yaml
`;
