// Request lines for every method, made from the project's suites.
import { SUITE_REQUESTS } from "../support/suites.js";
import { generateText, mutateText, mutateValue } from "./mutate.js";

const SEEDS_BY_METHOD = new Map();
for (const line of SUITE_REQUESTS) {
  const { method, params = {} } = JSON.parse(line);
  SEEDS_BY_METHOD.set(method, [...(SEEDS_BY_METHOD.get(method) ?? []), JSON.stringify(params)]);
}
const METHODS = [...SEEDS_BY_METHOD.keys()];

const anyParams = (random, method) => JSON.parse(random.pick(SEEDS_BY_METHOD.get(method)));

function asBytes(random, { text, ...params }) {
  const bytes = Buffer.from(random.oneIn(2) ? `\ufeff${text}` : text, random.pick(["utf8", "utf16le", "latin1"]));
  if (random.oneIn(4)) bytes[random.below(bytes.length)] = random.below(256);
  return { ...params, base64: bytes.toString("base64") };
}

function generateCall(random) {
  const method = random.pick(METHODS);
  const params = anyParams(random, method);
  if (typeof params.text === "string" && random.oneIn(4)) params.text = generateText(random);
  for (let count = 1 + random.below(random.pick([1, 2, 5])); count > 0; count--) {
    mutateValue(random, params, anyParams(random, random.oneIn(4) ? random.pick(METHODS) : method));
  }
  return { method, params: typeof params.text === "string" && random.oneIn(8) ? asBytes(random, params) : params };
}

/** One line, as bytes. */
export function generateRequest(random, id) {
  const call = random.oneIn(40)
    ? { method: "core.batch", params: { calls: [generateCall(random), generateCall(random)] } }
    : generateCall(random);
  const line = JSON.stringify({ id, ...call });
  if (!random.oneIn(30)) return Buffer.from(line);
  return Buffer.from(mutateText(random, line, line).replaceAll("\n", " "), random.pick(["utf8", "latin1"])).map(
    (byte) => (byte === 0x0a ? 0x20 : byte),
  );
}
