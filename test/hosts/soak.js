// Runs in Node and in the page, so it may use nothing from outside itself.

/** Makes mixed calls, and returns the size of the wasm's memory after one round of them and after the last. */
export async function soak({ library, lines, calls }) {
  const { Instance } = WebAssembly;
  const instances = [];
  WebAssembly.Instance = class extends Instance {
    constructor(module) {
      super(module);
      instances.push(this);
    }
  };
  const samewise = await (library ?? globalThis.library).load();
  const sizes = [10, 1000, 60_000, 200_000];
  const large = sizes.map((size) =>
    JSON.stringify({ method: "data.parse", params: { text: `["${"é".repeat(size)}"]` } }),
  );
  const requests = [...lines, ...large].map((line) => new TextEncoder().encode(line));
  const catalogs = ["A", "B"].map((produces) => samewise.catalog({ a: { accepts: ["A"], produces, arity: "SISO" } }));
  const steps = [{ operation: "a" }, { operation: "a" }];
  const measure = () => ({ instances: instances.length, bytes: instances[0].exports.memory.buffer.byteLength });
  let first;
  let wrong = 0;
  for (let i = 0; i < calls / 2; i++) {
    samewise.send(requests[i % requests.length]);
    if (catalogs[i % 2].check(steps).ok !== (i % 2 === 0)) wrong++;
    if (i === requests.length) first = measure();
  }
  WebAssembly.Instance = Instance;
  return { first, last: measure(), wrong };
}
