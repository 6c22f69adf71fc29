// Python's types: a Record for a result, a TypedDict for plain data, and an alias for a union.
import { isSnakeCase } from "./api.js";
import { bracketed, docstring, isReserved, pythonName, respelt } from "./python-module.js";
import { choicesOf, isDiagnostic, namedIn, tagOf } from "./types.js";
import { indented, pascalCase, spaced, WIDTH } from "./words.js";

/** @import { Declaration, Member } from "./model.js" */
/** @import { PythonModule } from "./python-module.js" */

/** The first release had these as fields. Programs look for a diagnostic's other members in `extra`. */
const DIAGNOSTIC_FIELDS = new Map([
  ["Diagnostic", "reason suggestion path file line column endLine endColumn firstFile firstLine firstColumn"],
  ["ChainDiagnostic", "stepIndex operation accepts produced possible parameter input"],
  ["IntentDiagnostic", "section field anchor"],
  ["ProfileDiagnostic", "id rule"],
]);

/**
 * @param {Declaration} diagnostic
 * @returns {string[]}
 */
const fieldsOf = ({ name, bases }) => [...(DIAGNOSTIC_FIELDS.get(name)?.split(" ") ?? []), ...bases.flatMap(fieldsOf)];

/**
 * Whether a member stays in `extra`, and is read from there by a property.
 * @param {PythonModule} module
 * @param {Declaration} declaration
 * @param {Member} member
 */
function isInExtra(module, declaration, { name, type, isOptional, tags }) {
  if (!isDiagnostic(declaration) || !isOptional || tags.has("default")) return false;
  const isPlain = namedIn(type).every(
    (inner) => choicesOf({ kind: "named", declaration: inner }) || !module.isRecord(inner),
  );
  return isPlain && !fieldsOf(declaration).includes(name);
}

/**
 * @param {PythonModule} module
 * @param {Declaration} declaration
 */
export function definitionOf(module, declaration) {
  const { alias, name, doc } = declaration;
  if (alias) return [...module.alias(name, module.alternatives(alias, "result", declaration)), ...docstring(doc, 0)];
  return module.isRecord(declaration) ? recordOf(module, declaration) : typedDictOf(module, declaration);
}

/**
 * @param {string} head
 * @param {string[][]} blocks
 */
function classOf(head, blocks) {
  const body = spaced(blocks);
  return [`class ${head}:`, ...indented(body.length > 0 ? body : ["pass"])];
}

/**
 * @param {PythonModule} module
 * @param {Declaration} declaration
 */
function recordOf(module, declaration) {
  const { name, doc, members } = declaration;
  const inherited = declaration.bases.map((base) => module.nameOf(base));
  const bases = [
    module.idiomOf(declaration) ?? [],
    inherited.length > 0 ? inherited : module.use(".._record", "Record"),
  ];
  const own = members
    .filter(({ owner, isGeneric }) => owner === name || isGeneric)
    .map((member) => ({ ...member, doc: respelt(member.doc, members) }));
  const fields = own.filter((member) => !isInExtra(module, declaration, member));
  const spelling = ["@staticmethod", "def _member(field: str) -> str:", '    return field.removesuffix("_")'];
  return classOf(`${name}(${bases.flat().join(", ")})`, [
    docstring(respelt(doc, [...members, ...module.api.capabilities.flatMap(({ methods }) => methods)]), 1),
    fields.flatMap((member) => fieldOf(module, declaration, member)),
    ...own.filter((member) => !fields.includes(member)).map((member) => extraPropertyOf(module, member)),
    ...own.filter(({ tags }) => tags.has("presence")).map(presencePropertyOf),
    isSnakeCase(declaration) ? spelling : [],
  ]);
}

/**
 * @param {PythonModule} module
 * @param {Member} member
 */
function resultAlternatives(module, member) {
  const alternatives = module.alternatives(member.type, "result", member);
  const mayBeNone = member.isOptional && !member.tags.has("default") && member.type.kind !== "any";
  return mayBeNone && !alternatives.includes("None") ? [...alternatives, "None"] : alternatives;
}

/**
 * @param {PythonModule} module
 * @param {Declaration} declaration
 * @param {Member} member
 */
function fieldOf(module, declaration, member) {
  const name = pythonName(member.name);
  const value = member.isOptional ? ` = ${pascalCase(tagOf(member, "default") ?? "None")}` : "";
  // A subclass may narrow the items of a Sequence, but not those of a list.
  const isNarrowed = member.isGeneric && member.owner === declaration.name;
  const alternatives = resultAlternatives(module, member).map((each) =>
    isNarrowed ? each.replace(/^list/, () => module.use("collections.abc", "Sequence")) : each,
  );
  const room = WIDTH - `    ${name}: ${value}`.length;
  const annotation = module.annotation(alternatives, room, declaration.name + pascalCase(member.name));
  return [`${name}: ${annotation}${value}`, ...docstring(memberDoc(member), 1)];
}

/** @param {Member} member */
const memberDoc = ({ doc, tags }) => (tags.has("default") ? doc : doc.replace(/\b[Aa]bsent\b/g, "None"));

/**
 * @param {PythonModule} module
 * @param {Member} member
 */
function extraPropertyOf(module, member) {
  const type = resultAlternatives(module, member).join(" | ");
  const body = [...docstring(memberDoc(member), 2), `return self.extra.get("${member.name}")`];
  return ["@property", `def ${pythonName(member.name)}(self) -> ${type}:`, ...indented(body)];
}

/** @param {Member} member */
function presencePropertyOf(member) {
  const name = pythonName(member.name);
  const body = [`"""Whether the reply has \`${name}\`, even if it is null."""`, `return "${name}" in vars(self)`];
  return ["@property", `def has_${name}(self) -> bool:`, ...indented(body)];
}

/**
 * Python 3.10 marks no single key as optional, so the required keys go into a base, as do those that are keywords.
 * @param {PythonModule} module
 * @param {Declaration} declaration
 */
function typedDictOf(module, declaration) {
  const { name, doc, members } = declaration;
  const typedDict = module.use("typing", "TypedDict");
  /** @param {Member} member */
  const annotate = (member) =>
    module.annotation(
      module.alternatives(member.type, "plain", member),
      WIDTH - `        "${member.name}": ,`.length,
      name + pascalCase(member.name),
    );
  /** @param {Member} member */
  const keyOf = (member) => [`${member.name}: ${annotate(member)}`, ...docstring(member.doc, 1)];
  /** @param {Member} member */
  const isSpeltOut = (member) => isReserved(member.name) || !/^[a-z]\w*$/i.test(member.name);

  const bases = members.filter(isSpeltOut).map((member) => {
    const base = `_${name}${pascalCase(member.name.replace(/\W/g, ""))}Key`;
    const items = [`"${base}"`, `{"${member.name}": "${annotate(member).replaceAll('"', "'")}"}`];
    module.add(bracketed(`${base} = ${typedDict}(`, member.isOptional ? [...items, "total=False"] : items, ")"));
    return base;
  });
  const named = members.filter((member) => !isSpeltOut(member));
  const required = named.filter(({ isOptional }) => !isOptional).flatMap(keyOf);
  const optional = named.filter(({ isOptional }) => isOptional).flatMap(keyOf);
  if (optional.length === 0) return classOf(`${name}(${bases.join(", ") || typedDict})`, [docstring(doc, 1), required]);
  if (required.length > 0) {
    module.add(classOf(`_${name}Required(${typedDict})`, [required]));
    bases.push(`_${name}Required`);
  }
  return classOf(`${name}(${bases.join(", ") || typedDict}, total=False)`, [docstring(doc, 1), optional]);
}
