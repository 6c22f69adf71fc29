import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import { PAGES } from "./pages.js";

const manual = PAGES.map(({ text }) => text).join("\n");

test("every method is in the manual", () => {
  assert.deepEqual(
    samewise.core.info().methods.filter((method) => !manual.includes(`\`${method}\``)),
    [],
  );
});

test("the README lists every page", () => {
  const [readme, ...pages] = PAGES;
  assert.deepEqual(
    pages.filter(({ path }) => !readme.text.includes(`(${path})`)).map(({ path }) => path),
    [],
  );
});

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

test("every link within the project leads somewhere", () => {
  for (const { path, text } of PAGES) {
    const prose = text.replace(/^```.*?^```$/gms, "").replace(/`.*?`/g, "");
    for (const [, file, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file ? join(dirname(path), file) : path;
      assert.ok(existsSync(target), `${path} links to ${file}`);
      if (!anchor) continue;
      const anchors = [...readFileSync(target, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
      // GitHub numbers the repeats of a heading.
      const numbered = anchors.map((each, i) => {
        const repeats = anchors.slice(0, i).filter((other) => other === each).length;
        return repeats > 0 ? `${each}-${repeats}` : each;
      });
      assert.ok(numbered.includes(anchor), `${path} links to ${file}#${anchor}`);
    }
  }
});

test.run();
