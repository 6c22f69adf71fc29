// `npm run generate`: writes what is made from the TypeScript declarations. With `--check` it only compares.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { codesPage } from "./codes/manual.js";
import { ROOT, writeWhole } from "./files.js";
import { readApi } from "./generate/api.js";
import { DeclarationError } from "./generate/declarations.js";
import { docsFiles } from "./generate/docs.js";
import { JAVA_FOLDER, javaFiles } from "./generate/java.js";
import { PYTHON_FOLDER, pythonFiles } from "./generate/python.js";
import { schemasFile } from "./generate/schemas.js";

/** @returns {Map<string, string>} each file's content, by its path from the project's root */
function generate() {
  const api = readApi();
  return new Map([
    ...pythonFiles(api),
    ...javaFiles(api),
    ...docsFiles(api),
    ["docs/codes.md", codesPage()],
    schemasFile(),
  ]);
}

/** @param {string} folder one that holds nothing but generated files */
function filesIn(folder) {
  const entries = existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder), { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map(({ name }) => `${folder}/${name}`);
}

/** @param {string} path */
const contentOf = (path) => (existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), "utf8") : undefined);

try {
  const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
  const files = generate();
  const changed = [...files].filter(([path, content]) => contentOf(path) !== content);
  const leftOver = [PYTHON_FOLDER, JAVA_FOLDER].flatMap(filesIn).filter((path) => !files.has(path));
  if (!check) {
    for (const [path, content] of changed) writeWhole(join(ROOT, path), content);
    for (const path of leftOver) rmSync(join(ROOT, path));
  } else if (changed.length + leftOver.length > 0) {
    for (const path of [...changed.map(([path]) => path), ...leftOver]) console.error(`${path} is out of date`);
    console.error("Run 'npm run generate', and commit what it changes.");
    process.exitCode = 1;
  }
} catch (error) {
  if (!(error instanceof DeclarationError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
