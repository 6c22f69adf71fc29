// The one editor that the tabs share.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, Compartment, EditorState, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Diagnostic } from "samewise";
import type { Tab } from "./tab.js";

const SEVERITIES = { ERROR: "error", WARN: "warning", INFO: "info" } as const;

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
  "&": { height: "100%", fontSize: "13px" },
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
  ".cm-ignored": { background: "var(--warn-ground)", textDecoration: "line-through var(--warn)" },
});

/** The core counts columns in code points, and the editor in UTF-16 units. */
function offsetOf(text: Text, line: number, column: number): number {
  const { from, text: content } = text.line(Math.min(line, text.lines));
  let units = 0;
  for (let count = 1; count < column && units < content.length; count++) {
    units += (content.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
  }
  return from + units;
}

function spanOf(text: Text, { line = 1, column = 1, endLine = line, endColumn = column }: Diagnostic) {
  return { from: offsetOf(text, line, column), to: offsetOf(text, endLine, endColumn) };
}

export class Editor {
  private readonly view: EditorView;
  private readonly language = new Compartment();
  /** Each tab has its own text, selection and undo history. */
  private readonly states = new Map<Tab, EditorState>();
  private tab: Tab | undefined;

  constructor(
    host: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.view = new EditorView({ parent: host });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** `firstText` is used the first time that the tab is shown. */
  show(tab: Tab, firstText: string): void {
    if (this.tab) this.states.set(this.tab, this.view.state);
    this.tab = tab;
    this.view.setState(this.states.get(tab) ?? this.createState(tab, firstText));
  }

  private createState(tab: Tab, text: string): EditorState {
    return EditorState.create({
      doc: text,
      extensions: [
        [lineNumbers(), lintGutter(), history(), bracketMatching(), EditorView.lineWrapping],
        [THEME, syntaxHighlighting(COLOURS), this.language.of(tab.languageOf(text))],
        keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ "aria-label": `The ${tab.id}'s source`, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && this.onChange()),
        // The page opens dropped files; the editor would insert them.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      ],
    });
  }

  /** Replaces the whole text, in a way that can be undone. */
  replaceAll(text: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true });
  }

  change(changes: ChangeSpec): void {
    this.view.dispatch({ changes });
  }

  select({ from, to }: { from: number; to: number }): void {
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  reveal(diagnostic: Diagnostic): void {
    this.select(spanOf(this.view.state.doc, diagnostic));
  }

  applySuggestion(diagnostic: Diagnostic): void {
    this.substitute(spanOf(this.view.state.doc, diagnostic), diagnostic.suggestion ?? "");
  }

  private substitute({ from, to }: { from: number; to: number }, suggestion: string): void {
    const quote = this.view.state.sliceDoc(from, from + 1);
    const insert =
      quote === '"' ? JSON.stringify(suggestion) : quote === "'" ? `'${suggestion.replaceAll("'", "''")}'` : suggestion;
    this.change({ from, to, insert });
    this.select({ from: from + insert.length, to: from + insert.length });
  }

  underline(diagnostics: readonly Diagnostic[]): void {
    const { state } = this.view;
    const language = this.tab?.languageOf(this.text) ?? [];
    const effects = language === this.language.get(state) ? [] : this.language.reconfigure(language);
    const marks = diagnostics.map((diagnostic) => this.markOf(diagnostic));
    this.view.dispatch(setDiagnostics(state, marks), { effects });
  }

  private markOf(diagnostic: Diagnostic): Mark {
    const { severity, code, message, suggestion } = diagnostic;
    const apply = (_: EditorView, from: number, to: number) => this.substitute({ from, to }, suggestion ?? "");
    return {
      ...spanOf(this.view.state.doc, diagnostic),
      severity: SEVERITIES[severity],
      source: code,
      message,
      markClass: code === "ignored-content" ? "cm-ignored" : "",
      actions: suggestion === undefined ? [] : [{ name: `Use ${suggestion}`, apply }],
    };
  }
}
