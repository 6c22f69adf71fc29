import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { suite } from "uvu";
import { ROOT, VERSION, WASM } from "../../scripts/files.js";
import { host, PYTHON } from "../../scripts/hosts/python.js";
import { findProgram } from "../../scripts/run.js";
import { needing } from "../support/skip.js";

const test = suite("the Python package");
const withPython = needing(test, host.missing());

const PROGRAM = `
import hashlib, importlib.metadata, json, pathlib, shutil, samewise
folder = pathlib.Path(samewise.__file__).parent
samewise.profile("token")
print(json.dumps({
    "node": shutil.which("node"),
    "folder": str(folder),
    "files": [name for name in ("LICENSE", "py.typed") if (folder / name).exists()],
    "version": importlib.metadata.version("samewise"),
    "hashes": [samewise.WASM_SHA256, hashlib.sha256((folder / "samewise.wasm").read_bytes()).hexdigest()],
    "format": samewise.chain.check([{"operation": "/api/v1/general/rotate-pdf"}]).output.format,
}))`;

let scratch;

test.before(() => {
  scratch = mkdtempSync(join(tmpdir(), "samewise-python-"));
  // PATH is this folder alone, so Node is out of reach. pip asks uname about the system.
  mkdirSync(join(scratch, "bin"));
  for (const name of ["git", "uname"]) symlinkSync(findProgram(name), join(scratch, "bin", name));
});

test.after(() => rmSync(scratch, { recursive: true, force: true }));

function run(program, ...args) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GIT_|PYTHON)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: join(scratch, "bin"),
    SAMEWISE_CACHE_DIR: join(scratch, "cache"),
  };
  return execFileSync(program, args, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });
}

/** A repository of the files that pip needs, as they are now. */
function repository(name) {
  const folder = join(scratch, name);
  for (const path of [
    "bindings/python",
    "build/samewise.wasm",
    "profiles",
    "LICENSE",
    ".gitignore",
    ".gitattributes",
  ]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  const git = (...args) => run("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=", ...args);
  git("init");
  git("add", ".");
  git("add", "--force", "build/samewise.wasm");
  git("commit", "--no-gpg-sign", "--message=Release");
  return folder;
}

/** Installs into a new environment, which gets its dependencies as a user's would, and runs the package there. */
function assertInstalls(name, requirement) {
  const environment = join(scratch, name);
  const python = join(environment, "bin/python");
  run(PYTHON, "-m", "venv", "--without-pip", environment);
  run(PYTHON, "-m", "pip", "--python", python, "install", "--no-compile", requirement);
  const { folder, ...facts } = JSON.parse(run(python, "-c", PROGRAM));
  const hash = createHash("sha256").update(readFileSync(WASM)).digest("hex");
  assert.match(folder, new RegExp(`/${name}/lib.*/site-packages/samewise$`));
  assert.deepEqual(facts, {
    node: null,
    files: ["LICENSE", "py.typed"],
    version: VERSION,
    hashes: [hash, hash],
    format: "PDF",
  });
}

withPython("installs from a wheel that is built from the sdist", () => {
  host.prepare();
  const checkout = repository("checkout");
  const [python, ...args] = host.pack("dist");
  run(python, ...args.slice(0, -1), join(checkout, args.at(-1)));
  rmSync(checkout, { recursive: true });
  const wheel = `samewise-${VERSION}-py3-none-any.whl`;
  assert.deepEqual(readdirSync(join(scratch, "dist")).sort(), [wheel, `samewise-${VERSION}.tar.gz`]);
  assertInstalls("from-wheel", `dist/${wheel}`);
});

withPython("installs from a git URL", () => {
  host.prepare();
  assertInstalls("from-git", `git+${pathToFileURL(repository("origin"))}#subdirectory=bindings/python`);
});

test.run();
