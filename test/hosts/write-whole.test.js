// test_write_whole.py and WholeFileTest.java hold the other hosts to the same.
import assert from "node:assert/strict";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { test } from "uvu";
import { folderOf } from "../cli/run.js";

const [bundled] = buildSync({ entryPoints: ["bindings/js/src/write-whole.ts"], write: false }).outputFiles;
const { writeFileWhole } = await import(`data:text/javascript,${encodeURIComponent(bundled.text)}`);

test("a file is written through a link, and keeps its mode", () => {
  const folder = folderOf();
  const [link, target] = [join(folder, "link"), join(folder, "new/target")];
  symlinkSync("new/target", link);
  writeFileWhole(link, "first");
  chmodSync(target, 0o662);
  writeFileWhole(link, "second");
  assert.deepEqual(
    [lstatSync(link).isSymbolicLink(), readFileSync(target, "utf8"), statSync(target).mode & 0o777],
    [true, "second", 0o662],
  );
  assert.deepEqual(readdirSync(join(folder, "new")), ["target"]);
});

test("a loop of links is an error", () => {
  const loop = join(folderOf(), "loop");
  symlinkSync("loop", loop);
  assert.throws(() => writeFileWhole(loop, "text"), { code: "ELOOP" });
});

test.run();
