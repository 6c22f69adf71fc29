// Gathers parameter facts from the schemas of an OpenAPI description.
import { Byte, hexValue } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { NESTING_MAX } from "../base/limits";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { PARAMETER_TYPE } from "./catalog-shape";

const EFFORT_PER_PART = 100;

/** A schema that contributes to another. It is optional if it is one of several alternatives. */
class Part {
  constructor(
    public schema: Value,
    public isOptional: bool,
  ) {}
}

export class SchemaReader {
  /** Set when a reference leads to another file, so that what was gathered may be incomplete. */
  isIncomplete: bool = false;

  constructor(
    private root: Value,
    private diagnostics: Diagnostics,
  ) {}

  /** What a node refers to, or the node itself; null if the references lead nowhere. */
  follow(node: Value | null): Value | null {
    let target = node;
    for (let hops = 0; target && target.get("$ref") && hops < NESTING_MAX; hops++) {
      target = this.lookUp(target.field("$ref"));
    }
    return target;
  }

  /** Adds the properties of an object's schema to `parameters`, and returns whether it has any. */
  addProperties(parameters: Value, schema: Value): bool {
    let hasAny = false;
    const parts = this.partsOf(schema);
    const required = new TextMap<Value>();
    for (let i = 0; i < parts.length; i++) {
      const names: Value | null = parts[i].isOptional ? null : parts[i].schema.get("required");
      for (let j = 0; names && j < names.count; j++) required.set(names.at(j), names);
      if (names) spend(names.count * EFFORT_PER_PART);
    }
    for (let i = 0; i < parts.length; i++) {
      const properties = parts[i].schema.get("properties");
      for (let j = 0; properties && properties.kind == Kind.Object && j < properties.count; j++) {
        const property = properties.at(j);
        // A read-only property is required of responses alone.
        const isRequired = required.has(property.key!) && !property.flag("readOnly");
        this.addParameter(parameters, property.key!, property, isRequired, parts[i].isOptional);
        hasAny = true;
      }
    }
    return hasAny;
  }

  /** A second description of a parameter widens the first if it is an `alternative`, and else completes it. */
  addParameter(parameters: Value, name: Value, schema: Value | null, isRequired: bool, isAlternative: bool): void {
    let facts = Value.create(Kind.Object);
    if (schema) this.addFacts(facts, schema, 0);
    const earlier = parameters.put(name.share(), facts);
    if (earlier) facts = isAlternative ? widen(earlier, facts) : complete(earlier, facts);
    if (isRequired) facts.set("required", Value.ofBoolean(true));
    if (earlier) parameters.set(name.toString(), facts);
  }

  private addFacts(facts: Value, schema: Value, depth: i32): void {
    const parts = this.partsOf(schema);
    let alternatives: Value | null = null;
    for (let i = 0; i < parts.length; i++) {
      const own = this.ownFacts(parts[i].schema, depth);
      if (!parts[i].isOptional) complete(facts, own);
      else if (own.count > 0) alternatives = alternatives ? widen(alternatives, own) : own;
    }
    if (alternatives) complete(facts, alternatives);
  }

  private ownFacts(schema: Value, depth: i32): Value {
    const facts = Value.create(Kind.Object);
    const type = soleType(schema);
    const items = schema.get("items");
    copyMember(facts, "default", schema.given("default"));
    if (type && type.is("array")) {
      if (items && depth == 0) this.addFacts(facts, items, depth + 1);
      facts.set("list", Value.ofBoolean(true));
    } else if (isFile(schema)) facts.set("type", Value.ofString("file"));
    else if (type && PARAMETER_TYPE.indexOf(type) >= 0) facts.set("type", type.share());
    const values = schema.get("enum");
    const only = schema.given("const");
    if (values && values.kind == Kind.List) facts.set("values", distinct(values));
    else if (only) facts.set("values", listOfOne(only));
    addBound(facts, "min", "exclusiveMin", schema.get("minimum"), schema.get("exclusiveMinimum"));
    addBound(facts, "max", "exclusiveMax", schema.get("maximum"), schema.get("exclusiveMaximum"));
    return facts;
  }

  /** The schema and all that it takes in through $ref, allOf, oneOf and anyOf; each reference once, so cycles end. */
  private partsOf(schema: Value): Part[] {
    const parts = [new Part(schema, false)];
    const followed = new TextMap<Part>();
    for (let i = 0; i < parts.length; i++) {
      spend(EFFORT_PER_PART);
      const part = parts[i];
      const reference = part.schema.get("$ref");
      const earlier = reference ? followed.get(reference) : null;
      if (reference && (!earlier || (earlier.isOptional && !part.isOptional))) {
        followed.set(reference, part);
        const target = this.lookUp(reference);
        if (target) parts.push(new Part(target, part.isOptional));
      }
      addParts(parts, part.schema.get("allOf"), part.isOptional);
      addParts(parts, part.schema.get("oneOf"), true);
      addParts(parts, part.schema.get("anyOf"), true);
    }
    return parts;
  }

  private lookUp(reference: Value): Value | null {
    spend(reference.length + EFFORT_PER_PART);
    if (!reference.startsWith("#/")) {
      this.isIncomplete = true;
      return null;
    }
    let target: Value | null = this.root;
    for (let from = 2; target && from <= reference.length; ) {
      const slash = reference.indexOf(Byte.Slash, from);
      const to = slash < 0 ? reference.length : slash;
      target = childNamed(target, unescapeSegment(reference.slice(from, to)));
      from = to + 1;
    }
    if (!target && !this.diagnostics.omit(Severity.Error)) {
      this.diagnostics.error(Code.UNKNOWN_REFERENCE, `Nothing in this file is at ${quote(reference)}`).at(reference);
    }
    return target;
  }
}

function addParts(parts: Part[], schemas: Value | null, isOptional: bool): void {
  for (let i = 0; schemas && i < schemas.count; i++) parts.push(new Part(schemas.at(i), isOptional));
}

function childNamed(parent: Value, name: Text): Value | null {
  if (parent.kind != Kind.List) return parent.find(name);
  let position = 0;
  for (let i = 0; i < name.length && position < parent.count; i++) position = position * 10 + name.byte(i) - Byte.Zero;
  return position >= 0 && position < parent.count ? parent.at(position) : null;
}

/** Undoes the escapes of a JSON pointer inside a URL. The result is only compared, so it need not be UTF-8. */
function unescapeSegment(segment: Text): Text {
  const name = new ByteBuilder(segment.length);
  for (let i = 0; i < segment.length; i++) {
    const byte = segment.byte(i);
    if (byte == Byte.Tilde && i + 1 < segment.length) name.byte(segment.byte(++i) == Byte.One ? Byte.Slash : byte);
    else if (byte == Byte.Percent && i + 2 < segment.length) {
      name.byte((hexValue(segment.byte(i + 1)) << 4) | hexValue(segment.byte(i + 2)));
      i += 2;
    } else name.byte(byte);
  }
  return name.toText();
}

/** OpenAPI 3.1 marks a file by its media type, which JSON or base64 inside a text has too. */
function isFile(schema: Value): bool {
  const format = schema.get("format");
  const media = schema.get("contentMediaType");
  if (format && format.is("binary")) return true;
  return media != null && !media.endsWith("json") && !media.startsWith("text/") && !schema.get("contentEncoding");
}

/** OpenAPI 3.1 may list types; "null" beside one other adds nothing here. */
function soleType(schema: Value): Value | null {
  const type = schema.get("type");
  if (!type || type.kind != Kind.List) return type;
  if (type.count == 1 || (type.count == 2 && type.at(1).is("null"))) return type.at(0);
  return type.count == 2 && type.at(0).is("null") ? type.at(1) : null;
}

/** OpenAPI 3.0 marks a bound as exclusive with `true`; 3.1 gives the bound itself under that name. */
function addBound(facts: Value, name: string, flagName: string, bound: Value | null, exclusive: Value | null): void {
  const isBoundItself = exclusive != null && exclusive.kind == Kind.Number;
  const limit = isBoundItself ? exclusive : bound;
  if (!limit || limit.kind != Kind.Number) return;
  facts.set(name, limit.share());
  if (exclusive && (isBoundItself || exclusive.isTrue)) facts.set(flagName, Value.ofBoolean(true));
}

export function copyMember(object: Value, name: string, member: Value | null): void {
  if (member) object.set(name, member.share());
}

/** Adds to `facts` those of `more` that it lacks. */
function complete(facts: Value, more: Value): Value {
  for (let i = 0; i < more.count; i++) facts.put(more.at(i).key!, more.at(i).share());
  return facts;
}

/** What is true of a value that may fit either: the facts that they agree on, and the values of both. */
function widen(first: Value, second: Value): Value {
  const facts = Value.create(Kind.Object);
  for (let i = 0; i < first.count; i++) {
    const fact = first.at(i);
    const name = fact.key!;
    const other = second.find(name);
    if (other && name.is("values")) facts.put(name, extended(fact, other));
    else if (name.is("default") || name.is("required") || (other && other.equals(fact))) facts.put(name, fact.share());
  }
  if (first.get("list") || second.get("list")) facts.set("list", Value.ofBoolean(true));
  return facts;
}

function listOfOne(item: Value): Value {
  const list = Value.create(Kind.List);
  list.push(item.share());
  return list;
}

/** `list` must not be used again: copying it for each of many alternatives would be quadratic. */
function extended(list: Value, more: Value): Value {
  const all = list.share();
  spend(more.count * EFFORT_PER_PART);
  for (let i = 0; i < more.count; i++) all.push(more.at(i).share());
  return all;
}

/** A new list with each item once: generators repeat an enumeration that is also annotated. */
export function distinct(list: Value): Value {
  const all = Value.create(Kind.List);
  const seen = new TextMap<Value>();
  spend(list.count * EFFORT_PER_PART);
  for (let i = 0; i < list.count; i++) {
    if (!seen.has(list.at(i))) all.push(list.at(i).share());
    seen.set(list.at(i), list);
  }
  return all;
}
