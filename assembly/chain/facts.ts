// What is known of one operation: its declaration, and what the server really does with it.
import { Byte } from "../base/byte";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { fieldsOf, hasItem } from "./binding";
import { BUILT_IN } from "./built-in";
import { ParameterType } from "./catalog-shape";
import { Encryption, extensionsOf, InputFile, isMarker } from "./files";
import { ANY, Arity, Case, Format, includes, namesOf, Operation, takesMany } from "./model";
import { normalize } from "./normalize";
import { Parameter } from "./parameter";
import { factOf, Server } from "./server";

export enum Answer {
  No,
  /** It turns on what the file holds. */
  Maybe,
  Yes,
}

const NO_TEXT = new Text(0, 0);

export class Facts {
  /** The built-in operation of the same name, if its facts are inherited. */
  private twin: Operation | null;

  constructor(
    public server: Server,
    public operation: Operation,
  ) {
    this.twin = server.inherits ? BUILT_IN.operationsByName.get(operation.name) : null;
    if (!operation.isDeclared) this.implyDeclaration();
  }

  /** An operation without formats can still be followed, if its extensions in and out are known. */
  private implyDeclaration(): void {
    const takes = this.fact("takes");
    const gives = this.fact("gives");
    if (!takes || !gives || takes.count == 0) return;
    const known = this.operation;
    const implied = new Operation(known.name, known.index, known.data);
    implied.accepts = [this.formatWith(takes.at(0))];
    implied.acceptsAny = implied.accepts[0] == ANY;
    implied.cases = [new Case([], this.formatWith(gives.at(0)), Arity.Siso)];
    this.operation = implied;
  }

  private formatWith(extension: Text): Format {
    const formats = this.server.formatsWith(extension);
    return formats.length > 0 ? formats[0] : ANY;
  }

  fact(name: string): Value | null {
    const twin = this.twin;
    return factOf(this.operation.data, twin ? twin.data : null, name);
  }

  flag(name: string): bool {
    const fact = this.fact(name);
    return fact != null && fact.isTrue;
  }

  get isObserved(): bool {
    return this.flag("observed");
  }

  /** Completes a sentence about an operation of the built-in catalog that its server did not have; else null. */
  get novelty(): string | null {
    if (!this.server.catalog.isBuiltIn || this.isObserved) return null;
    return `was not seen on ${this.server.fact("version")!.toString()}, and may need a later server`;
  }

  get gathers(): bool {
    return takesMany(this.operation.ownCase.arity) || this.flag("gathers");
  }

  /** Null if the operation has none of that name. */
  parameter(name: Text): Parameter | null {
    const twin = this.twin;
    const inherited = twin && twin.parameters ? twin.parameters!.find(name) : null;
    const own = this.operation.parameters;
    const described = own ? own.find(name) : inherited;
    return described ? new Parameter(described.key!, described, inherited, this.server.binding!) : null;
  }

  /** Null unless the operation takes parameters of any name. */
  otherParameter(name: Text): Parameter | null {
    const described = this.operation.data.given("otherParameters");
    return described ? new Parameter(name, described, null, this.server.binding!) : null;
  }

  /** Without those that stand for the file under way. */
  get parameters(): Parameter[] {
    const all: Parameter[] = [];
    const described = this.operation.parameters;
    for (let i = 0; described && i < described.count; i++) {
      spend(30);
      const name = described.at(i).key!;
      if (!isMarker(this.server.catalog, name)) all.push(this.parameter(name)!);
    }
    return all;
  }

  /** Whether the name is none of its parameters, though one of those is a secret. */
  mayBeSecret(name: Text): bool {
    if (this.parameter(name) || isMarker(this.server.catalog, name)) return false;
    return this.parameters.some((parameter: Parameter): bool => parameter.flag("secret"));
  }

  /** The value that the operation works with, in its canonical spelling; empty if there is none. */
  valueOf(name: Text, given: Value | null): Text {
    const parameter = this.parameter(name);
    const value = given ? given.find(name) : null;
    if (!parameter) return value ? normalize(value) : NO_TEXT;
    const text = parameter.canonical(value);
    if (text && text.length > 0) return text;
    const assumed = parameter.fact("assumed");
    const fallback = assumed || this.isObserved ? assumed : parameter.said("default");
    return fallback ? normalize(fallback) : NO_TEXT;
  }

  /** Whether a fact applies to a step: it is `true`, or its `if` holds and its `unless` does not. */
  applies(fact: Value | null, given: Value | null): bool {
    if (!fact || fact.kind == Kind.Boolean) return fact != null && fact.isTrue;
    const unless = fact.given("unless");
    return this.allHold(fact.given("if"), given) && !(unless != null && this.allHold(unless, given));
  }

  allHold(conditions: Value | null, given: Value | null): bool {
    for (let i = 0; conditions && i < conditions.count; i++) {
      const matches = conditions.at(i);
      const value = this.valueOf(matches.key!, given);
      let holds: bool = false;
      for (let j = 0; j < matches.count && !holds; j++) holds = normalize(matches.at(j)).equals(value);
      if (!holds) return false;
    }
    return true;
  }

  isNeeded(parameter: Parameter, given: Value | null): bool {
    return this.applies(parameter.fact("needed"), given);
  }

  /** Whether only its description demands it. That counts where no server was observed. */
  isRequired(parameter: Parameter): bool {
    const required = parameter.said("required");
    return required != null && required.isTrue && !parameter.said("default") && !this.isObserved;
  }

  /** Whether no parameters can make it run, short of a second file. */
  get needsUpload(): bool {
    const parameters = this.parameters;
    for (let i = 0; i < parameters.length; i++) {
      if (parameters[i].type == ParameterType.File && this.isNeeded(parameters[i], null)) return true;
    }
    return false;
  }

  /** Adds to `given` each needed parameter that has a value to propose, and returns those that are still lacking. */
  complete(given: Value): Parameter[] {
    const lacking: Parameter[] = [];
    const parameters = this.parameters;
    for (let i = 0; i < parameters.length; i++) {
      const parameter = parameters[i];
      const offer = parameter.offer;
      const isNeeded = this.isNeeded(parameter, given) || this.isRequired(parameter);
      if (given.find(parameter.name)) continue;
      if (offer && (isNeeded || parameter.fact("offer") != null))
        given.put(Value.ofText(parameter.name), offer.share());
      else if (isNeeded) lacking.push(parameter);
    }
    return lacking;
  }

  /** The caveats that apply to a step which follows the operation `previous`. */
  caveats(given: Value | null, previous: Text | null): Value[] {
    const found: Value[] = [];
    const caveats = fieldsOf(this.fact("caveats"));
    for (let i = 0; i < caveats.length; i++) {
      const without = caveats[i].given("without");
      const after = caveats[i].given("after");
      if (without && isSupplied(given, without)) continue;
      if (after && (!previous || !previous.equals(after))) continue;
      if (this.applies(caveats[i], given)) found.push(caveats[i]);
    }
    return found;
  }

  /** What was seen of one server does not hold for another that declares other inputs. */
  private get takesFact(): Value | null {
    const twin = this.twin;
    const operation = this.operation;
    if (!twin || !twin.isDeclared) return this.fact("takes");
    let isAlike: bool = twin.accepts.length == operation.accepts.length;
    const names = namesOf(twin.accepts);
    for (let i = 0; isAlike && i < names.length; i++) isAlike = includes(names, operation.accepts[i].name);
    const listsOwn = operation.inputExtensions != null && this.server.mayNotUnpack;
    return isAlike && !listsOwn ? this.fact("takes") : operation.data.given("takes");
  }

  /** `*` stands for a file of any kind. */
  takes(extension: Text): Answer {
    if (hasItem(this.fact("refuses"), extension)) return Answer.No;
    const takes = this.takesFact;
    const isAny = extension.is("*");
    if (!takes) {
      if (isAny) return this.operation.acceptsAny ? Answer.Yes : Answer.Maybe;
      const file = new InputFile(this.server.catalog, extension, null, Encryption.Unknown);
      return file.isTakenBy(this.operation) ? Answer.Yes : Answer.No;
    }
    spend(takes.count * 10);
    for (let i = 0; i < takes.count; i++) {
      const taken = withoutDoubt(takes.at(i));
      if (taken.equals(extension) || taken.is("*")) return isDoubtful(takes.at(i)) ? Answer.Maybe : Answer.Yes;
    }
    return isAny ? Answer.Maybe : Answer.No;
  }

  /** For messages; empty if there is no restriction. */
  get takenExtensions(): Text[] {
    const takes = this.takesFact;
    if (!takes) return extensionsOf(this.operation);
    const extensions = fieldsOf(takes).map<Text>((item: Value): Text => withoutDoubt(item));
    return includes(extensions, Text.of("*")) ? [] : extensions;
  }

  /** The list of extensions that come out, as the catalog writes it; null if it does not say. */
  gives(given: Value | null, format: Format): Value | null {
    const twin = this.twin;
    let isAlike: bool = !twin || !twin.isDeclared;
    for (let i = 0; twin && !isAlike && i < twin.cases.length; i++) {
      isAlike = twin.cases[i].produces.name.equals(format.name);
    }
    const own = this.operation.data;
    const options = fieldsOf(isAlike ? this.fact("givesIf") : own.given("givesIf"));
    for (let i = 0; i < options.length; i++) if (this.applies(options[i], given)) return options[i].field("gives");
    return isAlike ? this.fact("gives") : own.given("gives");
  }
}

/** The member of a caveat that has its words. Its key is the caveat's kind. */
export function predicateOf(caveat: Value): Value | null {
  return caveat.given(caveat.given("content") ? "content" : caveat.given("idle") ? "idle" : "setup");
}

/** `png?` is a file that may or may not be there, or be taken. */
export function isDoubtful(extension: Text): bool {
  return extension.endsWith("?");
}

export function withoutDoubt(extension: Text): Text {
  return extension.slice(0, extension.length - i32(isDoubtful(extension)));
}

/** The parameter in `{imageFormat}`; null for a plain extension. */
export function variableOf(extension: Text): Text | null {
  return extension.startsWith("{") && extension.endsWith("}") ? extension.slice(1, extension.length - 1) : null;
}

/** Null, `""` and `[]` are no value. */
export function isBlank(value: Value): bool {
  const fields = fieldsOf(value);
  return fields.length == 0 || (fields.length == 1 && fields[0].kind == Kind.String && fields[0].length == 0);
}

/** A form names the parts of an object or a list as `style.color` and `edits[0]`. */
export function wholeNameOf(name: Text): Text {
  let end = 0;
  while (end < name.length && name.byte(end) != Byte.Dot && name.byte(end) != Byte.LeftBracket) end++;
  return name.slice(0, end);
}

export function isSupplied(given: Value | null, name: Text): bool {
  if (!given) return false;
  const value = given.find(name);
  if (value) return !isBlank(value);
  spend(given.count * 10);
  for (let i = 0; i < given.count; i++) if (wholeNameOf(given.at(i).key!).equals(name)) return true;
  return false;
}
