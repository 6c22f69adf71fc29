// Runs a conformance suite against a function, as tests of uvu, Vitest or node:test. Every decision is the core's.
import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Attempt, CaseVerdict, PlannedCase, RunPlan, SuiteDocument } from "./conform.js";
import type { Diagnostic } from "./diagnostic.js";
import { SamewiseError } from "./error.js";
import { decodeJson, type Json } from "./json.js";
import type { Samewise } from "./samewise.js";
import { writeFileWhole } from "./write-whole.js";

/** A case, as an adapter would get it. */
export interface CaseRequest {
  id: number;
  method: string;
  /** The case's `options`. */
  params: { [member: string]: Json };
  /** The case's id in its suite. */
  case: string;
  /** An absolute path, or a URL. */
  fixture?: string;
  /** The folder in which to find any further files that `params` name. */
  fixturesDir: string;
}

/**
 * Returns the case's result, or a promise of it. To answer with an error, throw something that has a text `code`;
 * anything else that is thrown counts as a crash, as do Node's own errors. To skip the case, throw a `SkipCase`.
 */
export type Implementation = (request: CaseRequest) => unknown;

/** The `test` of uvu, Vitest or node:test. */
export interface TestFunction {
  (name: string, body: (context: unknown) => Promise<void>): unknown;
  skip?(name: string, body: () => void): unknown;
}

export interface SuiteOptions {
  /** Where to write the report. The default is `conformance-report.json`; `false` writes none. */
  report?: string | URL | false | undefined;
  /** The implementation's name in the report. The default is `javascript`. */
  sdk?: string | undefined;
  sdkVersion?: string | undefined;
  /** What the implementation supports. The default is everything. */
  features?: readonly string[] | undefined;
  /** The implementation's output format, for `min_schema_version`. */
  schemaVersion?: string | undefined;
  /** Patterns for case ids, with `*` and `?`; one that starts with `!` excludes. */
  filters?: readonly string[] | undefined;
  /** The file that lists the ids that are known to fail. */
  knownFailures?: string | URL | undefined;
  /** In seconds, for a case that has no `timeout` of its own. The default is 30. */
  timeout?: number | undefined;
}

/** Thrown by an implementation to skip the case, with the reason. */
export class SkipCase extends Error {
  override readonly name = "SkipCase";
}

const TIMEOUT_SECONDS = 30;
const TIMER_MS_MAX = 2 ** 31 - 1; // A longer timer fires at once.

const pathOf = (file: string | URL): string => (typeof file === "string" ? resolve(file) : fileURLToPath(file));

/** @internal */
export const timerMs = (seconds: number): number => Math.min(seconds * 1000, TIMER_MS_MAX);

/** @internal */
export const millisecondsSince = (start: number): number => Math.round((performance.now() - start) * 1000) / 1000;

/** @internal */
export function suiteDocument(path: string, document: Uint8Array): SuiteDocument {
  const name = relative(".", path).replaceAll("\\", "/");
  return { document, name, fixturesDir: resolve(dirname(path), "fixtures") };
}

/** @internal */
export function missingFixture({ fixture }: PlannedCase): Attempt | undefined {
  return fixture === undefined || existsSync(fixture) ? undefined : { fault: { kind: "fixture", detail: fixture } };
}

/**
 * A reply that the core cannot take, being too large or too deep, costs only its own case.
 * @internal
 */
export function judgeSafely(samewise: Samewise, { ticket }: PlannedCase, attempt: Attempt): CaseVerdict {
  try {
    return samewise.conform.judge(ticket, attempt);
  } catch (error) {
    return samewise.conform.judge(ticket, unjudged(attempt, error));
  }
}

/** @internal */
export function unjudged<Given extends Attempt>(attempt: Given, error: unknown): Given {
  const detail = error instanceof Error ? error.message : String(error);
  return { ...attempt, reply: undefined, fault: { kind: "unjudged", detail } };
}

function describeFinding({ file, line, column, severity, code, message }: Diagnostic): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return `${place && `${place}: `}${severity.toLowerCase()} ${code}: ${message}`;
}

function planOf(samewise: Samewise, suites: readonly (string | URL)[], options: SuiteOptions): Required<RunPlan> {
  const { filters, features, schemaVersion } = options;
  const known = options.knownFailures === undefined ? undefined : pathOf(options.knownFailures);
  const knownFailures = known === undefined ? undefined : { document: readFileSync(known), name: relative(".", known) };
  const documents = suites.map(pathOf).map((path) => suiteDocument(path, readFileSync(path)));
  const plan = samewise.conform.plan(documents, { filters, features, schemaVersion, knownFailures });
  const findings = plan.diagnostics.map(describeFinding).join("\n");
  if (!plan.ok) {
    const message = `The suite cannot be run:\n${findings}`;
    throw new SamewiseError({ code: "bad-request", message, diagnostics: plan.diagnostics });
  }
  if (findings) console.warn(findings);
  return plan as Required<RunPlan>;
}

/** Node gives its own errors a code too, but a missing file or a wrong argument is a crash, as on the other hosts. */
function isFromNode(thrown: unknown): boolean {
  const { code, syscall, name } = Object(thrown);
  return syscall !== undefined || (code.startsWith("ERR_") && (name === "TypeError" || name === "RangeError"));
}

async function answerOf(implementation: Implementation, request: CaseRequest): Promise<Attempt> {
  try {
    return { reply: { result: (await implementation(request)) ?? null } };
  } catch (thrown) {
    if (thrown instanceof SkipCase) return { reply: { skip: thrown.message } };
    const { code, message, stack, diagnostics } = Object(thrown);
    if (typeof code === "string" && !isFromNode(thrown)) return { reply: { error: { code, message, diagnostics } } };
    const cause = thrown instanceof Error ? thrown : message;
    return { fault: { kind: "crash", detail: cause === undefined ? undefined : String(cause) }, log: stack };
  }
}

/** A function that blocks cannot be stopped, but it is an error once it returns late. */
async function attemptOf(implementation: Implementation, planned: PlannedCase, seconds: number): Promise<Attempt> {
  const late: Attempt = { fault: { kind: "timeout", seconds } };
  const start = performance.now();
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<Attempt>((settle) => {
    timer = setTimeout(() => settle(late), timerMs(seconds));
  });
  const attempt = await Promise.race([answerOf(implementation, decodeJson(planned.request) as CaseRequest), deadline]);
  clearTimeout(timer);
  const durationMs = millisecondsSince(start);
  return { ...(durationMs > seconds * 1000 ? late : attempt), durationMs };
}

/** @internal */
export function environment(): Record<string, string> {
  return { os: process.platform, arch: process.arch, runtime_version: `Node.js ${process.version}` };
}

interface VitestTask {
  mode: string;
  suite?: { tasks: VitestTask[] };
  file?: { tasks: VitestTask[] };
}

/** What a test's body is given. uvu has none of this, and node:test no `task`. */
interface TestContext {
  skip?(reason: string): void;
  task?: VitestTask;
}

/** Of `count` tests declared in a row, the last that Vitest will run. `task` is the one at `index`. */
function lastToRun(task: VitestTask, index: number, count: number): VitestTask | undefined {
  const siblings = (task.suite ?? task.file)?.tasks ?? [];
  const first = siblings.indexOf(task) - index;
  return siblings
    .slice(first, first + count)
    .filter(({ mode }) => mode === "run")
    .at(-1);
}

/** @internal */
export function declareSuite(
  samewise: Samewise,
  test: TestFunction,
  suites: string | URL | readonly (string | URL)[],
  implementation: Implementation,
  options: SuiteOptions,
): void {
  const { sdk = "javascript", sdkVersion, report = "conformance-report.json", timeout = TIMEOUT_SECONDS } = options;
  const plan = planOf(samewise, [suites].flat(), options);
  const reportPath = report === false ? undefined : pathOf(report);
  const timestamp = new Date().toISOString();
  const records = new Map<PlannedCase, string | undefined>();
  let durationMs = 0;
  let hasFailed = false;
  let last: VitestTask | undefined;

  const judge = (planned: PlannedCase, attempt: Attempt): CaseVerdict => {
    const verdict = judgeSafely(samewise, planned, attempt);
    records.set(planned, verdict.record);
    durationMs += attempt.durationMs ?? 0;
    return verdict;
  };

  /** Cases that the test framework left out are reported as skipped. */
  const save = (): string[] => {
    const all = plan.cases.map((planned) => (records.get(planned) ?? judge(planned, {}).record) as string);
    const facts = { sdk, sdkVersion, timestamp, durationMs: Math.round(durationMs), environment: environment() };
    const { text, problems } = samewise.conform.report(plan.ticket, all, facts);
    if (reportPath) writeFileWhole(reportPath, text);
    return problems;
  };

  for (const [index, planned] of plan.cases.entries()) {
    if (planned.skip !== undefined) {
      test.skip?.(planned.id, () => {});
      continue;
    }
    const seconds = planned.timeout ?? timeout;
    const body = async (context: unknown): Promise<void> => {
      const { task } = (context ?? {}) as TestContext;
      if (records.size === 0) {
        process.once("exit", save); // uvu's --bail, or `only`, ends a run before its last test.
        last = task && lastToRun(task, index, plan.cases.length + 1);
      }
      const attempt = missingFixture(planned) ?? (await attemptOf(implementation, planned, seconds));
      const { ok, status, message, input } = judge(planned, attempt);
      // Vitest kills its workers, so no "exit" follows a run that -t or --bail cuts short.
      if (task && (task === last || !(ok || hasFailed))) save();
      hasFailed ||= !ok;
      if (!ok) throw new Error([message, input, attempt.log].filter(Boolean).join("\n"));
      if (status === "skip") (context as TestContext | undefined)?.skip?.(message);
    };
    // Vitest takes its own time limit here, which must not strike first. The others ignore it.
    (test as (...args: unknown[]) => unknown)(planned.id, body, timerMs(seconds + TIMEOUT_SECONDS));
  }

  test("the conformance run as a whole", async () => {
    process.off("exit", save);
    const problems = save();
    if (problems.length > 0) throw new Error(problems.join("\n"));
  });
}
