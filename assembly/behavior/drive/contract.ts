// The contract under test: the profile's methods that it has, and how its interface compares with theirs.
import { Text } from "../../base/text";
import { TextMap } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { excerpt } from "../../base/wording";
import { Profile, Signature } from "../profile";
import { nameOfType } from "../types";
import { Archive } from "./archive";
import { Results } from "./results";

export class Contract {
  /** By a method's name, why it cannot be called. */
  private unavailable: Value = Value.create(Kind.Object);

  constructor(public profile: Profile) {}

  transfer(archive: Archive): void {
    this.unavailable = archive.value(this.unavailable);
  }

  signatureNamed(name: Text): Signature {
    return this.profile.signatureOf(this.profile.methodNames.get(name))!;
  }

  whyUnavailable(signature: Signature): Value | null {
    return this.unavailable.find(signature.name);
  }

  giveUp(signature: Signature, reason: string): void {
    this.unavailable.put(Value.ofText(signature.name), Value.ofString(reason));
  }

  /** The read method of this name and this many arguments, if the contract has it. */
  readNamed(name: Text, argumentCount: i32): Signature | null {
    const signature = this.profile.signatureOf(this.profile.methodNames.find(name));
    const isRead = signature != null && signature.isReadonly && !this.whyUnavailable(signature);
    return isRead && signature!.args.entries.count == argumentCount ? signature : null;
  }

  get hasBalances(): bool {
    return this.readNamed(Text.of("balance"), 1) != null;
  }

  get hasAllowances(): bool {
    return this.readNamed(Text.of("allowance"), 2) != null;
  }

  /** Without a description, the contract is taken to have the required methods and no others. */
  assumeInterface(): void {
    const signatures = this.profile.signatures;
    for (let i = 0; i < signatures.length; i++) {
      if (!signatures[i].isRequired)
        this.giveUp(signatures[i], "The adapter does not say whether the contract has this method");
    }
  }

  /** `methods` are those of a reply to contract.describe. */
  checkInterface(methods: Value, results: Results): void {
    const byName = new TextMap<Value>();
    for (let i = 0; i < methods.count; i++) byName.set(methods.at(i).field("name"), methods.at(i));
    const signatures = this.profile.signatures;
    for (let i = 0; i < signatures.length; i++)
      this.checkMethod(signatures[i], byName.get(signatures[i].name), results);
  }

  private checkMethod(signature: Signature, exposed: Value | null, results: Results): void {
    const name = signature.name.toString();
    const id = `interface/${name}`;
    if (signature.isForbidden) {
      this.giveUp(signature, "The profile forbids this method");
      if (exposed) results.fail(id, `The contract has the method ${name}, which the profile forbids`);
      else results.pass(id);
    } else if (!exposed) {
      const reason = `The contract has no method ${name}`;
      this.giveUp(signature, reason);
      if (signature.isRequired) results.fail(id, reason);
      else results.pass(id);
    } else if (fitsSignature(exposed, signature)) results.pass(id);
    else {
      const reason = `The method should be ${wordDeclared(signature)}, but is ${wordExposed(exposed)}`;
      if (exposed.field("args").count != signature.args.entries.count) this.giveUp(signature, reason);
      results.fail(id, reason);
    }
  }
}

function fitsSignature(exposed: Value, signature: Signature): bool {
  const declared = signature.args.entries;
  const args = exposed.field("args");
  if (args.count != declared.count) return false;
  for (let i = 0; i < args.count; i++) if (!namesType(args.at(i), declared.at(i).field("type"))) return false;
  return namesType(exposed.field("returns"), signature.returns);
}

/** An exposed `val` can be anything. */
function namesType(name: Text, type: Value): bool {
  return name.is("val") || name.toLowerCase().toString().replaceAll(" ", "") == nameOfType(type);
}

function wordDeclared(signature: Signature): string {
  const args = signature.args.entries;
  const types: string[] = [];
  for (let i = 0; i < args.count; i++) types.push(nameOfType(args.at(i).field("type")));
  return `${signature.name.toString()}(${types.join(", ")}) -> ${nameOfType(signature.returns)}`;
}

function wordExposed(method: Value): string {
  const args = method.field("args");
  const types: string[] = [];
  for (let i = 0; i < args.count; i++) types.push(excerpt(args.at(i)));
  return `${method.field("name").toString()}(${types.join(", ")}) -> ${excerpt(method.field("returns"))}`;
}
