// Drives a contract that is an object in this process. The core plans and judges; this only carries its requests.
import { readFileSync } from "node:fs";
import type { Outcome, Profile, Recorded, RecordedEvent, RuleCount, TurnOptions } from "./behavior.js";
import type { RunSummary } from "./conform.js";
import type { Json } from "./json.js";
import type { Samewise } from "./samewise.js";
import { environment, SkipCase } from "./suite-runner.js";
import { writeFileWhole } from "./write-whole.js";

/** An address is an actor's name, and an integer wider than 32 bits is text. */
export interface ContractArgument {
  /** Such as `address`, `i128` or `vec<u32>`. */
  type: string;
  value: Json;
}

export interface ContractInvocation {
  /** The contract's own name for the method. */
  name: string;
  args: ContractArgument[];
}

export interface ContractStart {
  actors: string[];
  ledger: number;
  balances: Record<string, string>;
  /** All are still live. */
  allowances: { from: string; spender: string; amount: string; live_until_ledger: number }[];
}

export interface ContractOutcome {
  outcome: Outcome;
  events: readonly RecordedEvent[];
  returns?: Recorded | undefined;
  /** Why the call was refused: an id from the profile's failures.yaml. */
  failure?: string | undefined;
}

type Answer<Result> = Result | Promise<Result>;

/**
 * The methods of a contract's adapter, each with the `params` and the `result` of the protocol. One that is missing or
 * throws `SkipCase` skips. A refusal is an outcome: anything else that is thrown means that the adapter broke.
 */
export interface ContractAdapter {
  describe?(): Answer<{ methods: readonly { name: string; args: readonly string[]; returns: string }[] }>;
  /** Makes a new contract in this state. */
  reset(start: ContractStart): unknown;
  call(call: ContractInvocation & { signers: string[] }): Answer<ContractOutcome>;
  read(params: { reads: ContractInvocation[] }): Answer<{ values: readonly Recorded[] }>;
  advance?(params: { ledgers: number }): unknown;
}

export interface DriveOptions {
  /** The same seed gives the same calls, on every host. The default is 1. */
  seed?: number | undefined;
  /** How many sequences of calls to generate after the vectors. The default is 200. */
  sequences?: number | undefined;
  /** The contract's name in the report. */
  name?: string | undefined;
  /** Where to write the report. Without it, none is written. */
  report?: string | undefined;
  /** A file with the ids of the results that are known to fail. */
  knownFailures?: string | undefined;
}

export interface DriveResult {
  /** Calls were judged, and nothing failed but what is known to. */
  ok: boolean;
  /** The story of each failure, for an assertion to show. */
  message: string;
  summary: RunSummary;
  /** How often each rule was exercised. */
  rules: RuleCount[];
  /** The conformance report, as JSON. */
  report: string;
}

/** @internal */
export async function driveInProcess(
  samewise: Samewise,
  profile: Profile,
  adapter: ContractAdapter,
  { seed, sequences, name = "contract", report, knownFailures }: DriveOptions,
): Promise<DriveResult> {
  const known =
    knownFailures === undefined ? undefined : { document: readFileSync(knownFailures), name: knownFailures };
  const timestamp = new Date().toISOString();
  let turn = profile.drive({ seed, sequences });
  const records = [...turn.records];
  while (turn.next) {
    const { request, state } = turn.next;
    const attempt = await attemptOf(adapter, request);
    try {
      turn = profile.drive({ state, ...attempt });
    } catch (error) {
      turn = profile.drive({ state, fault: { kind: "unjudged", detail: (error as Error).message } });
    }
    records.push(...turn.records);
  }
  const { ticket, rules } = turn.ending as NonNullable<typeof turn.ending>;
  const facts = { sdk: name, timestamp, environment: environment(), knownFailures: known };
  const { ok, message, summary, text } = samewise.conform.report(ticket, records, facts);
  if (report !== undefined) writeFileWhole(report, text);
  return { ok, message, summary, rules, report: text };
}

async function attemptOf(adapter: ContractAdapter, request: string): Promise<TurnOptions> {
  const { method, params } = JSON.parse(request) as { method: string; params: never };
  const name = method.slice("contract.".length) as keyof ContractAdapter;
  if (!adapter[name]) return { reply: { skip: `It has no method ${name}` } };
  try {
    const result = await adapter[name](params);
    return { reply: { result: name === "reset" || name === "advance" ? {} : ((result ?? null) as Json) } };
  } catch (error) {
    if (error instanceof SkipCase) return { reply: { skip: error.message || "No reason was given" } };
    return { fault: { kind: "crash", detail: String(error) }, log: (error as Error | undefined)?.stack };
  }
}
