// Spelling and line filling, for all generated files.

export const WIDTH = 120;
export const NOTICE = "Generated from bindings/js/src by `npm run generate`. Do not edit.";

/** @param {string} name */
export const snakeCase = (name) => name.replace(/(?<=[a-z\d])[A-Z]/g, "_$&").toLowerCase();

/** @param {string} name */
export const camelCase = (name) => name.replace(/[_-](.)/g, (_, letter) => letter.toUpperCase());

/** @param {string} name */
export const pascalCase = (name) => camelCase(name).replace(/^./, (letter) => letter.toUpperCase());

/**
 * @param {string[]} lines
 * @param {number} depth
 */
export const indented = (lines, depth = 1) => lines.map((line) => line && " ".repeat(4 * depth) + line);

/**
 * The blocks that are not empty, with `gap` empty lines between them.
 * @param {string[][]} blocks
 */
export function spaced(blocks, gap = 1) {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index === 0 ? block : [...Array(gap).fill(""), ...block]));
}

/**
 * Breaks a paragraph into lines.
 * @param {string} text
 * @param {number} width
 * @param {string} hanging what starts each line but the first
 */
export function filled(text, width, hanging = "") {
  const [first = "", ...words] = text.split(" ");
  const lines = [];
  let line = first;
  for (const word of words) {
    if (line.length + 1 + word.length <= width) line += ` ${word}`;
    else {
      lines.push(line);
      line = hanging + word;
    }
  }
  return [...lines, line];
}

/**
 * @template T
 * @param {Iterable<T>} items
 */
export const distinct = (items) => [...new Set(items)];
