// Javadoc, names and line breaks, as Spotless and doclint want them.
import { camelCase, filled, indented, spaced, WIDTH } from "./words.js";

const RESERVED = new Set(
  `abstract assert boolean break byte caller case catch char class clone const continue default do double else enum
  extends false final finalize finally float for goto if implements import instanceof int interface long native new
  notify null package private protected public return short static super switch synchronized this throw throws
  transient true try void volatile wait while`.split(/\s+/),
);

/** @param {string} name */
export const javaName = (name) => camelCase(name) + (RESERVED.has(name) ? "_" : "");

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>@]|(?<=\*)\/|\\/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {string} doc */
function markup(doc) {
  return doc.replace(/`(.+?)`|[^`]+/g, (text, code) => {
    if (code === undefined) return escaped(text);
    return /[{}@\\]|\*\//.test(code) ? `<code>${escaped(code)}</code>` : `{@code ${code}}`;
  });
}

/**
 * @param {string} doc
 * @param {number} depth
 * @param {{ name: string, doc: string }[]} parameters
 */
export function javadoc(doc, depth, parameters = []) {
  const width = WIDTH - 4 * depth - 3;
  const paragraphs = doc ? markup(doc).split("\n") : [];
  const tags = parameters
    .filter((parameter) => parameter.doc)
    .flatMap(({ name, doc }) => filled(`@param ${name} ${markup(doc).replaceAll("\n", " ")}`, width, "    "));
  const lines = spaced([...paragraphs.map((text, index) => filled(index ? `<p>${text}` : text, width)), tags]);
  if (lines.length === 0) return [];
  const [only = ""] = lines;
  if (lines.length === 1 && tags.length === 0 && only.length + 4 <= width) return [`/** ${only} */`];
  return ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"];
}

/**
 * A list of parameters: on one line, else all on the next, else each on its own.
 * @param {string} open
 * @param {string[]} items
 * @param {string} close
 * @param {number} room the columns that are left for it, beside its indentation and what will follow it
 * @param {number} trailing how many columns will follow it
 */
export function parenthesized(open, items, close, room, trailing = 0) {
  const joined = items.join(", ") + close;
  if (open.length + joined.length + trailing <= room) return [open + joined];
  if (8 + joined.length + trailing <= room) return [open, ...indented([joined], 2)];
  return [
    open,
    ...indented(
      items.map((item, index) => item + (index < items.length - 1 ? "," : close)),
      2,
    ),
  ];
}
