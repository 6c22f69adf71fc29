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
import { EFFORT_PER_PART, isNullOnly, narrow, ownFacts, soleType, widened } from "./openapi-facts";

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
  /** OpenAPI 3.0 ignores whatever stands beside a `$ref`. */
  private ignoresSiblings: bool;
  private broken: TextMap<Value> = new TextMap<Value>();
  /** The facts behind each reference that one parameter has reached. They are empty until gathered, so cycles end. */
  private reached: TextMap<Value> = new TextMap<Value>();

  constructor(
    private root: Value,
    private diagnostics: Diagnostics,
  ) {
    this.ignoresSiblings = root.field("openapi").startsWith("3.0") || root.field("openapi").is("3");
  }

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
        const isRequired = required.has(property.key!) && !this.isReadOnly(property);
        this.addParameter(parameters, property.key!, property, isRequired, parts[i].isOptional);
        hasAny = true;
      }
    }
    return hasAny;
  }

  /** The facts of the properties that an object's schema takes beyond those that it names; null if it does not say. */
  otherProperties(schema: Value): Value | null {
    const parts = this.partsOf(schema);
    for (let i = 0; i < parts.length; i++) {
      const others = parts[i].schema.given("additionalProperties");
      if (parts[i].schema.given("patternProperties")) return Value.create(Kind.Object);
      if (others && (others.isTrue || others.kind == Kind.Object)) return this.parameterFacts(others);
    }
    return null;
  }

  private isReadOnly(property: Value): bool {
    return this.partsOf(property).some((part: Part): bool => !part.isOptional && part.schema.flag("readOnly"));
  }

  /** A second description of a parameter widens the first if it is an `alternative`, and else narrows it. */
  addParameter(parameters: Value, name: Value, schema: Value | null, isRequired: bool, isAlternative: bool): void {
    let facts = schema ? this.parameterFacts(schema) : Value.create(Kind.Object);
    const earlier = parameters.put(name.share(), facts);
    if (earlier) facts = isAlternative ? widened([earlier, facts]) : narrow(earlier, facts);
    if (isRequired) facts.set("required", Value.ofBoolean(true));
    if (earlier) parameters.set(name.toString(), facts);
  }

  private parameterFacts(schema: Value): Value {
    this.reached = new TextMap<Value>();
    return this.factsOf(schema, 0);
  }

  private factsOf(schema: Value, depth: i32): Value {
    spend(EFFORT_PER_PART);
    const reference = schema.get("$ref");
    const isSkipped = depth > NESTING_MAX || (reference != null && this.ignoresSiblings);
    const facts = isSkipped ? Value.create(Kind.Object) : ownFacts(schema);
    if (reference && depth <= NESTING_MAX) narrow(facts, this.factsBehind(reference, depth));
    if (isSkipped) return facts;
    const type = soleType(schema);
    const items = schema.get("items");
    const all = schema.get("allOf");
    if (type && type.is("array")) {
      const ofItems = items ? this.factsOf(items, depth + 1) : null;
      if (ofItems && !ofItems.get("list")) narrow(facts, ofItems);
      facts.set("list", Value.ofBoolean(true));
    }
    for (let i = 0; all && i < all.count; i++) narrow(facts, this.factsOf(all.at(i), depth + 1));
    this.addAlternatives(facts, schema.get("oneOf"), depth);
    this.addAlternatives(facts, schema.get("anyOf"), depth);
    return facts;
  }

  private factsBehind(reference: Value, depth: i32): Value {
    const nothing = Value.create(Kind.Object);
    const known = this.reached.setIfAbsent(reference, nothing);
    const target = known == nothing ? this.lookUp(reference) : null;
    if (!target) return known;
    const facts = this.factsOf(target, depth + 1);
    this.reached.set(reference, facts);
    return facts;
  }

  /** An alternative that says nothing takes anything, and so leaves nothing to say of them all. */
  private addAlternatives(facts: Value, schemas: Value | null, depth: i32): void {
    const alternatives: Value[] = [];
    for (let i = 0; schemas && i < schemas.count; i++) {
      const own = this.factsOf(schemas.at(i), depth + 1);
      const target = this.follow(schemas.at(i));
      if (!target || !isNullOnly(target)) alternatives.push(own);
    }
    if (alternatives.length > 0) narrow(facts, widened(alternatives));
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
      if (reference && this.ignoresSiblings) part.schema = Value.create(Kind.Object);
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
    if (!target && !this.broken.has(reference) && !this.diagnostics.omit(Severity.Error)) {
      this.broken.set(reference, reference);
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
