// The YAML Test Suite, whole.
import assert from "node:assert/strict";
import { test } from "uvu";
import { readOutsideJson, withOutside } from "../support/outside.js";
import { parse } from "./expect.js";

const casesWhere = (fits) => readOutsideJson("yaml/cases.json").filter(fits);

withOutside(test)("gives each of the suite's answers", () => {
  const cases = casesWhere(({ error, documents }) => error || documents);
  assert.equal(cases.length, 373);
  for (const { id, yaml, error, documents = [] } of cases) {
    const result = parse(yaml);
    assert.deepEqual({ id, ok: result.ok, documents: result.documents }, { id, ok: !error, documents });
  }
});

withOutside(test)("refuses a case that JSON cannot express only for a repeated key", () => {
  const refused = casesWhere(({ error, documents }) => !error && !documents).flatMap(({ id, yaml }) =>
    parse(yaml)
      .diagnostics.filter(({ severity }) => severity === "ERROR")
      .map(({ code }) => [id, code]),
  );
  assert.deepEqual(refused, [["2JQS", "duplicate-key"]]);
});

test.run();
