// What is known of one parameter: what its description says, and what the server makes of it.
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { Binding, fieldsOf, joined } from "./binding";
import { PARAMETER_TYPE, ParameterType } from "./catalog-shape";
import { normalize } from "./normalize";
import { factOf } from "./server";

export const UNTYPED = -1;

export class Parameter {
  constructor(
    public name: Text,
    private described: Value,
    private inherited: Value | null,
    public binding: Binding,
  ) {}

  /** A member that a description has too, which is therefore never inherited. */
  said(name: string): Value | null {
    return this.described.given(name);
  }

  fact(name: string): Value | null {
    return factOf(this.described, this.inherited, name);
  }

  flag(name: string): bool {
    const fact = this.fact(name);
    return fact != null && fact.isTrue;
  }

  get typeName(): Value | null {
    const read = this.fact("readAs");
    return read ? read : this.said("type");
  }

  /** A `ParameterType`, or `UNTYPED`. */
  get type(): i32 {
    const name = this.typeName;
    return name ? PARAMETER_TYPE.indexOf(name) : UNTYPED;
  }

  get isList(): bool {
    return this.described.flag("list");
  }

  get isNumeric(): bool {
    return this.type == ParameterType.Integer || this.type == ParameterType.Number;
  }

  /** What `enforced` holds. A rule may be just the word for how its listed values are matched. */
  get rules(): Value[] {
    return fieldsOf(this.fact("enforced"));
  }

  /** A member of the first rule that has it. */
  ruled(name: string): Value | null {
    const rules = this.rules;
    for (let i = 0; i < rules.length; i++) if (rules[i].given(name)) return rules[i].given(name);
    return null;
  }

  /** Whether the server reads it as an enumeration, not as text. */
  get isEnumeration(): bool {
    const rules = this.rules;
    return rules.length > 0 && matchOf(rules[0]) == Match.Trimmed;
  }

  /** Whether the server fails on what its listed values or its range leave out. */
  get isLimited(): bool {
    return this.rules.some(
      (rule: Value): bool => !demandsForm(rule) && !rule.given("multipleOf") && !rule.flag("ignored"),
    );
  }

  /** The values that work, if they are listed. */
  get choices(): Value | null {
    const own = this.ruled("values");
    const values = own ? own : this.said("values");
    return values && values.count > 0 ? values : null;
  }

  /** A value to propose, if there is one that is more than an example. */
  get offer(): Value | null {
    const offer = this.fact("offer");
    if (!offer) return this.said("default");
    return offer.kind == Kind.Boolean && !offer.isTrue && this.type != ParameterType.Boolean ? null : offer;
  }

  /** Whether only the first item of a list is read. */
  get takesFirst(): bool {
    const isScalar = this.isNumeric || this.type == ParameterType.Boolean || this.isEnumeration;
    return isScalar && !this.isList && this.binding.takesFirstOfList;
  }

  /** The one value that the server reads; null if nothing is sent. */
  received(given: Value | null): Value | null {
    const fields = fieldsOf(given);
    if (fields.length == 0) return null;
    return joined(this.takesFirst ? [fields[0]] : fields);
  }

  /** As `received`, spelt so that equal values have equal text. */
  canonical(given: Value | null): Text | null {
    const value = this.received(given);
    if (!value) return null;
    const truth = this.type == ParameterType.Boolean ? this.binding.truthOf(value) : null;
    if (truth) return truth;
    const integer = this.type == ParameterType.Integer ? this.binding.integerOf(value, null) : null;
    if (integer) return Text.of(integer.toString());
    const keepsSpaces = this.binding.sendsText && this.type == ParameterType.String && !this.isEnumeration;
    return keepsSpaces ? value.toLowerCase() : normalize(value);
  }

  /** Text as the value that a person would write for this parameter. */
  typed(value: Value): Value {
    const text = value.kind == Kind.String && !this.isList ? value : null;
    const truth = text && this.type == ParameterType.Boolean ? this.binding.truthOf(text) : null;
    const integer = text && this.isNumeric ? this.binding.integerOf(text, null) : null;
    return truth ? truth : integer ? numberOf(integer.toString()) : value.share();
  }
}

export function numberOf(digits: string): Value {
  return Value.create(Kind.Number).withText(Text.of(digits));
}

/** Whether the rule is about how a value is written, and so leaves the described values and range as they are. */
export function demandsForm(rule: Value): bool {
  return rule.given("type") != null || rule.given("json") != null || rule.given("characters") != null;
}

export enum Match {
  AnyCase,
  Exact,
  Trimmed,
}

export function matchOf(rule: Value): Match {
  const word = rule.kind == Kind.String ? rule : rule.given("match");
  return !word ? Match.AnyCase : word.is("exact") ? Match.Exact : word.is("trimmed") ? Match.Trimmed : Match.AnyCase;
}
