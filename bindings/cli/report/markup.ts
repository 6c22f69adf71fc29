// Builds HTML and XML in which whatever is put into a template stays text, unless it is markup itself.
import { escapeUnprintable } from "../terminal.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
const NONCHARACTERS: Record<string, string> = { "\ufffe": "\\ufffe", "\uffff": "\\uffff" };

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** XML has no way to write most controls, so they are spelled as escapes. Line feeds and tabs stay. */
function escaped(text: string): string {
  return text
    .replace(/[^\n\t]+/g, escapeUnprintable)
    .replace(/[&<>"'\ufffe\uffff]/g, (found) => ENTITIES[found] ?? NONCHARACTERS[found] ?? "");
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("");
  return content === false || content === undefined ? "" : escaped(String(content));
}

export function markup(pieces: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(pieces.map((piece, i) => piece + sourceOf(contents[i])).join(""));
}
