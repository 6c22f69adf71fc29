// What the build does after the compiler's own optimizer, which goes for size.
import { join } from "node:path";
import binaryen from "assemblyscript/binaryen";
import { ROOT } from "./files.js";
import { packData, withData } from "./segments.js";

const TINY_FUNCTION_NODES_MAX = 24;
const PAGE_BYTES = 1 << 16;

// Optimizing for size leaves even a byte test as a call. Inlining such calls everywhere makes the binary a fifth
// larger, so it is done only in the functions that this file lists. test/bench/hot-functions.js finds them.
export const HOT_FUNCTIONS_PATH = join(ROOT, "scripts/hot-functions.txt");

/** @param {Uint8Array} binary */
function read(binary) {
  const { MutableGlobals, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(MutableGlobals | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt);
  return module;
}

/** @param {binaryen.Module} module */
const functionsOf = (module) =>
  Array.from({ length: module.getNumFunctions() }, (_, i) => binaryen.getFunctionInfo(module.getFunctionByIndex(i)));

/**
 * Binaryen cannot be told where to inline, so it inlines a copy everywhere, and the hot functions are taken from that.
 * @param {binaryen.Module} module
 * @param {binaryen.Module} copy
 * @param {(name: string) => boolean} isHot
 */
function inlineIntoHotFunctions(module, copy, isHot) {
  for (const [i, { name }] of functionsOf(copy).entries()) copy.addFunctionExport(name, `kept${i}`);
  binaryen.setAlwaysInlineMaxSize(TINY_FUNCTION_NODES_MAX);
  copy.runPasses(["inlining-optimizing"]);
  for (const { name, params, results, vars, body } of functionsOf(copy).filter(({ name }) => isHot(name))) {
    module.removeFunction(name);
    module.addFunction(name, params, results, vars, module.copyExpression(body));
  }
  copy.dispose();
}

/**
 * Has the module start with assembly/unpack.ts.
 * @param {binaryen.Module} module
 * @param {number[]} addresses its arguments
 */
function unpackFirst(module, addresses) {
  const { value: unpack } = binaryen.getExportInfo(module.getExport("unpack"));
  module.removeExport("unpack");
  const calls = [
    module.call(
      unpack,
      addresses.map((address) => module.i32.const(address)),
      binaryen.none,
    ),
    module.call("~start", [], binaryen.none),
  ];
  module.setStart(module.addFunction("~unpackAndStart", binaryen.none, binaryen.none, [], module.block(null, calls)));
}

/**
 * @param {Uint8Array} binary with its functions' names, and with assembly/unpack.ts as an entry
 * @param {{ isHot?: ((name: string) => boolean) | undefined, keepsNames: boolean }} options
 * @returns {Uint8Array}
 */
export function optimize(binary, { isHot, keepsNames }) {
  const module = read(binary);
  if (isHot) inlineIntoHotFunctions(module, read(binary), isHot);
  // The packed data lies in further pages, which the arena takes over afterwards.
  const address = module.getMemoryInfo().initial * PAGE_BYTES;
  const { start, runs, text } = packData(binary);
  const end = address + runs.length + text.length;
  unpackFirst(module, [start, address, address + runs.length, end]);
  // Functions of one file are alike, and compress better side by side.
  module.runPasses(["remove-unused-module-elements", "reorder-functions-by-name"]);
  binaryen.setDebugInfo(keepsNames);
  const optimized = module.emitBinary();
  module.dispose();
  return withData(optimized, Math.ceil(end / PAGE_BYTES), address, Buffer.concat([runs, text]));
}
