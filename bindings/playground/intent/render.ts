import { micromark } from "micromark";
import type { Diagnostic } from "samewise";
import { IGNORED_SIGN } from "./sign.js";

const FRONTMATTER = /^\s*---[ \t]*\n(?:.*\n)*?---[ \t]*(?:\n|$)/;
const BLOCK_MARKERS = /^(?:[\s>]|[-*+]\s|\d{1,9}[.)]\s)*/;
const RENDERED_LENGTH_MAX = 200_000; // The renderer takes seconds on more, and the next check would wait for it.

/** The body as HTML, with raw HTML escaped, and a sign at the start of each ignored block. */
export function renderMarked(text: string, diagnostics: readonly Diagnostic[]): string {
  if (text.length > RENDERED_LENGTH_MAX) return micromark("*This file is too long to preview. It is checked in full.*");
  const ignored = new Set(diagnostics.filter(({ code }) => code === "ignored-content").map(({ line }) => line));
  const lines = text.replaceAll(IGNORED_SIGN, "\ufffd").split("\n");
  const signed = lines.map((line, i) =>
    ignored.has(i + 1) ? line.replace(BLOCK_MARKERS, `$&${IGNORED_SIGN} `) : line,
  );
  return micromark(signed.join("\n").replace(FRONTMATTER, ""));
}
