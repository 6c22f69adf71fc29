// Whether replies and the core's shapes fit the declarations. Each function lists what does not, with its place.
import { choicesOf, isDiagnostic, leavesOf, spelling } from "../../scripts/generate/types.js";

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** `tags` are those of the member that holds the value. */
export function valueFaults(value, type, path, tags = new Map()) {
  const leaves = leavesOf(type);
  const isWide = tags.has("fractional") || leaves.some(({ kind }) => kind === "bigint");
  const attempts = leaves.map((leaf) => leafFaults(value, leaf, path, tags, isWide)).filter(Boolean);
  if (attempts.length === 0) return [`${path} is ${JSON.stringify(value)?.slice(0, 40)}, not ${spelling(type)}`];
  return attempts.reduce((fewest, faults) => (faults.length < fewest.length ? faults : fewest));
}

/** Undefined if the value is of another kind. */
function leafFaults(value, type, path, tags, isWide) {
  const itemFaults = () => Object.values(value).flatMap((item) => valueFaults(item, type.item, `${path}/*`, tags));
  if (type.kind === "list") return Array.isArray(value) ? itemFaults() : undefined;
  if (type.kind === "map") return isObject(value) ? itemFaults() : undefined;
  if (type.kind === "named") return isObject(value) ? objectFaults(value, type.declaration) : undefined;
  if (type.kind === "number" && typeof value === "number") {
    return isWide || value === (value | 0) ? [] : [`${path} is ${value}, so it needs @fractional`];
  }
  const fits = { any: true, carrier: true, null: value === null, literal: value === type.value };
  return (fits[type.kind] ?? typeof value === type.kind) ? [] : undefined;
}

function objectFaults(object, declaration) {
  const { name, members, isOpen } = declaration;
  // A diagnostic's index signature is for later releases, and excuses nothing in this one.
  const takesAny = isOpen && !isDiagnostic(declaration);
  const strays = takesAny ? [] : Object.keys(object).filter((key) => !members.some((member) => member.name === key));
  return [
    ...strays.map((key) => `${name}.${key} is not declared`),
    ...members.flatMap((member) => {
      const path = `${name}.${member.name}`;
      if (Object.hasOwn(object, member.name)) return valueFaults(object[member.name], member.type, path, member.tags);
      return member.isOptional ? [] : [`${path} is missing`];
    }),
  ];
}

/** Holds declared members to the fields of a record of the core's. */
export function fieldFaults(members, fields, path) {
  const strays = members.filter(({ name }) => !fields.some((field) => field.name === name));
  return [
    ...strays.map(({ name }) => `${path}.${name} is unknown to the core`),
    ...fields.flatMap(({ name, isRequired, shape }) => {
      const member = members.find((each) => each.name === name);
      if (!member) return [`${path}.${name} is not declared`];
      if (isRequired && member.isOptional) return [`${path}.${name} is required by the core`];
      return shapeFaults(member.type, shape, `${path}.${name}`, member.tags);
    }),
  ];
}

const JSON_TYPES = { list: "array", map: "object", named: "object", carrier: "object", bigint: "number" };
const optionsOf = (shape) => shape.options?.flatMap(optionsOf) ?? [shape];

function shapeFaults(type, shape, path, tags) {
  if (shape.type === "any" || type.kind === "any") return [];
  const choices = choicesOf(type);
  if (shape.choices && choices && choices.toSorted().join() !== shape.choices.toSorted().join()) {
    return [`${path} is one of ${shape.choices.join(", ")} in the core`];
  }
  return leavesOf(type).flatMap((leaf) => {
    if (leaf.kind === "null") return [];
    const sent = leaf.kind === "literal" ? typeof leaf.value : (JSON_TYPES[leaf.kind] ?? leaf.kind);
    const taker = optionsOf(shape).find((option) => option.type.replace("integer", "number").split("|").includes(sent));
    if (!taker) return [`${path} is ${shape.type} in the core, not ${sent}`];
    if (taker.type === "integer" && tags?.has("fractional")) return [`${path} is a whole number in the core`];
    if (leaf.item && taker.item) return shapeFaults(leaf.item, taker.item, `${path}/*`, tags);
    return leaf.declaration && taker.fields ? fieldFaults(leaf.declaration.members, taker.fields, path) : [];
  });
}
