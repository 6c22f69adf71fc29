// The editor's colours and markers, from the page's own palette.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: [tags.propertyName, tags.link, tags.url], color: "var(--accent)" },
  { tag: tags.heading, color: "var(--accent)", fontWeight: "700" },
  { tag: [tags.string, tags.monospace], color: "var(--string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--literal)" },
  { tag: [tags.comment, tags.meta, tags.processingInstruction], color: "var(--muted)" },
  { tag: tags.strong, fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
]);

// Each severity has a line of its own shape, as it has a gutter marker of its own.
const underline = (style: string) => ({
  backgroundImage: "none",
  textDecoration: `underline ${style}`,
  textUnderlineOffset: "3px",
});

// The stock markers are data: images, which the page's policy forbids.
const marker = (colour: string, clipPath: string) => ({ content: "normal", background: colour, clipPath });

const THEME = EditorView.theme({
  "&": { flex: "1", minHeight: "0", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none", boxShadow: "inset 0 0 0 2px var(--accent)" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--text)" },
  ".cm-gutters": { border: "0", background: "none", color: "var(--muted)" },
  ".cm-tooltip": { maxWidth: "min(34em, 90vw)", border: "1px solid var(--wire)", background: "var(--panel)" },
  ".cm-diagnosticAction": { display: "block", margin: "6px 0", background: "var(--accent)", color: "var(--on-accent)" },
  ".cm-panels": { background: "var(--panel)", color: "var(--text)" },
  ".cm-lintRange-error": underline("wavy var(--error)"),
  ".cm-lintRange-warning": underline("dashed var(--warn)"),
  ".cm-lintRange-info": underline("dotted var(--muted)"),
  ".cm-lint-marker": { width: "10px", height: "10px", margin: "3px 0" },
  ".cm-lint-marker-error": marker("var(--error)", "circle()"),
  ".cm-lint-marker-warning": marker("var(--warn)", "polygon(50% 0, 100% 100%, 0 100%)"),
  ".cm-lint-marker-info": marker("var(--muted)", "inset(20%)"),
  ".cm-placeholder": { color: "var(--muted)" },
});

export const LOOK: Extension = [THEME, syntaxHighlighting(COLOURS)];
