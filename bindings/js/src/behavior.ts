import type { Invoke } from "./caller.js";
import type { CaseFault } from "./conform.js";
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
  /** The missing file, or the event's name. */
  name?: string;
  /** The method that the finding is about. */
  method?: string;
  /** A file with nearly the name of the missing one. */
  found?: string;
  /** The usual name of a file that `includes` calls otherwise. */
  usual?: string;
  /** The check that a vector cannot pass. */
  check?: string;
  /** The set of values, or of shared vectors. */
  set?: string;
  /** The folder that is named wrongly. */
  folder?: string;
  /** The profile's version, or that of its format. */
  version?: string;
  /** The kind of rule or vector that is missing. */
  kind?: string;
  /** What a vector's rehearsal gave, in words. */
  observed?: string;
  /** The field whose value demands or forbids this one. */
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

/** What a profile is kept with. Both are checked once, and serve each `judge` that does not give its own. */
export interface ProfileOptions {
  /** The id of a vector to judge by. */
  vector?: string | undefined;
  /** The ids of rules to judge without. */
  ignore?: readonly string[] | undefined;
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

/** `warn`: an invariant of severity warning broke, or the profile leaves the matter open. */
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

/** The options of `drive`. The first turn of a run takes `seed` and `sequences`, and each later one the rest. */
export interface TurnOptions {
  /** The same seed gives the same calls, on every host. Without one it is 1. */
  seed?: number | undefined;
  /** How many sequences of calls to generate after the vectors. Without it, 200. */
  sequences?: number | undefined;
  /** That of the turn before. */
  state?: string | undefined;
  /** The adapter's answer to that turn's request: the line that it wrote, or `{result}`, `{error}` or `{skip}`. */
  reply?: string | Readonly<Record<string, Json>> | undefined;
  /** Why there is no answer. */
  fault?: string | CaseFault | undefined;
  /** What the adapter printed meanwhile. It is kept if the adapter failed. */
  log?: string | undefined;
  /** Ends the run now, with what is known. */
  stop?: boolean | undefined;
}

/** What to ask the adapter, and how far the run is. */
export interface NextRequest {
  /** A line of JSON. */
  request: string;
  /** For the next turn. It is good only for this profile and this release. */
  state: string;
  /** How many vectors and sequences are over, of `total`. */
  done: number;
  total: number;
  /** Whether a failure is being made shorter. */
  shrinking: boolean;
}

/** A line that is not the reply. The run stands where it stood. */
export interface NoReply {
  /** Whether it is the reply to another request, so that the right one will hardly follow. */
  stray: boolean;
  /** Why it is not the reply, if it looks like one. */
  doubt: string;
}

/** In how many calls of a run a rule applied, and in how many of those it broke. */
export interface RuleCount {
  id: string;
  exercised: number;
  broken: number;
}

/** What a run has come to. */
export interface DriveEnding {
  /** How many calls a rule or a vector spoke of. */
  judged: number;
  /** How many calls none did. */
  uncovered: number;
  /** In how many a check warned. */
  warnings: number;
  /** False if the run was stopped, or given up. */
  complete: boolean;
  rules: RuleCount[];
  /** For `conform.report`, with the records of all turns. */
  ticket: string;
}

/** It has exactly one of `next`, `ending` and `noReply`. */
export interface DriveTurn {
  /** The results that this turn completed, each as JSON. */
  records: string[];
  next?: NextRequest;
  ending?: DriveEnding;
  noReply?: NoReply;
  /** The reply could not be read, so the adapter had better be started again. @default false */
  malformed?: boolean;
}

export interface SplitResult {
  /** Whether the recording is to be judged as it is: it is a single call, or cannot be read. */
  whole: boolean;
  /** Otherwise its calls, each as JSON, so that no number is rounded. */
  calls: string[];
}

/** The options of `locate`. */
export interface LocateOptions {
  /** The folder that holds the shared vector sets, if it is not the usual one. */
  shared?: string | undefined;
  /** Those of the folder's files that have one of the `names`, to learn whether it is a bundle. */
  files?: ProfileFiles | undefined;
}

/** A folder whose entries belong in a profile's `files`. */
export interface BundlePart {
  /** From the bundle's folder, unless it is the `shared` that was given. */
  path: string;
  /** What goes before an entry's path in `files`. */
  prefix: string;
  /** How many levels of folders within it are listed too. */
  depth: number;
  /** Whether it is an error that there is no such folder. */
  required: boolean;
}

/** The folders `depth` levels below `path`, which starts at the file itself. */
export interface BundleHolders {
  path: string;
  depth: number;
}

export interface LocateResult {
  /** The usual names of a bundle's seven files, with the manifest first. */
  names: string[];
  /** What to read, if the path is a bundle's folder. */
  folders: BundlePart[];
  /** Whether the `files` that were given make a bundle. */
  isBundle?: boolean;
  /** If the path is a file's: the folders that, if they are bundles, hold it or take it as a shared vector. */
  holders?: BundleHolders;
}

/** Are these rules sound, and did this call obey them? */
export interface BehaviorApi {
  /** Checks a lone behavior.yaml, or a whole bundle with its vectors and any shared sets. */
  lint(files: ProfileFiles | "token", options?: ProfileLintOptions): ProfileLintResult;
  /** Judges one call, given as a value or as a JSON or YAML document. */
  judge(files: ProfileFiles | "token", observation: Observation | Document, options?: JudgeOptions): JudgeResult;
  /**
   * One turn of driving a contract: takes the adapter's last answer, and gives the next request. Each host has a driver
   * that is a loop around this.
   */
  drive(files: ProfileFiles | "token", options?: TurnOptions): DriveTurn;
  /** Cuts a recording that is one list, or a stream of YAML documents, into single calls. */
  split(recording: Document, options?: DocumentOptions): SplitResult;
  /** Tells where the files of a bundle lie, from the absolute path of its folder or of one of them. It reads nothing. */
  locate(path: string, options?: LocateOptions): LocateResult;
}

/**
 * A profile that has been read once. It is immutable, and needs no closing.
 * @keeps behavior files
 */
export interface Profile {
  /** Judges one call, given as a value or as a JSON or YAML document. */
  readonly judge: (observation: Observation | Document, options?: JudgeOptions) => JudgeResult;
  /** One turn of driving a contract. */
  readonly drive: (options?: TurnOptions) => DriveTurn;
}

/** @internal */
export type ShippedProfiles = (name: string) => ProfileFiles | undefined;

/** @internal */
export function filesParams(given: ProfileFiles | string, readShipped?: ShippedProfiles): { files: unknown } {
  const files = (typeof given === "string" && readShipped?.(given)) || given;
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
export function behaviorApi(invoke: Invoke, readShipped?: ShippedProfiles): BehaviorApi {
  return {
    lint: (files, options) => invoke("behavior.lint", { ...options, ...filesParams(files, readShipped) }),
    judge: (files, observation, options) =>
      invoke("behavior.judge", { ...options, ...filesParams(files, readShipped), ...observationParams(observation) }),
    drive: (files, options) => invoke("behavior.drive", { ...options, ...filesParams(files, readShipped) }),
    split: (recording, options) => invoke("behavior.split", { ...options, ...documentParams(recording) }),
    locate: (path, options) =>
      invoke("behavior.locate", { ...options, path, ...(options?.files && filesParams(options.files)) }),
  };
}

/** @internal */
export function profileValue(invokeWithProfile: Invoke): Profile {
  return {
    judge: (observation, options) =>
      invokeWithProfile("behavior.judge", { ...options, ...observationParams(observation) }),
    drive: (options) => invokeWithProfile("behavior.drive", options),
  };
}
