// What is wrong with one value of a parameter, and the value that was meant.
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { excerpt, listed, quote } from "../base/wording";
import { sourceOfText } from "../document/decode";
import { readJson } from "../json/reader";
import { fieldsOf, hasItem } from "./binding";
import { ParameterType } from "./catalog-shape";
import { Facts } from "./facts";
import { normalize } from "./normalize";
import { demandsForm, Match, matchOf, numberOf, Parameter, UNTYPED } from "./parameter";

/** By `ParameterType`. */
const TYPE_NOUNS = ["text", "a whole number", "a number", "true or false", "a file", "an object"];
const EXACT_INTEGER_DIGITS_MAX = 15;

export class Fault {
  /** Whether the server fails on it. */
  isEnforced: bool = true;
  /** A further member of the finding. */
  memberName: string = "";
  member: Value | null = null;

  constructor(
    public reason: string,
    /** Completes "must be". */
    public demand: string,
  ) {}

  with(name: string, member: Value | null): Fault {
    this.memberName = name;
    this.member = member;
    return this;
  }

  /** A rule may word its own demand, and say that the server only ignores what breaks it. */
  under(rule: Value): Fault {
    const means = rule.given("means");
    if (means) this.demand = excerpt(means);
    this.isEnforced = !rule.flag("ignored");
    return this;
  }
}

export function typeFault(parameter: Parameter): Fault {
  const type = parameter.type;
  return new Fault(type == ParameterType.File ? "file" : "type", TYPE_NOUNS[type]).with("expected", parameter.typeName);
}

export function itemsOf(list: Value): Text[] {
  return fieldsOf(list).map<Text>((item: Value): Text => (item.isCollection ? normalize(item) : item));
}

/** Judges the values of one parameter, in a step whose parameters are `given`. */
export class ValueJudge {
  constructor(
    private facts: Facts,
    public parameter: Parameter,
    private given: Value | null,
  ) {}

  /** Null if the value will do. */
  faultOf(value: Value): Fault | null {
    const parameter = this.parameter;
    const isEmpty = !value.isCollection && (parameter.type == ParameterType.String ? value : value.trim()).length == 0;
    if (isEmpty) return this.refusesEmpty() ? new Fault("empty", "given a value or left out") : null;
    const rules = parameter.rules;
    const isJson = parameter.ruled("json") != null;
    if (!isJson && !this.isReadable(value, parameter.type)) return typeFault(parameter);
    let isRuled: bool = false;
    for (let i = 0; i < rules.length; i++) {
      if (!demandsForm(rules[i])) isRuled = true;
      const fault = this.facts.applies(rules[i], this.given) ? this.faultBy(rules[i], value) : null;
      if (fault) return fault.under(rules[i]);
    }
    const described: Fault | null =
      isRuled || value.isCollection ? null : this.faultByDescription(value, Match.AnyCase);
    if (described) described.isEnforced = false;
    return described;
  }

  /** Whether the step would run with this value in the parameter's place. */
  passes(value: Value): bool {
    const received: Value | null = this.parameter.isList ? null : this.parameter.received(value);
    const fault = received ? this.faultOf(received) : null;
    return !fault || !fault.isEnforced;
  }

  /** The same value, spelt so that it has no fault; null if there is no such spelling. */
  respelt(value: Value): Value | null {
    const parameter = this.parameter;
    const choices = parameter.choices;
    const listed = choices ? findListed(choices, value.trim(), null, Match.AnyCase) : null;
    const number = Decimal.parse(value.trim());
    let meant = listed ? listed.share() : null;
    if (!meant && number && number.isInteger && parameter.type != ParameterType.String) {
      meant = value.kind == Kind.String ? Value.ofString(number.toString()) : numberOf(number.toString());
    }
    return meant && !this.faultOf(meant) ? meant : null;
  }

  private refusesEmpty(): bool {
    const parameter = this.parameter;
    const isMissing = this.facts.isNeeded(parameter, this.given);
    if (!parameter.binding.sendsText || parameter.flag("mayBeEmpty") || isMissing) return false;
    const refused = this.facts.fact("refusesEmpty");
    const kind = parameter.isNumeric ? Text.of("number") : parameter.typeName;
    if (hasItem(refused, parameter.name) || (kind && !parameter.isList && hasItem(refused, kind))) return true;
    const rules = parameter.rules;
    for (let i = 0; i < rules.length; i++) {
      const failsOnEmpty = !rules[i].given("characters") && !rules[i].flag("ignored");
      if (failsOnEmpty && this.facts.applies(rules[i], this.given)) return !parameter.isEnumeration;
    }
    return false;
  }

  private isReadable(value: Value, type: i32): bool {
    const binding = this.parameter.binding;
    if (type == UNTYPED) return true;
    if (type == ParameterType.Object) return value.isCollection || value.kind == Kind.String;
    if (type == ParameterType.String) return !value.isCollection || binding.sendsText;
    if (type == ParameterType.File || value.isCollection) return false;
    if (type == ParameterType.Boolean) return binding.truthOf(value) != null;
    return (type == ParameterType.Number ? Decimal.parse(value.trim()) : this.integerOf(value)) != null;
  }

  private integerOf(value: Value): Decimal | null {
    return this.parameter.binding.integerOf(value, this.parameter.fact("integerBits"));
  }

  private numberIn(value: Value): Decimal | null {
    const type = this.parameter.type;
    if (type == ParameterType.String && value.kind == Kind.String) return null;
    return type == ParameterType.Integer ? this.integerOf(value) : Decimal.parse(value.trim());
  }

  private faultBy(rule: Value, value: Value): Fault | null {
    const holding = rule.given("holding");
    if (holding && countBytesOf(value, holding) == 0) return null;
    if (demandsForm(rule)) return this.faultOfForm(rule, value);
    const values = rule.given("values");
    const multiple = rule.given("multipleOf");
    const number = this.numberIn(value);
    if (values) return this.faultOfChoice(values, value, matchOf(rule));
    if (multiple && number && !isMultiple(number, multiple))
      return new Fault("range", `a multiple of ${excerpt(multiple)}`);
    if (!multiple && !rule.given("min") && !rule.given("max")) return this.faultByDescription(value, matchOf(rule));
    return number ? faultOfRange(number, rule.given("min"), rule.given("max"), false, false) : null;
  }

  private faultByDescription(value: Value, match: Match): Fault | null {
    const parameter = this.parameter;
    const values = parameter.said("values");
    if (values && values.count > 0) return this.faultOfChoice(values, value, match);
    const number = this.numberIn(value);
    const isOpenBelow = parameter.said("exclusiveMin") != null && parameter.said("exclusiveMin")!.isTrue;
    const isOpenAbove = parameter.said("exclusiveMax") != null && parameter.said("exclusiveMax")!.isTrue;
    return number ? faultOfRange(number, parameter.said("min"), parameter.said("max"), isOpenBelow, isOpenAbove) : null;
  }

  private faultOfChoice(values: Value, value: Value, match: Match): Fault | null {
    const parameter = this.parameter;
    const truth = parameter.type == ParameterType.Boolean ? parameter.binding.truthOf(value) : null;
    const keepsSpaces = match != Match.Trimmed && parameter.binding.sendsText && parameter.rules.length > 0;
    if (findListed(values, truth ? truth : keepsSpaces ? value : value.trim(), this.numberIn(value), match))
      return null;
    return new Fault("choice", listed(itemsOf(values))).with("allowed", values);
  }

  private faultOfForm(rule: Value, value: Value): Fault | null {
    const characters = rule.given("characters");
    if (characters) {
      return countBytesOf(value, characters) == value.length ? null : new Fault("text", `made of ${quote(characters)}`);
    }
    const kinds = rule.given("json");
    if (kinds) {
      const data = readJson(sourceOfText(value, null), new Diagnostics());
      const isRight =
        data != null && data.isCollection && hasItem(kinds, Text.of(data.kind == Kind.List ? "list" : "object"));
      return isRight ? null : new Fault("json", `the JSON text of one ${listed(itemsOf(kinds))}`);
    }
    const units = rule.given("units");
    const type = rule.field("type").is("integer") ? ParameterType.Integer : ParameterType.Number;
    if (this.isReadable(units ? withoutUnit(value, units) : value, type)) return null;
    const noun = units ? `${TYPE_NOUNS[type]}, with or without ${listed(itemsOf(units))}` : TYPE_NOUNS[type];
    return new Fault("type", noun).with("expected", rule.field("type"));
  }
}

function countBytesOf(text: Text, characters: Text): i32 {
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    spend(1 + (characters.length >> 3));
    if (characters.indexOf(text.byte(i)) >= 0) count++;
  }
  return count;
}

function withoutUnit(value: Value, units: Value): Value {
  const text = value.trim().toLowerCase();
  for (let i = 0; i < units.count; i++) {
    const cut = text.length - units.at(i).length;
    if (cut > 0 && text.slice(cut).equals(units.at(i).toLowerCase())) return Value.ofText(text.slice(0, cut));
  }
  return value;
}

function isMultiple(number: Decimal, factor: Value): bool {
  if (!number.isInteger || number.point > EXACT_INTEGER_DIGITS_MAX) return false;
  return i64(number.toDouble()) % i64(Decimal.of(factor).toDouble()) == 0;
}

function faultOfRange(
  number: Decimal,
  least: Value | null,
  most: Value | null,
  isOpenBelow: bool,
  isOpenAbove: bool,
): Fault | null {
  if (least && number.compare(Decimal.of(least)) < i32(isOpenBelow)) {
    return new Fault("range", `${isOpenBelow ? "above" : "at least"} ${excerpt(least)}`).with("min", least);
  }
  if (!most || number.compare(Decimal.of(most)) <= -i32(isOpenAbove)) return null;
  return new Fault("range", `${isOpenAbove ? "below" : "at most"} ${excerpt(most)}`).with("max", most);
}

/** The one of `values` that is the number, or the text. */
export function findListed(values: Value, text: Text, number: Decimal | null, match: Match): Value | null {
  const spelling = match == Match.AnyCase ? text.toLowerCase() : text;
  for (let i = 0; i < values.count; i++) {
    spend(10);
    const item = values.at(i);
    const itemText = match == Match.AnyCase || item.isCollection ? normalize(item) : item;
    const itemNumber = number ? Decimal.parse(itemText) : null;
    if (itemNumber ? itemNumber.compare(number!) == 0 : itemText.equals(spelling)) return item;
  }
  return null;
}
