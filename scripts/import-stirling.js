// `node scripts/import-stirling.js OPENAPI_FILE YYYY-MM` renews catalogs/stirling.json from a server's description.
// Operations that the description lacks stay as they are, and so do the formats. The facts about the server and its
// editor are in files of their own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, writeWhole } from "./files.js";

const CATALOG = join(ROOT, "catalogs/stirling.json");
// The paths with a variable, and the signing sessions.
const NO_STEP = /\{|\/cert-sign\//;
const LINE_WIDTH = 120;

/**
 * JSON with whatever fits on a line kept on it.
 * @param {unknown} value
 * @param {string} indent
 * @param {number} used the columns before the value
 * @returns {string}
 */
function layOut(value, indent = "", used = 0) {
  const flat = JSON.stringify(value, null, 1)
    .replace(/([[{])\n */g, "$1")
    .replace(/\n *([\]}])/g, "$1")
    .replace(/\n */g, " ");
  if (typeof value !== "object" || value === null || used + flat.length < LINE_WIDTH) return flat;
  const isList = Array.isArray(value);
  if (isList && value.every((item) => typeof item !== "object")) return flat;
  const lines = Object.entries(value).map(([key, member]) => {
    const start = `${indent}  ${isList ? "" : `${JSON.stringify(key)}: `}`;
    return start + layOut(member, `${indent}  `, start.length);
  });
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

const [description, asOf] = process.argv.slice(2);
if (!description || !asOf) throw new Error("Give an OpenAPI file, and the month that it is from");
/** @type {typeof import("../bindings/js/src/node.js")} */
const { loadSync } = await import(new URL("../build/node.js", import.meta.url).href);
const { operations: imported, server } = loadSync().chain.catalog({ catalog: readFileSync(description) }).catalog;
/** @param {string} name */
const isCallable = (name) => server?.callable?.some((prefix) => name.startsWith(prefix)) && !NO_STEP.test(name);
const catalog = JSON.parse(readFileSync(CATALOG, "utf8"));
const taken = Object.entries(imported).filter(([name, { accepts }]) => accepts || isCallable(name));
const merged = Object.entries({ ...catalog.operations, ...Object.fromEntries(taken) });
const operations = Object.fromEntries(merged.sort(([left], [right]) => (left < right ? -1 : 1)));
writeWhole(CATALOG, `${layOut({ ...catalog, asOf, operations })}\n`);
