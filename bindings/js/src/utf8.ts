// Jest's jsdom environment runs in Node but hides these two. Bundlers would try to resolve an `import` of node:util.
const { TextEncoder, TextDecoder } = globalThis.TextEncoder
  ? globalThis
  : (globalThis.process.getBuiltinModule("node:util") as unknown as typeof globalThis);

/** @internal */
export const encoder = new TextEncoder();
/** @internal */
export const decoder = new TextDecoder();
