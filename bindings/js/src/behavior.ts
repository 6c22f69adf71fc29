import type { Invoke } from "./caller.js";
import type { Diagnostic, RuleOptions, Verdict } from "./diagnostic.js";
import { type Document, type DocumentOptions, documentParams, isDocument } from "./document.js";
import type { Json } from "./json.js";

/**
 * A profile's files by their paths inside the bundle, with `/` between the parts: `behavior.yaml`,
 * `vectors/transfer/exact.yaml`, `shared/common/transfer/zero.yaml`. A path that ends in `/` is a folder.
 */
export type ProfileFiles = Readonly<Record<string, Document>>;

/**
 * How a call ended.
 * @java Observation.Outcome
 */
export type Outcome = "success" | "failure";

/** What a contract was given, held or emitted. Write an integer beyond 2^53 as text or as a `bigint`. */
export type Recorded = Json;

/** What each read method answered, keyed by its name and then by each argument: `{ balance: { alice: "750" } }`. */
export type RecordedState = Readonly<Record<string, Recorded>>;

/**
 * One event that a call emitted.
 * @plain
 * @record
 * @java Observation.Event
 */
export interface RecordedEvent {
  /** All of them. The first is the event's name. */
  topics: readonly Recorded[];
  /** One value, a list in the order of the declared fields, or a record by their names. */
  data?: Recorded | undefined;
}

/**
 * One recorded call. `method`, `inputs`, `before`, `after`, `outcome` and `events` are required, unless a vector is
 * named: that supplies `method`, `inputs`, `before`, `signers`, `ledger`, `expiries` and `failure`.
 * @plain
 * @java Observation
 */
export interface Observation {
  /** The method's id or name. */
  method?: string | undefined;
  /** The arguments by name. Text serves as an address. */
  inputs?: Readonly<Record<string, Recorded>> | undefined;
  /** What each read method answered before the call, by its name and then by each argument. */
  before?: RecordedState | undefined;
  /** The same, after the call. */
  after: RecordedState;
  /** Whether the call went through. */
  outcome: Outcome;
  /** In the order in which they were emitted. */
  events: readonly RecordedEvent[];
  /** Who authorized the call. Without it, signing is not judged. */
  signers?: readonly string[] | undefined;
  /** The ledger's sequence number. */
  ledger?: number | bigint | string | undefined;
  /** The last ledger of each allowance, by owner and then spender. */
  expiries?: Readonly<Record<string, Readonly<Record<string, number | bigint | string | null>>>> | undefined;
  /** What the call returned. */
  returns?: Recorded | undefined;
  /** Why the call was refused: an id from failures.yaml. */
  failure?: string | undefined;
}

/** A finding about a profile. */
export interface ProfileDiagnostic extends Diagnostic {
  /** The id or name that the finding is about. */
  id?: string;
  /** The behavioural rule that a vector contradicts. */
  rule?: string;
  /** What a vector's rehearsal gave, in words. @extra */
  observed?: string;
  /** The field whose value demands or forbids this one. @extra */
  because?: string;
}

/** @java Behavior.LintResult */
export type ProfileLintResult = Verdict<ProfileDiagnostic>;

/**
 * The options of `lint`.
 * @java Behavior.LintOptions
 */
export interface ProfileLintOptions extends RuleOptions {
  /** The path of the bundle's folder, or just its name. That of a released bundle must be its version. @path */
  folder?: string | undefined;
}

/** The options of `judge`. */
export interface JudgeOptions extends DocumentOptions {
  /** The id of a vector, which supplies what the observation leaves out and adds its own expectations. */
  vector?: string | undefined;
  /** The ids of rules to judge without, as if the profile lacked them. */
  ignore?: readonly string[] | undefined;
}

/** `error`: something could not be evaluated. `unexercised`: the rule, or every rule, did not apply. */
export type RuleStatus = "pass" | "fail" | "error" | "unexercised";

/** `warn` is a broken invariant of severity warning. */
export type CheckStatus = "pass" | "fail" | "warn" | "error";

/**
 * How one rule fared.
 * @java Behavior.Rule
 */
export interface JudgedRule {
  id: string;
  status: RuleStatus;
}

/**
 * One thing that was demanded of the call.
 * @java Behavior.Check
 */
export interface JudgedCheck {
  /** Such as `behavior/transfer-moves-exact-amount/postcondition/1`. */
  id: string;
  status: CheckStatus;
  message: string;
  /** The id of the rule that it belongs to; the first, if several rules demand it. */
  rule?: string;
  /** What was demanded and what was seen, in words, where a check does not hold. */
  expected?: string;
  observed?: string;
}

export interface JudgeResult {
  /** The first of `fail`, `error`, `unexercised` and `pass` that fits. */
  verdict: RuleStatus;
  /** Why no rule applied, if the verdict is `unexercised`. */
  message?: string;
  /** Every rule of the profile that is not ignored, in the order of behavior.yaml. */
  rules: JudgedRule[];
  checks: JudgedCheck[];
  /** How many checks there were beyond those listed. The verdict covers them too. @default 0 */
  omitted?: number;
}

/** Are these rules sound, and did this call obey them? */
export interface BehaviorApi {
  /** Checks a lone behavior.yaml, or a whole bundle with its vectors and any shared sets. */
  lint(files: ProfileFiles, options?: ProfileLintOptions): ProfileLintResult;
  /** Judges one call, given as a value or as a JSON or YAML document. */
  judge(files: ProfileFiles, observation: Observation | Document, options?: JudgeOptions): JudgeResult;
}

/**
 * A profile that has been read once. It is immutable, and needs no closing.
 * @keeps behavior files
 */
export interface Profile {
  /** Judges one call, given as a value or as a JSON or YAML document. */
  readonly judge: (observation: Observation | Document, options?: JudgeOptions) => JudgeResult;
}

/** @internal */
export function filesParams(files: ProfileFiles): { files: unknown } {
  // Anything that is no plain object goes as it is, for the core to refuse.
  if (typeof files !== "object" || files === null || Array.isArray(files) || isDocument(files)) return { files };
  const entries = Object.entries(files).map(([path, file]) => [
    path,
    ArrayBuffer.isView(file) ? documentParams(file) : file,
  ]);
  return { files: Object.fromEntries(entries) };
}

function observationParams(observation: Observation | Document): object {
  return isDocument(observation) ? documentParams(observation) : { observation };
}

/** @internal */
export function behaviorApi(invoke: Invoke): BehaviorApi {
  return {
    lint: (files, options) => invoke("behavior.lint", { ...options, ...filesParams(files) }),
    judge: (files, observation, options) =>
      invoke("behavior.judge", { ...options, ...filesParams(files), ...observationParams(observation) }),
  };
}

/** @internal */
export function profileValue(invokeWithProfile: Invoke): Profile {
  return {
    judge: (observation, options) =>
      invokeWithProfile("behavior.judge", { ...options, ...observationParams(observation) }),
  };
}
