// docs/api.md: each capability's methods, and the members of its types.
import { carries, optionsOf, unionOf } from "./types.js";
import { NOTICE, spaced } from "./words.js";

/** @import { Api, Carrier, Declaration, Member, Method, Type } from "./model.js" */

const INTRODUCTION = `# Methods

Every host offers these methods: under their names here through \`call\`, and as typed functions
([JavaScript](javascript.md), [Python](python.md), [Java](java.md)). Python spells names in snake_case.

\`\`\`js
import { load } from "samewise";

const samewise = await load();
console.log(samewise.call("data.parse", { text: "a: 1", format: "yaml" }).documents); // [ { a: 1 } ]
console.log(samewise.data.parse("a: 1", { format: "yaml" }).documents); // [ { a: 1 } ]
\`\`\`

A name with \`?\` may be absent. A *document* is a file's content: the parameter \`text\`, or \`base64\` for bytes. A *file* is
an object with one of those two, and perhaps a \`name\`. Typed functions take a string or bytes for either.`;

/** @type {Record<Carrier, string>} */
const CARRIERS = {
  document: "file",
  file: "file",
  suite: "file, with `fixturesDir?`",
  profile: "[a profile's files](behavior.md)",
  catalog: "[a catalog](catalogs.md)",
};

const SCALARS = {
  string: "text",
  boolean: "boolean",
  number: "number",
  bigint: "number",
  null: "null",
  any: "any JSON",
};

/**
 * @param {Api} api
 * @returns {[string, string][]}
 */
export function docsFiles(api) {
  /** @param {string} name */
  const typesOf = (name) =>
    [...api.types]
      .filter(([, { home, roles }]) => home === name && !(roles.size === 1 && roles.has("options")))
      .map(([declaration]) => declaration)
      .sort((one, other) => (one.name < other.name ? -1 : 1))
      .flatMap((declaration) => typeSection(api, declaration));
  const blocks = [
    [`<!-- ${NOTICE} -->`, INTRODUCTION],
    table(
      ["Method", "Does"],
      api.capabilities.flatMap(({ methods }) => methods.map(overviewRow)),
    ),
    ...api.capabilities.flatMap(({ name, doc, methods }) => [
      [`## ${name}`],
      doc ? [doc] : [],
      ...methods.flatMap(methodSection),
      ...typesOf(name),
    ]),
    ["## Shared types"],
    ...typesOf("shared"),
  ];
  return [["docs/api.md", `${spaced(blocks).join("\n")}\n`]];
}

/**
 * @param {string[]} head
 * @param {string[][]} rows
 */
function table(head, rows) {
  /** @param {string[]} cells */
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
  return rows.length > 0 ? [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)] : [];
}

/** @param {Method} method */
const overviewRow = ({ id, doc }) => [
  `[\`${id}\`](#${id.replace(".", "").toLowerCase()})`,
  doc.split(/(?<=\.)\s/)[0] ?? "",
];

/** @param {Declaration} declaration */
const link = ({ name }) => `[${name}](#${name.toLowerCase()})`;

/**
 * @param {Type} type
 * @returns {string}
 */
function shown(type) {
  if (type.kind === "named") return link(type.declaration);
  if (type.kind === "carrier") return CARRIERS[type.carrier];
  if (type.kind === "literal") return `\`${type.value}\``;
  if (type.kind === "union") return [...new Set(type.options.map(shown))].join(", ").replace(/, (?!.*, )/, " or ");
  if (!("item" in type)) return SCALARS[type.kind];
  if (type.item.kind === "any") return type.kind === "list" ? "list" : "object";
  return `${type.kind} of ${type.item.kind === "union" ? `(${shown(type.item)})` : shown(type.item)}`;
}

/** @param {Member} member */
const memberRow = ({ name, isOptional, type, doc }) => [`\`${name}${isOptional ? "?" : ""}\``, shown(type), doc];

/** @param {Method} method */
function methodSection(method) {
  const given = method.arguments.flatMap(({ type, sentAs }) => {
    if (!carries(type, "document")) return [[`\`${sentAs}\``, shown(type), ""]];
    const others = optionsOf(type).filter((option) => !carries(option, "document"));
    const instead = others.length > 0 ? [[`\`${sentAs}\``, shown(unionOf(others)), "In place of a document."]] : [];
    return [["`text` or `base64`", "document", ""], ...instead];
  });
  return [
    [`### ${method.id}`],
    [`${method.doc.replaceAll("\n", "\n\n")} Returns ${link(method.result)}.`],
    table(["Parameter", "Type", "Meaning"], [...given, ...(method.options?.members.map(memberRow) ?? [])]),
  ];
}

/**
 * @param {Api} api
 * @param {Declaration} declaration
 */
function typeSection(api, declaration) {
  const { name, doc, alias, members } = declaration;
  const bases = declaration.bases.filter((base) => api.types.get(base)?.roles.has("base"));
  const own = members.filter(({ owner, isGeneric }) => bases.length === 0 || owner === name || isGeneric);
  const sentences = [
    alias ? `One of ${shown(alias)}.` : "",
    doc.replaceAll("\n", "\n\n"),
    bases.length > 0 ? `It has the members of ${bases.map(link).join(" and ")}.` : "",
  ].filter(Boolean);
  return [
    [`### ${name}`],
    sentences.length > 0 ? [sentences.join(" ")] : [],
    table(["Member", "Type", "Meaning"], own.map(memberRow)),
  ];
}
