import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, WASM } from "../files.js";
import { crossSpawn, findProgram } from "../run.js";
import { buildMissingCore } from "./node.js";

const PROJECT = join(ROOT, "bindings/java");
const LIBRARIES = "libraries.txt";

/** The java that Maven builds with. */
export const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin/java") : "java";

/**
 * @param {...string} args
 * @returns {import("../run.js").Command}
 */
function maven(...args) {
  return ["mvn", "--batch-mode", "--no-transfer-progress", "--file", "bindings/java/pom.xml", ...args];
}

/**
 * A hash of contents rather than times, since every `npm run build` writes the same wasm again.
 * @param {string[]} folders the source folders that count
 */
function fingerprint(folders) {
  const sources = folders
    .map((folder) => join(PROJECT, folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)));
  const hash = createHash("sha256");
  for (const path of [WASM, join(PROJECT, "pom.xml"), ...sources.sort()]) {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest("hex").slice(0, 16);
}

/**
 * Compiles into `output`, whole or not at all.
 * @param {"runtime" | "test"} scope
 * @param {string} output
 */
function compile(scope, output) {
  const draft = mkdtempSync(`${output}-draft-`);
  const [program, ...args] = maven(
    "--quiet",
    scope === "test" ? "test-compile" : "compile",
    "dependency:build-classpath",
    `-Dsamewise.target=${draft}`,
    `-DincludeScope=${scope}`,
    `-Dmdep.outputFile=${join(draft, LIBRARIES)}`,
  );
  // The build is too short to repay the JVM's optimizer.
  const env = { ...process.env, MAVEN_OPTS: `-XX:TieredStopAtLevel=1 ${process.env.MAVEN_OPTS ?? ""}` };
  try {
    const { status, error, stdout, stderr } = crossSpawn().sync(program, args, { cwd: ROOT, env, encoding: "utf8" });
    if (status !== 0) throw new Error(`Maven failed to build the Java host:\n${error?.message ?? stdout + stderr}`);
    if (!existsSync(output)) renameSync(draft, output); // Another process may have been quicker.
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/**
 * Compiles a Maven scope unless it is up to date, and returns its class path. Each build has a folder of its own, so
 * that `mvn test` never rewrites the classes of a running adapter.
 * @param {"runtime" | "test"} scope
 */
function classPath(scope) {
  buildMissingCore();
  const builds = join(PROJECT, "target", scope);
  const sources = scope === "test" ? ["src"] : ["src/build", "src/generated", "src/main"];
  const name = fingerprint([...sources, "../../profiles"]);
  const output = join(builds, name);
  if (!existsSync(output)) {
    mkdirSync(builds, { recursive: true });
    const outdated = readdirSync(builds).filter((other) => !other.startsWith(name));
    for (const other of outdated) rmSync(join(builds, other), { recursive: true, force: true });
    compile(scope, output);
  }
  const folders = scope === "test" ? ["test-classes", "classes"] : ["classes"];
  return [...folders.map((folder) => join(output, folder)), readFileSync(join(output, LIBRARIES), "utf8")].join(
    delimiter,
  );
}

/** @type {import("./index.js").Host} */
export const host = {
  missing() {
    if (!process.env.JAVA_HOME && !findProgram("javac")) return "a JDK (17 or later)";
    return findProgram("mvn") ? undefined : "Maven";
  },
  prepare() {
    classPath("runtime");
  },
  // The heap must hold the core's 512 MiB, beside what it keeps and the request.
  adapter: () => [JAVA, "-Xmx2g", "-XX:+UseSerialGC", "-classpath", classPath("runtime"), "dev.samewise.Adapter"],
  tests: () => [maven("test")],
  linters: () => [maven("--quiet", "spotless:check", "test-compile")],
  pack: (folder) =>
    maven(
      "--quiet",
      "clean",
      "deploy",
      "-Dmaven.test.skip",
      "-Dmaven.install.skip",
      `-Dsamewise.target=${join(PROJECT, "target/package")}`,
      `-DaltDeploymentRepository=dist::${pathToFileURL(join(folder, "maven"))}`,
    ),
  benchmark: (...args) => [JAVA, "-classpath", classPath("test"), "dev.samewise.Benchmark", ...args],
};
