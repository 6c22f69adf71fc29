// Ways into a Binaryen module that its own API lacks.
import binaryen from "assemblyscript/binaryen";

/** The members of an expression's description that hold further expressions. */
const CHILDREN = "children operands condition ifTrue ifFalse body value ptr left right dest source size delta".split(
  " ",
);
/** A constant's `value` is no expression, and the others have no description. */
const LEAVES = [binaryen.ConstId, binaryen.NopId, binaryen.UnreachableId];

/** @param {Uint8Array} binary */
export function readModule(binary) {
  const { MutableGlobals, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(MutableGlobals | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt);
  return module;
}

/** @param {binaryen.Module} module */
export const functionsOf = (module) =>
  Array.from({ length: module.getNumFunctions() }, (_, i) => binaryen.getFunctionInfo(module.getFunctionByIndex(i)));

/**
 * An expression and all that it holds.
 * @param {binaryen.ExpressionRef} root
 */
export function expressionsIn(root) {
  const found = [root];
  for (const expression of found) {
    if (LEAVES.includes(binaryen.getExpressionId(expression))) continue;
    const description = binaryen.getExpressionInfo(expression);
    found.push(...CHILDREN.flatMap((name) => Reflect.get(description, name) || []));
  }
  return found;
}

/** @type {{ getTarget(call: binaryen.ExpressionRef): string, setTarget(call: binaryen.ExpressionRef, name: string): void }} */
export const Call = Reflect.get(binaryen, "Call");
