import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT, WASM, writeWhole } from "../files.js";
import { findProgram } from "../run.js";
import { buildMissingCore } from "./node.js";

const PROJECT = join(ROOT, "bindings/java");
const TARGET = join(PROJECT, "target");
const RELEASE_MIN = 17;

/**
 * @param {...string} args
 * @returns {import("../run.js").Command}
 */
function maven(...args) {
  return ["mvn", "--batch-mode", "--quiet", "--file", join(PROJECT, "pom.xml"), ...args];
}

/** The java that Maven builds with. */
export function javaProgram() {
  return process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin/java") : "java";
}

/**
 * A hash of contents rather than times, since every `npm run build` writes the same wasm again.
 * @param {string[]} folders the source folders that count
 */
function fingerprint(folders) {
  const sources = folders.flatMap((folder) =>
    readdirSync(join(PROJECT, folder), { recursive: true, encoding: "utf8" }).map((path) =>
      join(PROJECT, folder, path),
    ),
  );
  const hash = createHash("sha256");
  for (const path of [WASM, join(PROJECT, "pom.xml"), ...sources.sort()]) {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest("hex");
}

/**
 * Whether the classes were built from the sources that hash to `wanted`. Maven, run by hand, leaves the stamp alone.
 * @param {string} stamp
 * @param {string} wanted
 */
function isCurrent(stamp, wanted) {
  const carried = join(TARGET, "classes/dev/samewise/samewise.wasm");
  if (!existsSync(stamp) || !existsSync(carried)) return false;
  return readFileSync(stamp, "utf8") === wanted && readFileSync(carried).equals(readFileSync(WASM));
}

/** @param {string[]} args */
function runMaven(args) {
  const [program, ...rest] = maven(...args);
  // The build is too short to repay the JVM's optimizer.
  const env = { ...process.env, MAVEN_OPTS: `-XX:TieredStopAtLevel=1 ${process.env.MAVEN_OPTS ?? ""}` };
  const { status, error, stdout, stderr } = spawnSync(program, rest, { env, encoding: "utf8" });
  if (status === 0) return;
  const javac = findProgram("javac") ?? "none is on PATH";
  const detail = error?.message ?? `${stdout}${stderr}`;
  throw new Error(`Maven failed. It needs a JDK ${RELEASE_MIN} or later (javac: ${javac}).\n${detail}`);
}

/**
 * Compiles what is stale for a Maven scope, and returns that scope's class path.
 * @param {"runtime" | "test"} scope
 */
function build(scope) {
  buildMissingCore();
  const withTests = scope === "test";
  const stamp = join(TARGET, `${scope}.stamp`);
  const libraries = join(TARGET, `${scope}.classpath`);
  const wanted = fingerprint(withTests ? ["src"] : ["src/build", "src/main"]);
  if (!isCurrent(stamp, wanted)) {
    // Both scopes share their classes, so neither stamp may outlive a build of the other from different sources.
    for (const each of ["runtime", "test"]) rmSync(join(TARGET, `${each}.stamp`), { force: true });
    const listLibraries = ["dependency:build-classpath", `-DincludeScope=${scope}`, `-Dmdep.outputFile=${libraries}`];
    runMaven([withTests ? "test-compile" : "compile", ...listLibraries]);
    writeWhole(stamp, wanted);
  }
  const classes = withTests ? ["test-classes", "classes"] : ["classes"];
  return [...classes.map((folder) => join(TARGET, folder)), readFileSync(libraries, "utf8")].join(delimiter);
}

/** @type {import("./index.js").Host} */
export const host = {
  missing() {
    if (!process.env.JAVA_HOME && !findProgram("javac")) return `a JDK (${RELEASE_MIN} or later)`;
    return findProgram("mvn") ? undefined : "Maven";
  },
  prepare() {
    build("runtime");
  },
  // The heap must hold the core's 512 MiB, beside what it keeps and the copy that growing takes.
  adapter: () => [javaProgram(), "-Xmx2g", "-XX:+UseSerialGC", "-classpath", build("runtime"), "dev.samewise.Adapter"],
  tests: () => [maven("test")],
  linters: () => [maven("spotless:check", "test-compile")],
  benchmark: (...args) => [javaProgram(), "-classpath", build("test"), "dev.samewise.Benchmark", ...args],
};
