// The facts that one schema states of a parameter, and how those of several schemas combine.
import { Decimal } from "../base/decimal";
import { spend } from "../base/effort";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { PARAMETER_TYPE } from "./catalog-shape";

export const EFFORT_PER_PART = 100;

/** Without those of a list's items, and of the schemas that it takes in. */
export function ownFacts(schema: Value): Value {
  const facts = Value.create(Kind.Object);
  const type = soleType(schema);
  const format = schema.get("format");
  copyMember(facts, "default", schema.given("default"));
  if (isFile(schema)) facts.set("type", Value.ofString("file"));
  else if (type && PARAMETER_TYPE.indexOf(type) >= 0) facts.set("type", type.share());
  const values = schema.get("enum");
  const only = schema.given("const");
  if (values && values.kind == Kind.List) facts.set("values", distinct([values]));
  else if (only) facts.set("values", listOfOne(only));
  addBounds(facts, -1, schema.get("minimum"), schema.get("exclusiveMinimum"));
  addBounds(facts, 1, schema.get("maximum"), schema.get("exclusiveMaximum"));
  if (format && format.is("password")) facts.set("secret", Value.ofBoolean(true));
  return facts;
}

/** OpenAPI 3.1 marks a file by its media type, which JSON or base64 inside a text has too. */
function isFile(schema: Value): bool {
  const format = schema.get("format");
  const media = schema.get("contentMediaType");
  if (format && format.is("binary")) return true;
  return media != null && !media.endsWith("json") && !media.startsWith("text/") && !schema.get("contentEncoding");
}

/** OpenAPI 3.1 may list types; "null" beside one other adds nothing here. */
export function soleType(schema: Value): Value | null {
  const type = schema.get("type");
  if (!type || type.kind != Kind.List) return type;
  if (type.count == 1 || (type.count == 2 && type.at(1).is("null"))) return type.at(0);
  return type.count == 2 && type.at(0).is("null") ? type.at(1) : null;
}

/** Whether it takes nothing but null, which is never sent. */
export function isNullOnly(schema: Value): bool {
  const type = soleType(schema);
  const values = schema.get("enum");
  const only = values && values.count == 1 ? values.at(0) : schema.get("const");
  return (type != null && type.is("null")) || (only != null && only.kind == Kind.Null);
}

/** OpenAPI 3.0 marks a bound as exclusive with `true`; 3.1 gives a second bound under that name. */
function addBounds(facts: Value, side: i32, bound: Value | null, exclusive: Value | null): void {
  tighten(facts, side, bound, exclusive != null && exclusive.isTrue);
  tighten(facts, side, exclusive, true);
}

/** `side` is -1 for a floor and 1 for a ceiling. */
function tighten(facts: Value, side: i32, bound: Value | null, isExclusive: bool): void {
  if (!bound || bound.kind != Kind.Number) return;
  const name = side < 0 ? "min" : "max";
  const flag = side < 0 ? "exclusiveMin" : "exclusiveMax";
  const present = facts.get(name);
  const looser = present ? Decimal.of(bound).compare(Decimal.of(present)) * side : -1;
  if (looser > 0 || (looser == 0 && !isExclusive)) return;
  facts.set(name, bound.share());
  if (isExclusive || facts.get(flag)) facts.set(flag, Value.ofBoolean(isExclusive));
}

export function copyMember(object: Value, name: string, member: Value | null): void {
  if (member) object.set(name, member.share());
}

/** Makes `facts` say what is true of a value that fits both it and `more`. */
export function narrow(facts: Value, more: Value): Value {
  const values = facts.get("values");
  const others = more.get("values");
  const type = facts.get("type");
  const otherType = more.get("type");
  if (values && others) facts.set("values", common(values, others));
  if (type && otherType && type.is("number") && otherType.is("integer")) facts.set("type", otherType.share());
  for (let i = 0; i < more.count; i++) {
    const fact = more.at(i);
    const name = fact.key!;
    if (name.is("min")) tighten(facts, -1, fact, more.flag("exclusiveMin"));
    else if (name.is("max")) tighten(facts, 1, fact, more.flag("exclusiveMax"));
    else if (!name.startsWith("exclusive")) facts.put(name, fact.share());
  }
  return facts;
}

/** What is true of a value that fits any one of them: the facts that they agree on, and the values of all. */
export function widened(alternatives: Value[]): Value {
  const facts = Value.create(Kind.Object);
  const first = alternatives[0];
  for (let i = 0; i < first.count; i++) {
    const fact = first.at(i);
    const name = fact.key!;
    const agreeing: Value[] = [];
    spend(alternatives.length * 10);
    for (let j = 0; j < alternatives.length; j++) {
      const other = alternatives[j].find(name);
      if (other && other.equals(fact)) agreeing.push(other);
    }
    const isShared = agreeing.length == alternatives.length;
    if (isShared && name.is("values")) facts.put(name, distinct(agreeing));
    else if (isShared || name.is("default") || name.is("required")) facts.put(name, fact.share());
  }
  for (let i = 0; i < alternatives.length; i++) {
    copyMember(facts, "list", alternatives[i].get("list"));
    copyMember(facts, "secret", alternatives[i].get("secret"));
  }
  return facts;
}

function listOfOne(item: Value): Value {
  const list = Value.create(Kind.List);
  list.push(item.share());
  return list;
}

/** The items of all the lists, each once, and without null: generators repeat an enumeration that is annotated. */
function distinct(lists: Value[]): Value {
  const all = Value.create(Kind.List);
  const seen = new TextMap<Value>();
  for (let i = 0; i < lists.length; i++) {
    spend(lists[i].count * EFFORT_PER_PART);
    for (let j = 0; j < lists[i].count; j++) {
      const item = lists[i].at(j);
      if (item.kind != Kind.Null && !seen.has(item)) all.push(item.share());
      if (item.kind != Kind.Null) seen.set(item, item);
    }
  }
  return all;
}

function common(first: Value, second: Value): Value {
  const all = Value.create(Kind.List);
  const others = new TextMap<Value>();
  spend((first.count + second.count) * EFFORT_PER_PART);
  for (let i = 0; i < second.count; i++) others.set(second.at(i), second);
  for (let i = 0; i < first.count; i++) if (others.has(first.at(i))) all.push(first.at(i).share());
  return all;
}
