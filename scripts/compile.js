// Runs the AssemblyScript compiler with the project's settings.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { ROOT, VERSION, writeWhole } from "./files.js";
import { joinSegments } from "./segments.js";

// HotSpot never compiles a method of more than 8,000 bytes, and translation to bytecode nearly doubles a function.
const INLINED_FUNCTION_BYTES_MAX = 2500;
const TINY_FUNCTION_NODES_MAX = 24;

/** Writes the sources that are made from data. */
export function generateSources() {
  const catalog = JSON.stringify(JSON.parse(readFileSync(join(ROOT, "catalogs/stirling.json"), "utf8")));
  const bytes = [...Buffer.from(catalog), ...Buffer.alloc(8)];
  writeWhole(join(ROOT, "assembly/generated/version.ts"), `export const VERSION = "${VERSION}";\n`);
  writeWhole(
    join(ROOT, "assembly/generated/stirling.ts"),
    `export const STIRLING_ADDRESS = i32(memory.data<u8>([${bytes}]));\n` +
      `export const STIRLING_LENGTH = ${Buffer.byteLength(catalog)};\n`,
  );
}

/**
 * @param {string} entry from the project's root
 * @param {"release" | "quick"} target
 * @param {string[]} flags
 * @returns {Promise<Uint8Array>}
 */
export async function compile(entry, target, flags = []) {
  generateSources();
  // Binaryen has this setting, but neither asc nor Binaryen's typed API passes it on.
  Reflect.get(binaryen, "_BinaryenSetMaxCombinedBinarySize")(INLINED_FUNCTION_BYTES_MAX);
  /** @type {Uint8Array | undefined} */
  let binary;
  const { error } = await asc.main([entry, "--baseDir", ROOT, "--target", target, "--outFile", "core.wasm", ...flags], {
    stderr: process.stderr,
    writeFile(_name, content) {
      if (typeof content !== "string") binary = content;
    },
  });
  if (error || !binary) throw new Error(`${entry} does not compile: ${error?.message}`);
  return target === "release" ? joinSegments(inlineTinyFunctions(binary, flags.includes("--debug"))) : binary;
}

/**
 * Optimizing for size leaves even a byte test as a call, and optimizing for speed makes the binary a sixth larger.
 * @param {Uint8Array} binary
 * @param {boolean} keepsNames
 */
function inlineTinyFunctions(binary, keepsNames) {
  const { MutableGlobals, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(MutableGlobals | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt);
  binaryen.setDebugInfo(keepsNames);
  binaryen.setAlwaysInlineMaxSize(TINY_FUNCTION_NODES_MAX);
  module.runPasses(["inlining-optimizing"]);
  const inlined = module.emitBinary();
  module.dispose();
  return inlined;
}
