// No public name goes away, in any host. The lists in surface/ hold every name that a release has had.
import assert from "node:assert/strict";
import { test } from "uvu";
import { listedNames, SURFACES } from "../../scripts/surface/index.js";
import { needing } from "../support/skip.js";

const without = (names, others) => [...new Set(names)].filter((name) => !others.has(name));

for (const [surface, { read, missing }] of Object.entries(SURFACES)) {
  needing(test, missing?.())(`the public names of ${surface} are those of its list`, () => {
    const [offered, listed] = [read(), listedNames(surface)];
    const gone = without(listed, new Set(offered));
    assert.ok(gone.length === 0, `Programs may depend on these names. Bring them back:\n${gone.join("\n")}`);
    const added = without(offered, new Set(listed));
    assert.ok(added.length === 0, `If these names are meant to stay, run 'npm run surface':\n${added.join("\n")}`);
  });
}

test.run();
