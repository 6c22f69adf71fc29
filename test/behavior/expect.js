import assert from "node:assert/strict";
import { samewise, show } from "../support/core.js";
import { assertRepairsHold } from "../support/repairs.js";

/** Gives `expect(name, files, ...findings)`, which compares all that lint says. Files go by their bare names. */
export const expectFindings =
  (test) =>
  (name, files, ...findings) =>
    test(name, () => {
      const result = samewise.behavior.lint(files);
      const lines = result.diagnostics.map((each) => show({ ...each, file: each.file?.replace(/.*\/(?=.)/, "") }));
      assert.deepEqual(lines, findings);
      assert.equal(result.ok, !lines.some((line) => line.includes(" error ")));
      assertRepairsHold("behavior.lint", { files }, result);
    });
