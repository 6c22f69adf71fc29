import assert from "node:assert/strict";
import { samewise, show } from "../support/core.js";

/** Gives `expect(name, files, ...findings)`, which compares all that lint says. Files go by their bare names. */
export const expectFindings =
  (test) =>
  (name, files, ...findings) =>
    test(name, () => {
      const { ok, diagnostics } = samewise.behavior.lint(files);
      const lines = diagnostics.map((each) => show({ ...each, file: each.file?.replace(/.*\/(?=.)/, "") }));
      assert.deepEqual(lines, findings);
      assert.equal(ok, !lines.some((line) => line.includes(" error ")));
    });
