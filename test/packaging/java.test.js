import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { suite } from "uvu";
import { ROOT, VERSION, WASM } from "../../scripts/files.js";
import { host, JAVA } from "../../scripts/hosts/java.js";
import { findProgram } from "../../scripts/run.js";
import { needing } from "../support/skip.js";

const test = suite("the Java artifact");
const withJava = needing(test, host.missing());

// Java, and what the mvn script itself runs.
const PROGRAMS = ["java", "mvn", "sh", "uname", "ls", "expr", "dirname", "tr", "which", "readlink"];

const PROGRAM = `
package app;

import dev.samewise.*;
import java.util.List;

public class Main {
    public static void main(String[] args) throws Exception {
        Samewise samewise = Samewise.create();
        System.out.println(samewise.chain().check(List.of(Step.of("/api/v1/general/rotate-pdf"))).output().format());
        System.out.println(samewise.core().info().version());
        samewise.profile("token");
        System.out.println(Samewise.wasmSha256());
    }
}`;

let scratch;

test.before(() => {
  scratch = mkdtempSync(join(tmpdir(), "samewise-java-"));
  // PATH is this folder alone, so Node is out of reach.
  mkdirSync(join(scratch, "bin"));
  for (const program of PROGRAMS.map((name) => findProgram(name)).filter(Boolean)) {
    symlinkSync(program, join(scratch, "bin", basename(program)));
  }
});

test.after(() => rmSync(scratch, { recursive: true, force: true }));

function run(cwd, program, ...args) {
  const options = `-XX:TieredStopAtLevel=1 ${process.env.MAVEN_OPTS ?? ""}`;
  const env = { ...process.env, PATH: join(scratch, "bin"), MAVEN_OPTS: options };
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  assert.equal(status, 0, error?.message ?? stdout + stderr);
  return stdout;
}

withJava("Maven builds a repository without Node, whose jar runs on the class path and as a module", () => {
  const clone = join(scratch, "clone");
  for (const path of ["bindings/java/pom.xml", "bindings/java/src", "build/samewise.wasm", "profiles", "LICENSE"]) {
    cpSync(join(ROOT, path), join(clone, path), { recursive: true });
  }
  const app = join(scratch, "app");
  const copyLibraries = ["dependency:copy-dependencies", "-DincludeScope=runtime", `-DoutputDirectory=${app}/lib`];
  run(clone, ...host.pack(scratch), `-Dsamewise.target=${join(clone, "target")}`, ...copyLibraries);
  rmSync(clone, { recursive: true });
  const released = join(scratch, "maven/dev/samewise/samewise", VERSION, `samewise-${VERSION}`);
  assert.ok(existsSync(`${released}.pom`) && existsSync(`${released}.jar.sha1`));
  cpSync(`${released}.jar`, join(app, "lib", `samewise-${VERSION}.jar`));

  const names = readdirSync(join(app, "lib")).map((name) => name.replace(/-[\d.]+\.jar$/, ""));
  assert.deepEqual(names.sort(), ["jackson-core", "runtime", "samewise", "wasm"]);
  writeFileSync(join(app, "Main.java"), PROGRAM);
  writeFileSync(join(app, "module-info.java"), "module app { requires dev.samewise; }");
  run(
    app,
    JAVA,
    "--module",
    "jdk.compiler/com.sun.tools.javac.Main",
    "-p",
    "lib",
    "-d",
    "out",
    "Main.java",
    "module-info.java",
  );
  const hash = createHash("sha256").update(readFileSync(WASM)).digest("hex");
  const expected = `PDF\n${VERSION}\n${hash}\n`;
  assert.equal(run(app, JAVA, "--class-path", `lib/*${delimiter}out`, "app.Main"), expected);
  assert.equal(run(app, JAVA, "--module-path", `lib${delimiter}out`, "--module", "app/app.Main"), expected);
});

test.run();
