// The open draft: it is stored and checked on each change, and follows the same draft in other browser tabs.
import type { Diagnostic } from "samewise";
import { ask } from "./core.js";
import { button, byId, counted, element, keepingPlace } from "./dom.js";
import { Draft, type Kind, type Work } from "./drafts.js";
import { Editor } from "./editor.js";
import { type FindingActions, showFindings, showVerdict } from "./findings.js";
import { clearNotice, messageOf, notify, notifyFailure } from "./notice.js";
import { ONCE } from "./second-press.js";
import { own, shared } from "./storage.js";
import type { Checked, Tab } from "./tab.js";
import { tabList } from "./tablist.js";

const NAMES: Record<Kind, { noun: string; tab: string }> = {
  pipeline: { noun: "a pipeline", tab: "Pipeline" },
  intent: { noun: "an intent", tab: "Intent" },
};

export class Workspace {
  readonly editor = new Editor(byId("editor"), () => this.onEdit());
  readonly select = tabList<Kind>(["pipeline", "intent"], (kind) => this.onSelect(kind));
  private readonly tabs: Record<Kind, Tab>;
  private readonly name = byId<HTMLInputElement>("file-name");
  /** Those whose last change could not be stored, even if another has been opened since. */
  private readonly atRisk = new Set<Draft>();
  private kind: Kind = "pipeline";
  private revision = 0;
  private isChecking = false;

  constructor(makeTabs: (workspace: Workspace) => Record<Kind, Tab>) {
    this.tabs = makeTabs(this);
    this.name.addEventListener("input", () => this.amend({ name: this.name.value.trim() }));
    addEventListener("storage", () => this.follow());
    addEventListener("beforeunload", (event) => this.atRisk.size > 0 && event.preventDefault());
    this.select((own.recall("tab") ?? shared.recall("tab")) === "intent" ? "intent" : "pipeline");
  }

  get tab(): Tab {
    return this.tabs[this.kind];
  }

  get work(): Work {
    return this.editor.draft.work;
  }

  get fileName(): string {
    return this.work.name || this.tab.fileNameOf(this.work.text);
  }

  /** This tab's drafts, the newest first. Those that could not be stored are among them for as long as the page is open. */
  get drafts(): Draft[] {
    const unstored = [...this.atRisk].filter(({ kind }) => kind === this.kind);
    const stored = Draft.all(this.kind).filter(({ key }) => !unstored.some((draft) => draft.key === key));
    return [...unstored, ...stored].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Deletes a draft, and uses the room for those that could not be stored. */
  discard(draft: Draft): void {
    draft.delete();
    this.atRisk.delete(draft);
    for (const waiting of this.atRisk) this.store(waiting);
    this.refresh();
  }

  /** Takes `discard` back. */
  restore(draft: Draft): void {
    this.store(draft);
    this.refresh();
  }

  /** Turns to a draft, in its own tab. */
  open(draft: Draft): void {
    if (draft.kind !== this.kind) this.select(draft.kind);
    this.editor.open(draft);
  }

  /** Like `open`, for a text that came from the user, and so is stored at once. */
  receive(kind: Kind, work: Partial<Work>): void {
    this.select(kind);
    const draft = new Draft(kind, { sourceFormat: this.work.sourceFormat, ...work });
    this.store(draft);
    this.open(draft);
  }

  amend(changes: Partial<Work>): void {
    const { draft } = this.editor;
    draft.work = { ...draft.work, ...changes };
    this.store(draft);
    this.refresh();
  }

  private store(draft: Draft): void {
    if (draft.save()) notify('Another browser tab changed this text too. Its version is kept under "Drafts".');
    if (draft.isAtRisk) this.atRisk.add(draft);
    else this.atRisk.delete(draft);
  }

  private onEdit(): void {
    clearNotice();
    const { text } = this.editor;
    if (text === this.work.text) this.refresh();
    else this.amend({ text });
  }

  private onSelect(kind: Kind): void {
    this.kind = kind;
    for (const store of [own, shared]) store.remember("tab", kind);
    byId("workspace").setAttribute("aria-labelledby", `${kind}-tab`);
    byId("workspace").dataset.kind = kind;
    clearNotice();
    this.editor.show(this.tab, () => Draft.last(kind) ?? new Draft(kind, this.tab.examples[0]));
    this.follow();
    this.refresh();
  }

  /** Takes over what another browser tab has made of the open draft. */
  private follow(): void {
    if (!this.editor.draft.refresh()) return;
    if (this.work.text === this.editor.text) this.refresh();
    else this.editor.rewrite(this.editor.text, this.work.text);
  }

  /** Brings all that is shown up to date with the open draft. */
  refresh(): void {
    const { draft, canUndo, canRedo } = this.editor;
    draft.markOpen();
    if (this.name.value.trim() !== draft.work.name) this.name.value = draft.work.name;
    this.name.placeholder = this.tab.fileNameOf(draft.work.text);
    byId("undo").ariaDisabled = String(!canUndo);
    byId("redo").ariaDisabled = String(!canRedo);
    byId("unsaved").hidden = this.atRisk.size === 0;
    this.check();
  }

  /** One check runs at a time, and a result for text that has changed since is dropped. */
  private async check(): Promise<void> {
    this.revision++;
    if (this.isChecking) return;
    this.setChecking(true);
    for (let revision = 0; revision !== this.revision; ) {
      revision = this.revision;
      const { work, kind } = this;
      try {
        const checked = await this.tab.check(work);
        const isMisplaced = !checked.verdict.ok && (await ask("isMisplaced", work.text, kind));
        if (revision === this.revision) this.show(work, checked, isMisplaced);
      } catch (error) {
        showVerdict("ERROR", "The text was not checked", element("p", "message", messageOf(error)));
      }
    }
    this.setChecking(false);
  }

  private setChecking(isChecking: boolean): void {
    this.isChecking = isChecking;
    byId("findings").ariaBusy = String(isChecking);
  }

  private show(work: Work, { verdict, marks, milliseconds, draw }: Checked, isMisplaced: boolean): void {
    const isBlank = work.text.trim() === "";
    this.editor.annotate(isBlank || isMisplaced ? [] : verdict.diagnostics, marks);
    keepingPlace(() => {
      if (isBlank) showVerdict("neutral", "Nothing to check yet");
      else if (isMisplaced) this.pointTo(this.kind === "pipeline" ? "intent" : "pipeline");
      else showFindings(verdict, this.actionsOn(work));
    });
    draw();
    byId("time").textContent = milliseconds < 0.1 ? "under 0.1 ms" : `${milliseconds.toFixed(1)} ms`;
  }

  private pointTo(kind: Kind): void {
    const move = () => {
      const { text } = this.work;
      if (this.editor.wasJustPasted) this.editor.undo(); // Gives this tab back what the paste replaced.
      this.receive(kind, { text });
      this.editor.focus();
    };
    const { noun, tab } = NAMES[kind];
    const offer = button(`primary ${ONCE}`, move, `Open it on the ${tab} tab`);
    showVerdict("ERROR", `This looks like ${noun}, not ${NAMES[this.kind].noun}`, offer);
  }

  private actionsOn(work: Work): FindingActions {
    // The button that was pressed is about to go. The focus moves to where a second Enter does nothing.
    const leaveButton = () => byId("verdict").focus({ preventScroll: true });
    return {
      reveal: (diagnostic) => this.editor.reveal(diagnostic),
      repair: ({ repair }: Diagnostic) => {
        leaveButton();
        if (repair) this.editor.apply(work.text, repair.edits);
      },
      fixAll: ({ unsafe }) => {
        leaveButton();
        this.fixAll(work, unsafe).catch(notifyFailure);
      },
    };
  }

  private async fixAll(work: Work, unsafe: boolean): Promise<void> {
    const { text, applied } = await ask("fix", this.kind, work, unsafe);
    if (!this.editor.rewrite(work.text, text)) return;
    const guesses = new Set(applied.filter(({ safe }) => !safe).map(({ title }) => title));
    const caution = guesses.size > 0 ? ` Look over what was guessed: ${[...guesses].join("; ")}.` : "";
    notify(`Made ${counted(applied.length, "repair")}.${caution}`, { title: "Undo", accept: () => this.editor.undo() });
  }
}
