// The files that are under way between two steps: their format, their extensions, and what locks them.
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { fieldsOf } from "./binding";
import { formatParam } from "./catalog";
import { Facts, variableOf } from "./facts";
import { extensionOf } from "./files";
import { Flow } from "./flow";
import { Case, Format, includes, Operation } from "./model";
import { normalize, normalizeEach } from "./normalize";
import { Output, resolvePossibleOutput } from "./output";
import { Server } from "./server";

export class Lock {
  /** The step that made it, or -1. */
  stepIndex: i32 = -1;
  /** What opens it; null if that is not known. Without a password to open it, the empty text does. */
  keys: Text[] | null = null;
  maker: Facts | null = null;
  makerParameters: Value | null = null;

  /** A file that is not shut has only an owner password or restrictions. */
  constructor(public isShut: bool) {}
}

export class Cargo {
  /** Before the first step: the formats of which it is one. An extension may belong to several. */
  sources: Format[] = [];
  /** After a step whose output is known. */
  output: Output | null = null;
  /** Null if they are not known. One that ends in `?` may not be there. */
  extensions: Text[] | null = null;
  /** Whether the files have one of the extensions, rather than there being files of each. */
  isEither: bool = false;
  /** The extensions as the operation made them, if the server then unpacked a zip. */
  packed: Text[] | null = null;
  /** Whether that zip was a document. */
  isTorn: bool = false;
  lock: Lock | null = null;

  /** The format, or else the extension, that a parameter names. Unknown if it is absent, or the call was refused. */
  static named(call: Call, server: Server, name: string): Cargo {
    const cargo = new Cargo();
    const given = call.params.given(name);
    if (!given) return cargo;
    const extension = given.startsWith(".") ? extensionOf(given) : given.toLowerCase();
    const owners: Format[] = server.catalog.formatCalled(given) ? [] : server.formatsWith(extension);
    const format: Format | null = owners.length > 0 ? null : formatParam(call, server.catalog, name);
    cargo.sources = format ? [format] : owners;
    if (owners.length > 0) cargo.extensions = [extension];
    else if (format) cargo.takeExtensionsOf([format]);
    if (format && format == server.lockedFormat) cargo.lock = new Lock(true);
    return cargo;
  }

  /** Empty if they are not known. */
  get formats(): Format[] {
    const output = this.output;
    return output ? output.possible! : this.sources;
  }

  /** The one extension that all the files have, if it is known. */
  get extension(): Text | null {
    const extensions = this.extensions;
    return extensions && extensions.length == 1 ? extensions[0] : null;
  }

  /** The declared side of things, as chain.check would see it. */
  flowInto(operation: Operation): Flow {
    const sources = this.sources;
    const flow = new Flow(sources.length > 0 ? sources[0] : null);
    for (let i = 1; i < sources.length; i++) if (operation.lists(sources[i])) flow.source = sources[i];
    flow.previous = this.output;
    return flow;
  }

  /** What a declared operation makes of it. */
  through(facts: Facts, given: Value | null, stepIndex: i32): Cargo {
    const next = new Cargo();
    const locked = facts.server.lockedFormat;
    let output = resolvePossibleOutput(facts.operation, asReceived(facts, given));
    const locks = facts.fact("locks");
    if (locks) next.lock = lockOf(facts, locks, given, stepIndex);
    else if (facts.flag("keepsLock")) next.lock = this.lock;
    else if (output.format == locked && output.isCertain) next.lock = new Lock(true);
    if (locked && next.lock && next.lock!.isShut) {
      output = new Output(new Case([], locked, output.chosen.arity), true);
      output.possible = [locked];
    }
    next.output = output;
    const gives = facts.gives(given, output.format);
    if (gives) next.takeGiven(gives, facts, given);
    else next.takeExtensionsOf(output.possible!);
    return next;
  }

  private takeExtensionsOf(formats: Format[]): void {
    let all: Text[] = [];
    for (let i = 0; i < formats.length; i++) {
      if (formats[i].extensions.length == 0) return;
      all = i == 0 ? formats[i].extensions : all.concat(formats[i].extensions);
    }
    this.extensions = all;
    this.isEither = true;
  }

  private takeGiven(gives: Value, facts: Facts, given: Value | null): void {
    const variable = variableOf(gives.at(0));
    const extensions = normalizeEach(gives);
    if (variable) {
      const parameter = facts.parameter(variable);
      const choices = parameter ? parameter.choices : null;
      const listed: Text[] | null = choices ? normalizeEach(choices) : null;
      const chosen = facts.valueOf(variable, given);
      if (chosen.length == 0 || (listed && !includes(listed, chosen))) {
        this.extensions = listed;
        this.isEither = true;
        return;
      }
      extensions[0] = chosen;
    }
    this.extensions = extensions;
    this.unpack(facts.server, extensions);
  }

  private unpack(server: Server, made: Text[]): void {
    const format = this.output!.format;
    const parts: Value | null = server.isRunByEditor ? null : server.fact("parts");
    const pieces = parts ? parts.find(made[0]) : null;
    if (server.isArchive(format)) this.packed = format.extensions.slice(0, 1);
    else if (pieces) {
      this.packed = made;
      this.isTorn = true;
      this.extensions = normalizeEach(pieces);
    }
  }
}

/** The parameters that select an output, as the server reads them: `"on"` is true, and null is not there. */
function asReceived(facts: Facts, given: Value | null): Value | null {
  if (!given || facts.operation.cases.length == 1 || !facts.server.fact("binding")) return given;
  const received = Value.create(Kind.Object);
  for (let i = 0; i < given.count; i++) {
    const member = given.at(i);
    const parameter = facts.parameter(member.key!);
    if (fieldsOf(member).length == 0) continue;
    received.put(member.key!, Value.ofText(parameter ? parameter.canonical(member)! : normalize(member)));
  }
  return received;
}

/** A password exactly as it is sent; empty if there is none. */
export function passwordOf(facts: Facts, name: Text | null, given: Value | null): Text {
  const member = name && given ? given.find(name) : null;
  const parameter = member ? facts.parameter(name!) : null;
  const password = parameter ? parameter.received(member) : member;
  return password ? password : new Text(0, 0);
}

function lockOf(facts: Facts, locks: Value, given: Value | null, stepIndex: i32): Lock {
  const password = passwordOf(facts, locks.field("password"), given);
  const owner = passwordOf(facts, locks.given("owner"), given);
  const lock = new Lock(password.length > 0);
  lock.stepIndex = stepIndex;
  lock.keys = owner.length > 0 ? [password, owner] : [password];
  lock.maker = facts;
  lock.makerParameters = given;
  return lock;
}
