// Optimizing for size leaves even a byte test as a call, and inlining all such calls makes the binary a fifth larger.
// So the build counts how often each call runs on a few requests, and inlines those that earn their size. The core is a
// pure function, so the counts, and with them the binary, are the same on every machine.
import binaryen from "assemblyscript/binaryen";
import { Call, expressionsIn, functionsOf, readModule } from "./module.js";
import { trainingRequests } from "./training.js";

const CALLEE_EXPRESSIONS_MAX = 45;
/** The share of a request's calls that a call must make up, for each expression that inlining it adds. */
const SHARE_PER_EXPRESSION_MIN = 0.00008;

/**
 * The calls that could be inlined, in the same order for each copy of a module.
 * @param {binaryen.Module} module
 */
function candidatesIn(module) {
  const functions = functionsOf(module).map((info) => ({ ...info, expressions: expressionsIn(info.body) }));
  const byName = new Map(functions.map((info) => [info.name, info]));
  return functions.flatMap((caller) =>
    caller.expressions.flatMap((call) => {
      const callee = binaryen.getExpressionId(call) === binaryen.CallId && byName.get(Call.getTarget(call));
      return callee && callee !== caller && callee.expressions.length <= CALLEE_EXPRESSIONS_MAX
        ? [{ call, callee }]
        : [];
    }),
  );
}

/**
 * A copy of the binary in which each candidate first calls the import `training.count` with its index.
 * @param {Uint8Array} binary
 */
function withCounters(binary) {
  const module = readModule(binary);
  for (const [index, { call, callee }] of candidatesIn(module).entries()) {
    const operands = binaryen.expandType(callee.params).map((type, i) => module.local.get(i, type));
    const count = module.call("count", [module.i32.const(index)], binaryen.none);
    const body = module.block(null, [count, module.call(callee.name, operands, callee.results)], callee.results);
    module.addFunction(`counted${index}`, callee.params, callee.results, [], body);
    Call.setTarget(call, `counted${index}`);
  }
  module.addFunctionImport("count", "training", "count", binaryen.i32, binaryen.none);
  const counting = module.emitBinary();
  module.dispose();
  return counting;
}

/**
 * By a candidate's index, its largest weighted share of the calls of a training request.
 * @param {Uint8Array} binary
 */
function sharesIn(binary) {
  /** @type {number[]} */
  let calls = [];
  const imports = { training: { count: (/** @type {number} */ index) => calls.push(index) } };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(withCounters(binary))), imports);
  const core = /** @type {{ memory: WebAssembly.Memory } & Record<"inbox" | "call", (length: number) => number>} */ (
    exports
  );
  /** @type {Map<number, number>} */
  const shares = new Map();
  for (const { method, params, weight } of trainingRequests()) {
    const request = Buffer.from(JSON.stringify({ method, params }));
    const inbox = core.inbox(request.length);
    new Uint8Array(core.memory.buffer).set(request, inbox);
    calls = [];
    const address = core.call(request.length);
    const reply = Buffer.from(core.memory.buffer, address);
    const { error } = JSON.parse(reply.toString("utf8", 4, 4 + reply.readUInt32LE()));
    if (error) throw new Error(`The training request for ${method} fails: ${error.message}`);
    const counts = new Map();
    for (const index of calls) counts.set(index, (counts.get(index) ?? 0) + 1);
    for (const [index, count] of counts)
      shares.set(index, Math.max(shares.get(index) ?? 0, (weight * count) / calls.length));
  }
  return shares;
}

/**
 * Binaryen cannot be told where to inline, so the chosen calls go to twins of their functions, and only twins are inlined.
 * @param {binaryen.Module} module
 * @param {Uint8Array} binary that the module was read from
 */
export function inlineFrequentCalls(module, binary) {
  const shares = sharesIn(binary);
  const chosen = candidatesIn(module).filter(
    ({ callee }, index) => (shares.get(index) ?? 0) >= SHARE_PER_EXPRESSION_MIN * callee.expressions.length,
  );
  for (const { call, callee } of chosen) Call.setTarget(call, `${callee.name}~twin`);
  binaryen.setPassArgument("no-inline", "*");
  module.runPasses(["no-inline"]);
  for (const { name, params, results, vars, body } of new Set(chosen.map(({ callee }) => callee))) {
    module.addFunction(`${name}~twin`, params, results, vars, module.copyExpression(body));
  }
  const sizeMax = binaryen.getAlwaysInlineMaxSize();
  binaryen.setAlwaysInlineMaxSize(10 * CALLEE_EXPRESSIONS_MAX); // A twin grows by what is inlined into it.
  module.runPasses(["inlining-optimizing", "duplicate-function-elimination"]);
  binaryen.setAlwaysInlineMaxSize(sizeMax);
}
