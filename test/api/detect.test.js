import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise } from "../support/core.js";

function expectKind(what, name, document, kind) {
  test(`${what} is ${kind ?? "nothing known"}`, () =>
    assert.equal(samewise.core.detect(document, { name }).kind, kind));
}

const CLASSIC = '{"name":"é","pipeline":[{"operation":"/a"}]}';
expectKind("a classic file", "a.json", CLASSIC, "pipeline");
expectKind("one without a name", undefined, CLASSIC, "pipeline");
expectKind("one cut short", "a.json", CLASSIC.slice(0, -4), "pipeline");
expectKind("one in Latin-1", "a.json", Buffer.from(CLASSIC, "latin1"), "pipeline");
expectKind("one with a misspelt key", "a.json", CLASSIC.replace("operation", "operaton"), "pipeline");
expectKind("one without steps", "a.json", '{"name":"x","pipeline":[]}', "pipeline");
expectKind("anything named as an Automate file", "dir/A.Automate.json", "", "pipeline");
expectKind("a policy in YAML", "a.yml", "steps:\n  - operation: /a\n", "pipeline");
expectKind("source code that holds a pipeline", "a.js", CLASSIC, null);
expectKind("a CI workflow", "ci.yml", "jobs:\n  a:\n    steps:\n      - with:\n          operation: x\n", null);
expectKind("a broken CI workflow", "ci.yml", "steps:\n  - run: [\n", null);
expectKind("a database's aggregation", "a.json", '{"pipeline":[{"$match":{}}]}', null);
expectKind("a catalog", "a.json", '{"operations":{"a":{"accepts":[]}}}', null);
expectKind("an intent file", "docs/intent.md", "", "intent");
expectKind("other Markdown", "README.md", "# Title\n", null);
expectKind("a file of rules", "behavior.yaml", "behaviors:\n  - id: a\n", "behavior");

test.run();
