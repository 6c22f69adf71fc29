import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { withEditor } from "./editor.js";
import { folderOf } from "./run.js";
import { bundle, intent, MISSPELT, SOUND } from "./samples.js";

const NOWHERE = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
const actions = (editor, path, range, only) =>
  editor.ask("codeAction", path, { range, context: { diagnostics: [], only } });

test("findings follow the unsaved text, go when it is closed, and the server ends in order", async () => {
  const exit = await withEditor(folderOf({ "p.json": SOUND }), async (editor) => {
    assert.deepEqual(await editor.type("p.json", MISSPELT), ["unknown-operation"]);
    assert.deepEqual(await editor.type("p.json", SOUND), []);
    assert.deepEqual(await editor.type("new/intent.md", intent("a").replace("draft", "daft")), ["bad-value"]);
    await editor.close("new/intent.md");
    await editor.until(() => editor.codes("new/intent.md").length === 0);
  });
  assert.equal(exit, 0);
});

test("it is silent on what lint would not check", async () => {
  const unchecked = ["drafts/p.json", "node_modules/x/p.json", "out/p.json"];
  const files = { ".gitignore": "out/", "samewise.yaml": "exclude: drafts" };
  const cwd = folderOf({ ...files, ...Object.fromEntries(unchecked.map((path) => [path, SOUND])) });
  await withEditor(cwd, async (editor) => {
    assert.deepEqual(await editor.type("README.md", "# Hello"), []);
    assert.deepEqual(await editor.type("package.json", '{"a": 1,}'), []);
    for (const path of unchecked) assert.deepEqual(await editor.type(path, MISSPELT), [], path);
    assert.equal(await editor.ask("hover", "README.md", { position: NOWHERE.start }), null);
    assert.deepEqual(editor.messages, []);
    writeFileSync(join(cwd, ".gitignore"), "");
    await editor.until(() => editor.codes("out/p.json").length === 1);
  });
});

test("ranges, quick fixes and hovers are right in UTF-16, after a byte-order mark too", async () => {
  await withEditor(folderOf(), async (editor) => {
    for (const start of ["", "\ufeff"]) {
      const text = start + MISSPELT.replaceAll("\n", "").replace("{", '{"name": "😀é😀", ');
      await editor.type("p.json", text);
      const [{ range }] = editor.diagnostics("p.json");
      assert.equal(editor.marked("p.json", range), '"/api/v1/misc/repiar"');
      const [fix, ...others] = await actions(editor, "p.json", range);
      assert.deepEqual([fix.kind, fix.isPreferred, others], ["quickfix", false, []]);
      assert.equal(editor.applied("p.json", fix), text.replace("repiar", "repair"));
      assert.deepEqual(await actions(editor, "p.json", NOWHERE), []);
      const { contents } = await editor.ask("hover", "p.json", { position: range.start });
      assert.match(contents.value, /^\*\*unknown-operation\*\*\n\n\w/);
    }
  });
});

test("fix-all makes every safe repair and no other, wherever in the file they are", async () => {
  const sound = intent("a").replace("---\n\n", "problemSeverity: high\n---\n\n");
  const texts = [
    ["intent.md", sound.replace("draft", "DRAFT").replace("high", "HIGH"), sound],
    ["intent.md", sound.replace("draft", "daft").replace("high", "HIGH"), sound.replace("draft", "daft")],
    ["p.json", SOUND.trimEnd().replace(/}$/, ",}"), SOUND.trimEnd()],
  ];
  await withEditor(folderOf(), async (editor) => {
    for (const lineEnd of ["\n", "\r\n"]) {
      for (const [path, before, after] of texts) {
        await editor.type(path, before.replaceAll("\n", lineEnd));
        const [all, ...others] = await actions(editor, path, NOWHERE, ["source.fixAll"]);
        assert.deepEqual([editor.applied(path, all), others], [after.replaceAll("\n", lineEnd), []]);
      }
    }
  });
});

test("the configuration is followed as it appears, is typed, breaks and goes", async () => {
  const cwd = folderOf();
  await withEditor(cwd, async (editor) => {
    assert.deepEqual(await editor.type("specs/a.md", intent("a").replace("draft", "daft")), []);
    writeFileSync(join(cwd, "samewise.yaml"), "include: specs/*.md");
    await editor.until(() => editor.codes("specs/a.md").length === 1);
    await editor.type("samewise.yaml", "include: specs/*.md\nrules: {bad-value: info}");
    await editor.until(() => editor.diagnostics("specs/a.md")[0].severity === 3);
    assert.deepEqual(await editor.type("samewise.yaml", "includ: specs/*.md"), ["unknown-field"]);
    assert.deepEqual([editor.codes("specs/a.md"), editor.messages], [["bad-value"], []]);
    writeFileSync(join(cwd, "samewise.yaml"), "includ: specs/*.md");
    await editor.close("samewise.yaml");
    await editor.until(() => /cannot be used/.test(editor.messages[0]));
    rmSync(join(cwd, "samewise.yaml"));
    await editor.until(() => editor.codes("specs/a.md").length + editor.codes("samewise.yaml").length === 0);
  });
});

test("a catalog is followed as it changes", async () => {
  const catalog = (name) => `${name}: {accepts: [A], produces: A, arity: SISO}\n`;
  const cwd = folderOf({ "samewise.yaml": "catalog: tools.yaml", "tools.yaml": catalog("trim") });
  await withEditor(cwd, async (editor) => {
    assert.deepEqual(await editor.type("p.yaml", "steps:\n  - operation: trim\n"), []);
    writeFileSync(join(cwd, "tools.yaml"), catalog("shorten"));
    await editor.until(() => editor.codes("p.yaml").includes("unknown-operation"));
  });
});

test("unsaved text counts in a bundle, whose findings may be in files that are not open", async () => {
  const files = bundle("bank");
  const events = files["bank/events.yaml"];
  const vector = files["bank/vectors/deposit/deposit-some.yaml"];
  await withEditor(folderOf(files), async (editor) => {
    await editor.type("bank/events.yaml", events.replace("id: deposit", "id: paid-in"));
    await editor.until(() => editor.codes("bank/methods.yaml").includes("unknown-reference"));
    await editor.type("bank/events.yaml", events.replace("on_success", "ON_SUCCESS"));
    const [all] = await actions(editor, "bank/events.yaml", NOWHERE, ["source.fixAll.samewise"]);
    assert.deepEqual(await editor.type("bank/events.yaml", editor.applied("bank/events.yaml", all)), []);
    assert.deepEqual(editor.codes("bank/methods.yaml"), []);
    const added = `colour: red\n${vector.replace("deposit-some", "deposit-more")}`;
    assert.deepEqual(await editor.type("bank/vectors/deposit/deposit-more.yaml", added), ["unknown-field"]);
  });
});

test.run();
