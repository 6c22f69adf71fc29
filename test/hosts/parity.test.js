import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import { samewise, send } from "../support/core.js";
import { HOSTS, withAdapter } from "../support/hosts.js";
import { needing } from "../support/skip.js";
import { SUITE_PATHS, SUITE_REQUESTS } from "../support/suites.js";

const ODD_LINES = [
  "",
  "{oops",
  "\r",
  "\0",
  '\ufeff{"method":"core.info"}\r',
  '{"id":"\u2028\u0085\\ud800"}',
  Buffer.from([0xff]),
];

test("the suites call every method", () => {
  const called = new Set(SUITE_REQUESTS.map((line) => JSON.parse(line).method));
  assert.deepEqual(
    samewise.core.info().methods.filter((method) => !called.has(method)),
    [],
  );
});

for (const host of HOSTS) {
  const withHost = needing(test, host.missing);

  withHost(`${host.name} passes the suites under samewise conform`, () => {
    const folder = mkdtempSync(join(tmpdir(), "samewise-"));
    try {
      const report = join(folder, "report.json");
      const args = [
        "bindings/cli/samewise.cjs",
        "conform",
        ...SUITE_PATHS,
        "--report",
        report,
        "--",
        ...host.command(),
      ];
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
      assert.equal(status, 0, stdout + stderr);
      assert.equal(JSON.parse(readFileSync(report, "utf8")).summary.passed, SUITE_REQUESTS.length);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  withHost(`${host.name} gives the same bytes as every other host`, async () => {
    const lines = [...SUITE_REQUESTS, ...ODD_LINES];
    const replies = await withAdapter(host, (adapter) => adapter.ask(lines));
    for (const [i, line] of lines.entries()) assert.equal(replies[i].toString(), send(line));
  });
}

test.run();
