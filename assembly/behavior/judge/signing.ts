// Who had to sign a call, and whether they did.
import { Text } from "../../base/text";
import { Kind, Value } from "../../base/value";
import { excerpt } from "../../base/wording";
import { setOf } from "../names";
import { Signature } from "../profile";
import { takeSteps } from "../steps";
import { Trial } from "./trial";

export enum Signing {
  /** The signers, or the actor who must be among them, were not recorded. */
  Unknown,
  /** It lacks a signature that an authorization rule demands. */
  Unsigned,
  Signed,
  /** Its authorization rules let it succeed, whoever signed. */
  Open,
}

/** Checks that a success was signed. */
export function checkSigning(trial: Trial): Signing {
  const signers = trial.call.signers;
  const signed = signers ? setOf(signers) : null;
  const rules = trial.signature.authorizations;
  let signing = rules.length > 0 ? Signing.Open : Signing.Signed;
  for (let i = 0; i < rules.length && takeSteps(); i++) {
    const rule = rules[i];
    if (isWaived(rule, signers)) continue;
    if (!signers || !signed) return Signing.Unknown;
    const id = `authorization/${rule.field("id").toString()}`;
    const argument = rule.field("actor").get("argument");
    const demanded = argument ? trial.evaluator.input(argument) : null;
    if (argument && !demanded) {
      trial.fault(id);
      if (signing != Signing.Unsigned) signing = Signing.Unknown;
      continue;
    }
    const isSigned = demanded ? demanded.value.kind == Kind.String && signed.has(demanded.value) : signers.count > 0;
    if (!isSigned) signing = Signing.Unsigned;
    else if (signing == Signing.Open) signing = Signing.Signed;
    if (!trial.call.isSuccess) continue;
    const expected = `succeed only if ${demanded ? demanded.toString() : "someone"} signed`;
    const observed = `${isSigned && demanded ? demanded.toString() : namesOf(signers)} signed`;
    trial.assert(id, isSigned, "the call", expected, observed);
  }
  return signing;
}

function isWaived(rule: Value, signers: Value | null): bool {
  if (rule.field("actor").field("kind").is("none")) return true;
  const mayLackAll = rule.field("unauthorized").field("kind").is("succeed");
  const mayHaveOthers = rule.field("wrong_actor").field("kind").is("succeed");
  return !signers ? mayLackAll && mayHaveOthers : signers.count == 0 ? mayLackAll : mayHaveOthers;
}

function namesOf(signers: Value): string {
  if (signers.count == 0) return "nobody";
  return `only ${excerpt(signers.at(0))}${signers.count == 1 ? "" : ` and ${signers.count - 1} more`}`;
}

/** Whether one of a method's authorization rules refuses with this failure. */
export function isSigningFailure(signature: Signature, failure: Text): bool {
  const rules = signature.authorizations;
  for (let i = 0; i < rules.length && takeSteps(); i++) {
    const unauthorized = rules[i].field("unauthorized").get("failure");
    const wrongActor = rules[i].field("wrong_actor").get("failure");
    if ((unauthorized && unauthorized.equals(failure)) || (wrongActor && wrongActor.equals(failure))) return true;
  }
  return false;
}
