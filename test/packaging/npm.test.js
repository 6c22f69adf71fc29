// Installs the package as users do, from a copy of the checkout, so that no build here disturbs other tests.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { suite } from "uvu";
import { wasmSha256 } from "../../build/node.js";
import { host } from "../../scripts/hosts/node.js";
import { folderOf, ROOT } from "../cli/run.js";

const readJson = (name) => JSON.parse(readFileSync(join(ROOT, name), "utf8"));
const { version } = readJson("package.json");
// What `npm test` sets for this project must not steer npm in another.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_(local_)?prefix|FORCE_COLOR)$/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const CHECK = `chain.check([{ operation: "/api/v1/convert/pdf/word" }, { operation: "/api/v1/misc/flatten" }])`;
const USE = `console.log(loadSync().${CHECK}.diagnostics[0].code, wasmSha256);`;
const TYPED = `
import { type CheckResult, load, loadSync, SamewiseError } from "samewise";
const result: CheckResult = loadSync().${CHECK};
export const used = [result.ok, load, SamewiseError];
// @ts-expect-error: this would pass if the types were "any"
loadSync().chain.check("no steps");
`;
const CONSUMER = {
  "package.json": '{ "private": true }',
  "use.mjs": `import { loadSync, wasmSha256 } from "samewise";\n${USE}`,
  "use.cjs": `const { loadSync, wasmSha256 } = require("samewise");\n${USE}`,
  "page.test.js": `test("in jsdom", () => expect(require("samewise").loadSync().${CHECK}.ok).toBe(!document));`,
  "typed.mts": TYPED,
  "typed.cts": TYPED,
  "intent.md": "---\nid: a\n---\n",
  "pipeline.json": '{ "pipeline": [{ "operation": "/api/v1/misc/flaten" }] }',
};

function copyOfCheckout() {
  const copy = folderOf();
  const paths = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const path of [...paths, "build/samewise.wasm"]) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(copy, path));
  }
  return copy;
}

function tarball() {
  const copy = copyOfCheckout();
  symlinkSync(realpathSync(join(ROOT, "node_modules")), join(copy, "node_modules"));
  const name = `samewise-${version}.tgz`;
  // pre-commit 4.6 and older take all that is printed for the name.
  assert.equal(run(copy, ...host.pack(copy)), `${name}\n`);
  assert.equal(readFileSync(join(copy, "package.json"), "utf8"), readFileSync(join(ROOT, "package.json"), "utf8"));
  return join(copy, name);
}

function gitUrl() {
  const copy = copyOfCheckout();
  run(copy, "git", "init");
  run(copy, "git", "add", "--force", ".");
  run(
    copy,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Copy",
  );
  return `git+${pathToFileURL(copy)}`;
}

const INSTALL = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"];
const sources = {};

for (const [name, make] of Object.entries({ "a tarball": tarball, "a git URL": gitUrl })) {
  const test = suite(`installed from ${name}`);
  let project;
  const command = (...args) =>
    spawnSync(join(project, "node_modules/.bin/samewise"), args, { cwd: project, env, encoding: "utf8" });

  test.before(() => {
    project = folderOf(CONSUMER);
    sources[name] = make();
    run(project, ...INSTALL, sources[name]);
  });

  test("import and require both give the core that was built", () => {
    for (const script of ["use.mjs", "use.cjs"]) {
      assert.equal(run(project, process.execPath, script), `format-mismatch ${wasmSha256}\n`);
    }
  });

  test("the token profile is there, as a folder and as one file", () => {
    const code = `const core = require("samewise").loadSync();
      core.profile("token");
      console.log(core.behavior.lint(require("samewise/profiles/token.json")).ok);`;
    assert.equal(run(project, process.execPath, "--eval", code), "true\n");
  });

  test("the types resolve for import and for require, without Node's own", () => {
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const args = [tsc, "--noEmit", "--strict", "--module", "node16", "--lib", "es2022,dom", "typed.mts", "typed.cts"];
    const { status, stdout } = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
    assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
  });

  test("the browser entry bundles without set-up, and runs without Node", () => {
    const { outputFiles } = buildSync({ absWorkingDir: project, entryPoints: ["use.mjs"], bundle: true, write: false });
    const logged = [];
    const console = { log: (...words) => logged.push(...words) };
    runInNewContext(outputFiles[0].text, { console, atob, TextEncoder, TextDecoder });
    assert.deepEqual(logged, ["format-mismatch", wasmSha256]);
  });

  test("the command runs, with the packages that it loads late", () => {
    assert.equal(command("--version").stdout, `${version}\n`);
    const { status, stdout } = command("lint", "--exclude", "*.md");
    assert.equal(status, 1);
    assert.match(stdout, /^pipeline\.json:1:31: error unknown-operation/);
    assert.match(command("normalize", "--format", "yaml", "intent.md").stdout, /^id: a$/m);
  });

  test("nothing of the playground's or the build's is installed", () => {
    const installed = readdirSync(join(project, "node_modules")).filter((entry) => !entry.startsWith("."));
    const needed = Object.entries(readJson("package-lock.json").packages).filter(([path, { dev }]) => path && !dev);
    const names = new Set(needed.map(([path]) => path.split("/")[1]));
    assert.deepEqual(installed.sort(), [...names, "samewise"].sort());
    assert.ok(!names.has("esbuild") && !names.has("@codemirror"));
    assert.ok(!existsSync(join(project, "node_modules/samewise/node_modules")));
  });

  if (make === tarball) {
    test("it names no script that npm would warn of", () => {
      const { scripts } = JSON.parse(readFileSync(join(project, "node_modules/samewise/package.json"), "utf8"));
      assert.deepEqual(
        ["preinstall", "install", "postinstall", "prepare"].filter((name) => scripts[name]),
        [],
      );
    });

    test("Jest with jsdom can require it", () => {
      const jest = join(ROOT, "node_modules/jest/bin/jest.js");
      const config = { testEnvironment: join(ROOT, "node_modules/jest-environment-jsdom"), transform: {} };
      run(project, process.execPath, jest, "--no-watchman", `--config=${JSON.stringify(config)}`);
    });
  }

  test.run();
}

const test = suite("the project's own packages");

test("the lock file names no registry", () => {
  assert.doesNotMatch(readFileSync(join(ROOT, "package-lock.json"), "utf8"), /"resolved"/);
});

test("the hook's entry works after the global install from a git URL that pre-commit makes", () => {
  const [prefix, project] = [folderOf(), folderOf({ ...CONSUMER, "README.md": "# Read me\n" })];
  run(project, ...INSTALL, "--global", "--install-links", `--prefix=${prefix}`, sources["a git URL"]);
  const [program, ...args] = /entry: (.*)/
    .exec(readFileSync(join(ROOT, ".pre-commit-hooks.yaml"), "utf8"))[1]
    .split(" ");
  const hook = (...files) => spawnSync(join(prefix, "bin", program), [...args, ...files], { cwd: project }).status;
  assert.deepEqual([hook("README.md", "package.json"), hook("README.md", "pipeline.json")], [0, 1]);
});

test.run();
