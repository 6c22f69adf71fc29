import assert from "node:assert/strict";
import { test } from "uvu";
import { samewise } from "../support/core.js";
import { applyEdits } from "../support/repairs.js";
import { api, classicText, step } from "./support.js";

const LOCK = api("security/add-password");
const json = (parameters, operation = LOCK) =>
  `{"pipeline": [{"operation": "${operation}", "parameters": {${parameters}}}]}`;
const yaml = (parameters) => `steps:\n  - operation: ${LOCK}\n    parameters:\n      ${parameters}\n`;

/** Neither a finding holds the secret, nor the text outside the marked spans. */
function expectHidden(title, text) {
  test(`a secret is hidden ${title}`, () => {
    const { diagnostics, secrets = [], steps } = samewise.chain.lint(text);
    const shown = diagnostics.map(({ repair, ...rest }) => [rest, repair?.holdsSecret ? repair.title : repair]);
    const open = steps.map(({ parameters, secretParameters = [], ...rest }) => [
      rest,
      Object.entries(parameters).filter(([name]) => !secretParameters.includes(name)),
    ]);
    assert.doesNotMatch(JSON.stringify([shown, open]), /sesame/);
    const blank = (masked, { line, column, endLine, endColumn }) => {
      const lines = masked.split("\n").slice(line - 1, endLine);
      const cut = lines.map((each, i) =>
        each.slice(i === 0 ? column - 1 : 0, i === lines.length - 1 ? endColumn - 1 : undefined),
      );
      return applyEdits(masked, [{ line, column, endLine, endColumn, text: cut.join("\n").replace(/./g, "*") }]);
    };
    assert.doesNotMatch(secrets.reduce(blank, text), /sesame/);
  });
}

expectHidden("under its own key", json('"password": "sesame", "keyLength": 1'));
expectHidden("under a misspelt key", json('"pasword": "sesame", "OWNER_PASSWORD": "sesame"'));
expectHidden("under any unknown key of an operation that has one", json('"kennwort": "sesame"'));
expectHidden("when the operation is unknown", json('"passwrod": "sesame", "auth": {"apiKey": "sesame"}', "lock"));
expectHidden("under an unknown key of a misspelt operation", json('"kennwort": "sesame"', "add-pasword"));
expectHidden("in the operation's query", json("", `${LOCK}?password=sesame`));
expectHidden(
  "when it is a key's content",
  json('"certType": "PEM", "privateKeyFile": "sesame"', api("security/cert-sign")),
);
expectHidden(
  "when it is wrong",
  classicText(
    step("security/add-password", { password: "sesame" }),
    step("security/remove-password", { password: "sesame2" }),
  ),
);
expectHidden(
  "when the parameters are text",
  `{"pipeline": [{"operation": "${LOCK}", "parameters": "password=sesame"}]}`,
);
expectHidden("when it stands beside the parameters", `{"pipeline": [{"operation": "${LOCK}", "password": "sesame"}]}`);
expectHidden("in a file without steps", '{"pipline": [{"parameters": {"password": "sesame"}}]}');
expectHidden("under a repeated key", json('"password": "sesame", "password": "sesame2"'));
expectHidden("before a trailing comma", json('"password": "sesame",'));
expectHidden("without its quotes", json('"password": sesame'));
expectHidden("in single quotes", json("'password': 'sesame'"));
expectHidden("without its colon", json('"password" "sesame"'));
expectHidden("in curly quotes", json("“password”: “sesame”"));
expectHidden("after another mark than a colon", json('"password"; "sesame"'));
expectHidden("without its colon in YAML", yaml("password sesame\n      keyLength: 40"));
expectHidden("when YAML takes it for a tag", yaml("password: !sesame"));
expectHidden("with a bare quote in it", json('"password": "open"sesame"'));
expectHidden("with a bad escape in it", json('"password": "\\sesame"'));
expectHidden("when it is never closed", json('"password": "sesame'));
expectHidden("when YAML takes it for an alias", yaml("password: *sesame"));
expectHidden("when YAML takes it for a mapping", yaml("password: sesame: sesame"));
expectHidden("in a block of a broken YAML file", `${yaml("password: |\n        sesame")}]`);
expectHidden("when YAML cuts it at a comma", yaml("{ password: open,o,sesame, keyLength: 40 }"));
expectHidden("when YAML takes its end for a comment", yaml("password: open #sesame"));
expectHidden("where an alias has it from", `shared: &word sesame\n${yaml("password: *word")}`);

test("nothing else is marked", () => {
  const parameters = { password: "", keyLength: 128, removePassword: true };
  const { secrets, steps } = samewise.chain.lint(classicText(step("security/add-password", parameters)));
  assert.deepEqual([secrets, steps[0].secretParameters], [undefined, undefined]);
});

test("in a broken file, an operation's name is not taken for a secret's key", () => {
  for (const name of [LOCK, "add-password"]) assert.equal(samewise.chain.lint(json("1", name)).secrets, undefined);
});

test("a catalog names its own secrets", () => {
  const catalog = { a: { parameters: { account: { type: "integer", secret: true } } } };
  const { diagnostics, secrets } = samewise.chain.lint(json('"account": "sesame"', "a"), { catalog });
  assert.deepEqual([secrets.length, diagnostics[1].message], [1, '"account" of "a" must be a whole number']);
});

test.run();
