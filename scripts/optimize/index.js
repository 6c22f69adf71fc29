// What the build does after the compiler's own optimizer, which goes for size.
import binaryen from "assemblyscript/binaryen";
import { inlineFrequentCalls } from "./inline.js";
import { functionsOf, readModule } from "./module.js";
import { packData, withData } from "./segments.js";

const ONE_BYTE_INDEXES = 128;
const PAGE_BYTES = 1 << 16;

/**
 * The most called come first, where an index takes one byte. The others go by name, since those of one file are alike
 * and compress better side by side.
 * @param {binaryen.Module} module
 */
function orderFunctions(module) {
  module.runPasses(["reorder-functions"]);
  const others = functionsOf(module).slice(ONE_BYTE_INDEXES);
  for (const { name, params, results, vars, body } of others.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    module.removeFunction(name);
    module.addFunction(name, params, results, vars, body);
  }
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
 * @param {{ inlines: boolean, keepsNames: boolean }} options
 * @returns {Uint8Array}
 */
export function optimize(binary, { inlines, keepsNames }) {
  const module = readModule(binary);
  if (inlines) inlineFrequentCalls(module, binary);
  // The packed data lies in further pages, which the arena takes over afterwards.
  const address = module.getMemoryInfo().initial * PAGE_BYTES;
  const { start, runs, text } = packData(binary);
  const end = address + runs.length + text.length;
  unpackFirst(module, [start, address, address + runs.length, end]);
  module.runPasses(["remove-unused-module-elements", "reorder-locals"]);
  orderFunctions(module);
  binaryen.setDebugInfo(keepsNames);
  const optimized = module.emitBinary();
  module.dispose();
  return withData(optimized, Math.ceil(end / PAGE_BYTES), address, Buffer.concat([runs, text]));
}
