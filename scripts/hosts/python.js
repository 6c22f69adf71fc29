// The Python host runs from its source, in an environment under build/. So it finds build/samewise.wasm as it is now.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, writeWhole } from "../files.js";
import { findProgram, run } from "../run.js";
import { buildMissingCore } from "./node.js";

const PACKAGE = "bindings/python";
const REQUIREMENTS = join(ROOT, PACKAGE, "requirements-dev.txt");
const ENVIRONMENT = join(ROOT, "build/python");
/** What the environment was made from. It is written last, so an interrupted setup starts again. */
const STAMP = join(ENVIRONMENT, "made-from.txt");
const IS_USABLE = "import sys, venv, ensurepip; sys.exit(sys.version_info < (3, 10))";
const LINK_SOURCE = `import pathlib, sys, sysconfig
pathlib.Path(sysconfig.get_path("purelib"), "samewise.pth").write_text(sys.argv[1])`;

/** The environment's interpreter, once `prepare` has run. */
export const PYTHON = join(ENVIRONMENT, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

/** SAMEWISE_PYTHON chooses the interpreter. */
function findPython() {
  const chosen = process.env.SAMEWISE_PYTHON;
  const candidates = chosen ? [chosen] : [findProgram("python3"), findProgram("python")];
  return candidates.find((python) => python && spawnSync(python, ["-c", IS_USABLE]).status === 0);
}

const recipe = () => [ROOT, process.env.SAMEWISE_PYTHON ?? "", readFileSync(REQUIREMENTS, "utf8")].join("\n");
const isReady = () => existsSync(PYTHON) && existsSync(STAMP) && readFileSync(STAMP, "utf8") === recipe();

/**
 * @param {...string} args
 * @returns {import("../run.js").Command}
 */
const tool = (...args) => [PYTHON, "-m", ...args];

/** @type {import("./index.js").Host} */
export const host = {
  missing: () => (isReady() || findPython() ? undefined : "Python 3.10 or later, with venv"),
  prepare() {
    buildMissingCore();
    if (isReady()) return;
    run([findPython() ?? "python3", "-m", "venv", "--clear", ENVIRONMENT]);
    run(tool("pip", "install", "--quiet", "--disable-pip-version-check", "--requirement", REQUIREMENTS));
    run([PYTHON, "-c", LINK_SOURCE, join(ROOT, PACKAGE, "src")]);
    writeWhole(STAMP, recipe());
  },
  adapter: () => tool("samewise._adapter"),
  tests: () => [tool("pytest", "--quiet", PACKAGE)],
  linters: () => [
    tool("ruff", "check", "--quiet", "--cache-dir=build/ruff", PACKAGE),
    tool("ruff", "format", "--check", "--quiet", "--cache-dir=build/ruff", PACKAGE),
    tool(
      "mypy",
      `--config-file=${PACKAGE}/pyproject.toml`,
      "--cache-dir=build/mypy",
      "--no-error-summary",
      ...["src", "hatch_build.py", "benchmark.py"].map((path) => `${PACKAGE}/${path}`),
    ),
  ],
  pack(folder) {
    host.prepare();
    return tool("build", "--no-isolation", `--outdir=${folder}`, PACKAGE); // The wheel is made from the sdist.
  },
  benchmark: (...args) => [PYTHON, `${PACKAGE}/benchmark.py`, ...args],
};
