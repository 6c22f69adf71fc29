// Judges a step's parameters by the catalog's facts about them.
import { Byte, isDigit } from "../base/byte";
import { Decimal } from "../base/decimal";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { closest, closestKey } from "../base/suggestion";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { describe, excerpt, listed, quote } from "../base/wording";
import { PARAMETER_TYPE, ParameterType } from "./catalog-shape";
import { ChainCode } from "./codes";
import { isMarker } from "./files";
import { Catalog } from "./model";
import { normalize } from "./normalize";
import { dateCatalog, Step } from "./step";

/** By `ParameterType`. */
const TYPE_NOUNS = ["text", "a whole number", "a number", "true or false", "a file", "an object"];
const UNTYPED = -1;
const ALLOWED_MAX = 100; // A thousand findings may each repeat the list.
const FILE_ADVICE = 'only a policy can send a file, in "fileParameters"';

export class ParameterCheck {
  constructor(
    private catalog: Catalog,
    private step: Step,
    /** Each parameter's facts by its name. */
    private known: Value,
    private diagnostics: Diagnostics,
  ) {}

  /** `files` are the step's `fileParameters`, if its kind of pipeline can send them. */
  run(files: Value | null): void {
    const given = this.step.parameters;
    for (let i = 0; given && i < given.count; i++) {
      const facts = this.factsFor(given.at(i));
      if (facts) this.checkMember(given.at(i), facts);
    }
    for (let i = 0; files && i < files.count; i++) this.factsFor(files.at(i));
    spend(this.known.count * 10);
    for (let i = 0; i < this.known.count; i++) {
      const facts = this.known.at(i);
      const name = facts.key!;
      if (!facts.flag("required") || facts.given("default") || isMarker(this.catalog, name)) continue;
      if (!isSupplied(given, name) && !isSupplied(files, name)) this.reportMissing(name, facts);
    }
  }

  /** Null if there is nothing to judge the member by. Reports one that the operation does not have. */
  private factsFor(member: Value): Value | null {
    const name = member.key!;
    if (isMarker(this.catalog, name)) return null;
    const facts = this.known.find(name);
    if (facts || this.isPartOfKnown(name) || this.diagnostics.omit(Severity.Warn)) return facts;
    const meant = closestKey(name, this.known);
    const names: Text[] = [];
    spend(this.known.count);
    for (let i = 0; !meant && i < this.known.count; i++) names.push(this.known.at(i).key!);
    const cure = names.length > 0 ? `. It has ${listed(names, "and")}` : "";
    const message = `This operation has no parameter ${quote(name)}, so the server would ignore it${cure}`;
    const diagnostic = this.report(Severity.Warn, ChainCode.UNKNOWN_PARAMETER, name, message).atKey(member);
    if (names.length > 0) diagnostic.withTexts("allowed", names.slice(0, ALLOWED_MAX));
    dateCatalog(diagnostic.suggest(meant), this.catalog);
    return null;
  }

  /** A form names the parts of an object or a list as `style.color` and `edits[0]`. */
  private isPartOfKnown(name: Text): bool {
    let end = 0;
    while (end < name.length && name.byte(end) != Byte.Dot && name.byte(end) != Byte.LeftBracket) end++;
    const facts = this.known.find(name.slice(0, end));
    return facts != null && (facts.flag("list") || typeOf(facts) == ParameterType.Object || typeOf(facts) == UNTYPED);
  }

  private checkMember(member: Value, facts: Value): void {
    const type = typeOf(facts);
    const name = member.key!;
    if (member.kind != Kind.List) this.checkValue(name, member, facts);
    // A list is sent as repeated fields, and a server joins those only for text.
    else if (member.count > 1 && !facts.flag("list") && type > ParameterType.String)
      this.reportType(name, member, facts);
    else for (let i = 0; i < member.count; i++) this.checkValue(name, member.at(i), facts);
  }

  private checkValue(name: Text, value: Value, facts: Value): void {
    if (isBlank(value)) return;
    const type = typeOf(facts);
    // A server cuts text at its commas where it wants a list.
    const isSeparated = value.kind == Kind.String && facts.flag("list") && !isListed(facts, value, null);
    for (let from = 0; from <= value.length; ) {
      const comma = isSeparated ? value.indexOf(Byte.Comma, from) : -1;
      const to = comma < 0 ? value.length : comma;
      const text = value.slice(from, to).trim();
      if (!isReadable(value, text, type)) {
        this.reportType(name, value, facts);
        return;
      }
      if (!value.isCollection) this.checkBounds(name, value, text, facts);
      from = to + 1;
    }
  }

  private checkBounds(name: Text, value: Value, text: Text, facts: Value): void {
    const isText = typeOf(facts) == ParameterType.String && value.kind == Kind.String;
    const number: Decimal | null = isText ? null : Decimal.parse(text);
    const values = facts.given("values");
    if (values && values.count > 0) {
      if (!isListed(facts, text, number)) this.reportChoice(name, value, values);
    } else if (number) {
      this.checkBound(name, value, number, facts.given("min"), facts.flag("exclusiveMin"), -1);
      this.checkBound(name, value, number, facts.given("max"), facts.flag("exclusiveMax"), 1);
    }
  }

  /** `side` is -1 for a floor and 1 for a ceiling. */
  private checkBound(name: Text, value: Value, number: Decimal, bound: Value | null, isOpen: bool, side: i32): void {
    if (!bound) return;
    const excess = number.compare(Decimal.of(bound)) * side;
    if (excess < 0 || (excess == 0 && !isOpen) || this.diagnostics.omit(Severity.Warn)) return;
    const relation = side < 0 ? (isOpen ? "above" : "at least") : isOpen ? "below" : "at most";
    const message = `${quote(name)} should be ${relation} ${excerpt(bound)}, not ${excerpt(value)}`;
    const diagnostic = this.report(Severity.Warn, ChainCode.BAD_PARAMETER, name, message).at(value).reason("range");
    dateCatalog(diagnostic.withValue(side < 0 ? "min" : "max", bound), this.catalog);
  }

  private reportChoice(name: Text, value: Value, values: Value): void {
    if (this.diagnostics.omit(Severity.Warn)) return;
    const allowed = itemsOf(values);
    const message = `${quote(name)} should be ${listed(allowed)}, not ${describe(value)}`;
    const diagnostic = this.report(Severity.Warn, ChainCode.BAD_PARAMETER, name, message).at(value).reason("choice");
    diagnostic.withValue("allowed", values).suggest(Decimal.parse(value) ? null : closest(value, allowed));
    dateCatalog(diagnostic, this.catalog);
  }

  private reportType(name: Text, value: Value, facts: Value): void {
    if (this.diagnostics.omit(Severity.Error)) return;
    const type = typeOf(facts);
    const cure = type == ParameterType.File ? `. Remove it: ${FILE_ADVICE}` : "";
    const message = `${quote(name)} must be ${TYPE_NOUNS[type]}, not ${describe(value)}${cure}`;
    const diagnostic = this.report(Severity.Error, ChainCode.BAD_PARAMETER, name, message).at(value);
    diagnostic.reason(type == ParameterType.File ? "file" : "type").withValue("expected", facts.field("type"));
    dateCatalog(diagnostic, this.catalog);
  }

  private reportMissing(name: Text, facts: Value): void {
    if (this.diagnostics.omit(Severity.Warn)) return;
    const values = facts.given("values");
    const choices = values && values.count > 0 ? `: ${listed(itemsOf(values))}` : "";
    const cure = typeOf(facts) == ParameterType.File ? `: ${FILE_ADVICE}` : choices;
    const message = `This operation needs the parameter ${quote(name)}${cure}`;
    const diagnostic = this.report(Severity.Warn, ChainCode.MISSING_PARAMETER, name, message);
    const holder = Value.create(Kind.Object); // Stands for "parameters", which the step may lack as well.
    holder.key = Value.ofString("parameters");
    holder.parent = this.step.data;
    if (values) diagnostic.withValue("allowed", values);
    dateCatalog(diagnostic.pathOf(holder, name), this.catalog);
  }

  private report(severity: Severity, code: string, name: Text, message: string): Diagnostic {
    return this.step.own(this.diagnostics.report(severity, code, message)).withText("parameter", name);
  }
}

function typeOf(facts: Value): i32 {
  const type = facts.given("type");
  return type ? PARAMETER_TYPE.indexOf(type) : UNTYPED;
}

/** Whether one of the parameter's `values` is the text, in any case, or the number. */
function isListed(facts: Value, text: Text, number: Decimal | null): bool {
  const values = facts.given("values");
  const spelling = text.toLowerCase();
  for (let i = 0; values && i < values.count; i++) {
    spend(10);
    const listedText = normalize(values.at(i));
    const listedNumber = number ? Decimal.parse(listedText) : null;
    if (listedNumber ? listedNumber.compare(number!) == 0 : listedText.equals(spelling)) return true;
  }
  return false;
}

function itemsOf(list: Value): Text[] {
  const items: Text[] = [];
  for (let i = 0; i < list.count; i++) items.push(list.at(i).isCollection ? normalize(list.at(i)) : list.at(i));
  return items;
}

/** Null, `""` and `[]` send nothing. */
function isBlank(value: Value): bool {
  return value.length == 0 && value.count == 0 && value.kind != Kind.Object;
}

function isSupplied(parameters: Value | null, name: Text): bool {
  if (!parameters) return false;
  const value = parameters.find(name);
  if (value) return !isBlank(value);
  spend(parameters.count);
  for (let i = 0; i < parameters.count; i++) {
    const key = parameters.at(i).key!;
    const next = key.length > name.length ? key.byte(name.length) : 0;
    if ((next == Byte.Dot || next == Byte.LeftBracket) && key.slice(0, name.length).equals(name)) return true;
  }
  return false;
}

/** `text` is the value's, or one piece of it. */
function isReadable(value: Value, text: Text, type: i32): bool {
  if (type == UNTYPED) return true;
  if (type == ParameterType.Object) return value.isCollection || value.kind == Kind.String;
  if (type == ParameterType.File || value.isCollection) return false;
  if (type == ParameterType.Boolean) return text.isIgnoringCase("true") || text.isIgnoringCase("false");
  if (type == ParameterType.String) return true;
  const number = Decimal.parse(text);
  if (!number || type == ParameterType.Number) return number != null;
  // A number is sent in JavaScript's layout, but text as it is, and no server reads "90.0" as an integer.
  for (let i = 1; value.kind == Kind.String && i < text.length; i++) if (!isDigit(text.byte(i))) return false;
  return number.isInteger;
}
