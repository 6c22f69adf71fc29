// Runs the AssemblyScript compiler with the project's settings.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { builtInCatalog } from "./built-in-catalog.js";
import { readCodes } from "./codes/read.js";
import { ROOT, VERSION, writeWhole } from "./files.js";
import { optimize } from "./optimize/index.js";

// HotSpot never compiles a method of more than 8,000 bytes, and translation to bytecode nearly doubles a function.
const INLINED_FUNCTION_BYTES_MAX = 2500;
const WORDS = join(ROOT, "assembly/intent/words");

/**
 * Declares `NAME_ADDRESS` and `NAME_LENGTH` for a text in the binary's data. A word of NULs follows it.
 * @param {string} name
 * @param {string} text
 */
export function embedded(name, text) {
  const bytes = [...Buffer.from(text), ...Buffer.alloc(8)];
  return (
    `export const ${name}_ADDRESS = i32(memory.data<u8>([${bytes}]));\n` +
    `export const ${name}_LENGTH = ${Buffer.byteLength(text)};\n`
  );
}

/** @param {string} file in the folder of word lists, with an entry on each line. The core bisects the sorted entries. */
function embeddedWords(file) {
  const lines = readFileSync(join(WORDS, file), "utf8").split("\n");
  const entries = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith("#"));
  return embedded(basename(file, ".txt").toUpperCase().replaceAll("-", "_"), [...new Set(entries)].sort().join("\n"));
}

/** Writes the sources that are made from data. */
export function generateSources() {
  const catalog = JSON.stringify(builtInCatalog());
  const rules = readCodes().flatMap(({ code, reasons }) => [code, ...Object.keys(reasons).map((r) => `${code}/${r}`)]);
  const sources = {
    version: `export const VERSION = "${VERSION}";\n`,
    stirling: embedded("STIRLING", catalog),
    "rule-names": embedded("RULE_NAMES", rules.join("\n")),
    words: existsSync(WORDS) ? readdirSync(WORDS).sort().map(embeddedWords).join("") : "",
  };
  for (const [name, source] of Object.entries(sources)) writeWhole(join(ROOT, `assembly/generated/${name}.ts`), source);
}

/**
 * @param {string} entry from the project's root
 * @param {"release" | "small" | "fast" | "quick"} target `release` is `small`, with the core's frequent calls inlined
 * @param {string[]} flags
 * @param {Record<string, string>} substitutes source text to use in the place of files, by path from the root
 * @returns {Promise<Uint8Array>}
 */
export async function compile(entry, target, flags = [], substitutes = {}) {
  generateSources();
  // Binaryen has this setting, but neither asc nor Binaryen's typed API passes it on.
  Reflect.get(binaryen, "_BinaryenSetMaxCombinedBinarySize")(INLINED_FUNCTION_BYTES_MAX);
  /** @type {Uint8Array | undefined} */
  let binary;
  const forOptimizing = target === "quick" ? [] : ["assembly/unpack.ts", "--debug"];
  const args = [entry, ...forOptimizing, "--baseDir", ROOT, "--target", target, "--outFile", "core.wasm", ...flags];
  const { error } = await asc.main(args, {
    stderr: process.stderr,
    readFile(name, folder) {
      const path = resolve(folder, name);
      const substitute = substitutes[relative(ROOT, path).replaceAll(sep, "/")];
      return substitute ?? (existsSync(path) ? readFileSync(path, "utf8") : null);
    },
    writeFile(_name, content) {
      if (typeof content !== "string") binary = content;
    },
  });
  if (error || !binary) throw new Error(`${entry} does not compile: ${error?.message}`);
  if (target === "quick") return binary;
  return optimize(binary, { inlines: target === "release", keepsNames: flags.includes("--debug") });
}
