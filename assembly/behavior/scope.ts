// The names inside expressions, which upstream finds wrong only when it runs them.

import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Value } from "../base/value";
import { counted, quote } from "../base/wording";
import { BehaviorCode } from "./codes";
import { readOfSet } from "./evaluate/state";
import { Findings } from "./findings";
import { Names } from "./names";
import { Profile, Signature } from "./profile";
import { takeSteps } from "./steps";

const SETS = new Names("set");

function declareSet(name: string): void {
  const value = Value.ofString(name);
  SETS.add(value, value, new Findings());
}

declareSet("balances");
declareSet("allowances");

/** What the expressions of a rule, an event, an invariant or a vector may refer to. What is unknown is not checked. */
export class Scope {
  /** A vector's. */
  actors: Names | null = null;
  hasMember: bool = false;

  /** `signatures` are the methods for whose calls the expressions will be evaluated. */
  constructor(
    private profile: Profile | null,
    public signatures: Signature[],
    private findings: Findings,
  ) {}

  /** Checks every expression within `value`. No other object of the formats has one of their kinds. */
  check(value: Value): void {
    const kind = value.get("kind");
    if (kind) this.checkExpression(value, kind);
    for (let i = 0; i < value.count; i++) if (value.at(i).count > 0) this.check(value.at(i));
  }

  private checkExpression(expression: Value, kind: Value): void {
    const findings = this.findings;
    if (kind.is("input")) this.checkInput(expression.field("name"));
    else if (kind.is("read")) this.checkRead(expression.field("method"), expression.field("args"));
    else if (kind.is("sum")) this.checkSet(expression.field("over"));
    else if (kind.is("state_after")) this.checkStateAfter(expression.field("resource"));
    else if (kind.is("actor") && this.actors) this.actors!.refer(expression.field("ref"), findings);
    else if (kind.is("resource_member") && !this.hasMember) {
      const message = "There is a resource_member only in an invariant of kind bounds. Read the value instead";
      findings.errorAt(kind, Code.UNKNOWN_REFERENCE, message).reason("resource-member");
    }
  }

  checkSet(name: Value | null): void {
    const profile = this.profile;
    if (!SETS.refer(name, this.findings) || !profile || profile.methodNames.find(readOfSet(name!))) return;
    const read = quote(readOfSet(name!));
    const message = `No read method fills the set ${quote(name!)}, so this is never checked. Declare the method ${read}`;
    this.findings.gap("unfilled-set", name!, message).withText("set", name!);
  }

  private checkStateAfter(resource: Value): void {
    const profile = this.profile;
    if (!profile || profile.methodNames.find(resource)) return;
    const message = `There is no read method ${quote(resource)}, so this cannot be judged. Declare it`;
    this.findings
      .reportAt(this.findings.partialFault, resource, Code.UNKNOWN_REFERENCE, message)
      .reason("method")
      .withText("id", resource);
  }

  private checkInput(name: Value): void {
    let lacking: Signature | null = null;
    let isTaken = false;
    for (let i = 0; i < this.signatures.length && takeSteps(); i++) {
      const signature = this.signatures[i];
      if (signature.args.find(name)) isTaken = true;
      else if (!lacking || signature.args.entries.count > lacking.args.entries.count) lacking = signature;
    }
    if (!lacking) return;
    if (!isTaken) lacking.demandArgument(name, this.findings);
    else {
      const message = `There is no argument ${quote(name)} in ${quote(lacking.id)}, so judging its calls ends in an error. Leave that method out`;
      this.findings
        .reportAt(this.findings.partialFault, name, Code.UNKNOWN_REFERENCE, message)
        .reason("argument")
        .withText("id", name)
        .withText("method", lacking.id);
    }
  }

  private checkRead(name: Value, args: Value): void {
    const profile = this.profile;
    const findings = this.findings;
    const method = profile ? profile.methodNames.refer(name, findings) : null;
    if (!method) return;
    const count = method.field("args").count;
    if (args.count != count && !findings.omit(Severity.Error)) {
      const message = `The method ${quote(name)} takes ${counted(count, "argument")}, not ${args.count.toString()}`;
      findings.badValue("argument-count", args, message).withText("method", name).withInteger("expected", count);
    }
    if (method.field("mutability").is("mutating")) {
      const message = `The method ${quote(name)} changes state, so a read of it cannot be recorded. Read a readonly method`;
      findings
        .reportAt(findings.partialFault, name, BehaviorCode.CONTRADICTION, message)
        .reason("mutating-read")
        .withText("method", name);
    }
  }
}
