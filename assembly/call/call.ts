import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { GOVERNED_MAX } from "../base/limits";
import { Locator } from "../base/locator";
import { Value } from "../base/value";
import { excerpt } from "../base/wording";
import { writeDiagnostics, writeSpans } from "../json/diagnostics";
import { JsonWriter } from "../json/writer";
import { finishRepairs } from "../repair/finish";
import { settle } from "./govern";

export namespace ErrorCode {
  export const BAD_REQUEST = "bad-request";
  export const UNKNOWN_METHOD = "unknown-method";
  export const LIMIT_EXCEEDED = "limit-exceeded";
  export const INTERNAL = "internal";
}

/** A parsed catalog or profile. It may outlive its request, so it must not change once it is built. */
export class Kept {}

/** A fault in a call, which is answered with `error`. */
export class Refusal {
  constructor(
    public code: string,
    public message: string,
    public diagnostics: Diagnostics | null = null,
  ) {}
}

/** What a method is given. It writes the members of its result to `out`, or refuses. */
export class Call {
  refusal: Refusal | null = null;
  /** Whether `core.fix` made the call, to gather repairs. The findings are then not written. */
  isMending: bool = false;
  /** What `writeVerdict` was given. */
  verdict: Diagnostics | null = null;
  /** Set by `govern`, so that a binary without a lint method holds none of that code. */
  private settle: ((diagnostics: Diagnostics, rules: Value | null) => void) | null = null;

  constructor(
    public params: Value,
    public out: JsonWriter,
    /** What the host sent in place of `catalog` or `files`. */
    public kept: Kept | null,
  ) {}

  /** Puts a lint's findings under the call's `rules` and its files' ignore comments. Call it before any is reported. */
  govern(diagnostics: Diagnostics): void {
    if (this.isMending) diagnostics.gatherRepairs();
    else if (this.params.given("rules")) diagnostics.cap = GOVERNED_MAX;
    this.settle = settle;
  }

  /** Writes `ok` and `diagnostics`, and `omitted` and `secrets` if there are any. */
  writeVerdict(diagnostics: Diagnostics): void {
    const settleFindings = this.settle;
    if (settleFindings) settleFindings(diagnostics, this.params.given("rules"));
    this.verdict = diagnostics;
    if (this.isMending) return;
    this.out.key("ok").boolean(diagnostics.isOk);
    if (diagnostics.total > 0) finishRepairs(diagnostics);
    writeDiagnostics(this.out, diagnostics);
    if (diagnostics.secrets) writeSpans(this.out.key("secrets"), diagnostics.secrets!);
  }

  /** Answers `bad-request` in place of whatever was written. */
  refuse(message: string): void {
    this.refusal = new Refusal(ErrorCode.BAD_REQUEST, message);
  }

  /** Refuses with `what` ("The catalog cannot be used") and the first of the errors, which all go with it. */
  refuseWith(what: string, diagnostics: Diagnostics): void {
    this.refusal = new Refusal(ErrorCode.BAD_REQUEST, `${what}${firstError(diagnostics)}`, diagnostics);
  }
}

function firstError(diagnostics: Diagnostics): string {
  const shown = diagnostics.shown();
  let i = 0;
  while (shown[i].severity != Severity.Error) i++;
  return `${placeOf(shown[i])}: ${shown[i].message}`;
}

function placeOf(diagnostic: Diagnostic): string {
  const file = diagnostic.file ? ` in ${excerpt(diagnostic.file!)}` : "";
  const source = diagnostic.source;
  const path = diagnostic.path;
  if (!source) return path && path.length > 0 ? `${file} at ${excerpt(path)}` : file;
  const locator = new Locator(source);
  locator.moveTo(diagnostic.start);
  return `${file} at line ${locator.line}`;
}
