// The one editor that the tabs share. Every change of a text goes through it, and so can be undone.
import {
  defaultKeymap,
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic as Underline } from "@codemirror/lint";
import { type ChangeSpec, Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { closeHoverTooltips, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Diagnostic, Edit, Span } from "samewise";
import type { Draft } from "./drafts.js";
import { LOOK } from "./editor-look.js";
import { MARKS, type Mark, setMarks } from "./editor-marks.js";
import { WRAPPING } from "./editor-wrapping.js";
import { changesOf, differenceOf, rangesIn } from "./positions.js";
import { ONCE } from "./second-press.js";
import type { Tab } from "./tab.js";

const SEVERITIES = { ERROR: "error", WARN: "warning", INFO: "info" } as const;
const ONE_UNDO = isolateHistory.of("full");

const openDraft = StateEffect.define<Draft>();

/** Which draft the text belongs to. It is part of the history, so that Undo after "New" returns to the earlier one. */
const DRAFT = StateField.define<Draft>({
  create: () => undefined as never,
  update: (draft, { effects }) => effects.findLast((effect) => effect.is(openDraft))?.value ?? draft,
});

const DRAFT_HISTORY = invertedEffects.of(({ effects, startState }) =>
  effects.some((effect) => effect.is(openDraft)) ? [openDraft.of(startState.field(DRAFT))] : [],
);

export class Editor {
  private readonly view: EditorView;
  private readonly language = new Compartment();
  /** Each tab has its own text, selection and undo history. */
  private readonly states = new Map<Tab, EditorState>();
  private tab: Tab | undefined;
  private lastInsertedLength = 0;

  constructor(
    host: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.view = new EditorView({ parent: host });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get draft(): Draft {
    return this.view.state.field(DRAFT);
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.view.state) > 0;
  }

  /** Whether the last change brought in most of the text, as pasting a file does. */
  get wasJustPasted(): boolean {
    return this.lastInsertedLength > this.view.state.doc.length / 2;
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  /** `firstDraft` is asked the first time that the tab is shown. */
  show(tab: Tab, firstDraft: () => Draft): void {
    if (this.tab) this.states.set(this.tab, this.view.state);
    this.tab = tab;
    this.lastInsertedLength = 0;
    this.view.setState(this.states.get(tab) ?? this.createState(tab, firstDraft()));
  }

  private createState(tab: Tab, draft: Draft): EditorState {
    return EditorState.create({
      doc: draft.work.text,
      extensions: [
        [DRAFT.init(() => draft), DRAFT_HISTORY, history()],
        [lineNumbers(), lintGutter(), bracketMatching(), WRAPPING, placeholder(tab.invitation)],
        [LOOK, MARKS, this.language.of(tab.languageOf(draft.work.text))],
        keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
        EditorView.contentAttributes.of({ "aria-label": `The ${tab.id}'s source`, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, changes, startState }) => {
          if (!docChanged && startState.field(DRAFT) === this.draft) return;
          this.lastInsertedLength = 0;
          changes.iterChangedRanges((_from, _to, start, end) => {
            this.lastInsertedLength += end - start;
          });
          this.onChange();
        }),
        // The note that F8 opens would stay, and cover whatever has the focus next.
        EditorView.focusChangeEffect.of((_, isFocusing) => (isFocusing ? null : closeHoverTooltips)),
        // The page opens dropped files; the editor would insert them.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      ],
    });
  }

  /** Turns to another draft. The one that was open stays as it is stored. */
  open(draft: Draft): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: draft.work.text },
      effects: [openDraft.of(draft), setMarks.of([])],
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: ONE_UNDO,
    });
  }

  /**
   * Makes the core's edits, unless the text is no longer the `basis` for which they were worked out. Keystrokes in a
   * form are `typed`, and are undone together like those in the editor.
   */
  apply(basis: string, edits: readonly Edit[], { typed = false } = {}): boolean {
    return this.change(basis, changesOf(basis, edits), typed);
  }

  /** Like `apply`, for the core's answers that are a whole text. */
  rewrite(basis: string, text: string): boolean {
    return this.change(basis, differenceOf(basis, text), false);
  }

  private change(basis: string, changes: ChangeSpec, isTyped: boolean): boolean {
    if (basis !== this.text) return false;
    this.view.dispatch({ changes, ...(isTyped ? { userEvent: "input.type" } : { annotations: ONE_UNDO }) });
    return true;
  }

  focus(): void {
    this.view.focus();
  }

  reveal(span: Partial<Span>): void {
    const { from, to } = rangesIn(this.text)(span);
    this.view.dispatch({
      selection: { anchor: to, head: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.view.focus();
  }

  /** Shows what a check of the present text found. */
  annotate(diagnostics: readonly Diagnostic[], marks: readonly Mark[]): void {
    const { state } = this.view;
    const { text } = this;
    const rangeOf = rangesIn(text);
    const underlines = diagnostics.map(({ severity, code, message, repair, ...span }): Underline => {
      const apply = () => repair && this.apply(text, repair.edits);
      const actions = repair ? [{ name: repair.title, markClass: ONCE, apply }] : [];
      return { ...rangeOf(span), severity: SEVERITIES[severity], source: code, message, actions };
    });
    const language = this.tab?.languageOf(text) ?? [];
    const effects: StateEffect<unknown>[] = [setMarks.of(marks)];
    if (language !== this.language.get(state)) effects.push(this.language.reconfigure(language));
    this.view.dispatch(setDiagnostics(state, underlines), { effects });
  }
}
