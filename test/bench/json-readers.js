// The core's JSON reader beside json-as, each reading text that is in its memory already.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { instantiateSync } from "@assemblyscript/loader";
import asc from "assemblyscript/asc";
import { compile } from "../../scripts/compile.js";
import { compared, medians } from "./measure.js";

/** With its default, collecting runtime, since an arena corrupts it. */
async function compileJsonAs() {
  process.env.JSON_STRICT = "true";
  let binary;
  const flags = [
    "--baseDir",
    "test/bench",
    "--transform",
    "json-as",
    "--exportRuntime",
    "-O3",
    "--outFile",
    "out.wasm",
  ];
  const writeFile = (_, content) => {
    binary = content;
  };
  const { error } = await asc.main(["json-as.probe.ts", "--path", "../../node_modules", ...flags], {
    stderr: process.stderr,
    writeFile,
  });
  if (error) throw error;
  return binary;
}

export async function jsonReaderRows() {
  const text = JSON.stringify(JSON.parse(readFileSync("catalogs/stirling.json", "utf8")));
  const ours = instantiateSync(await compile("test/bench/reader.probe.ts", "fast", ["--exportRuntime"]), {}).exports;
  const theirs = instantiateSync(await compileJsonAs(), {}).exports;
  const source = ours.prepare(ours.__newString(text));
  const string = theirs.__pin(theirs.__newString(text));
  assert.equal(ours.read(source), theirs.read(string));
  const [own, other] = medians([() => ours.read(source), () => theirs.read(string)]);
  return [
    compared(`The JSON reader, ${Math.round(text.length / 1000)} KB`, own, "json-as (strict, every value read)", other),
  ];
}
