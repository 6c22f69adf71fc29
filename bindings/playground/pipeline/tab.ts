import { json } from "@codemirror/lang-json";
import { yaml } from "@codemirror/lang-yaml";
import type { Extension } from "@codemirror/state";
import type { ChainDiagnostic, PipelineLintResult, PlannedStep, StepChange } from "samewise";
import { ask } from "../core.js";
import { byId } from "../dom.js";
import type { Draft, Work } from "../drafts.js";
import { SECRET } from "../editor-marks.js";
import { notify } from "../notice.js";
import { rangesIn } from "../positions.js";
import type { Checked, Tab } from "../tab.js";
import type { Workspace } from "../workspace.js";
import { addSteps, changeOf } from "./adding.js";
import type { CardActions } from "./card.js";
import type { CatalogChoice } from "./catalog.js";
import { EXAMPLES } from "./examples.js";
import { Flow } from "./flow.js";
import { titleOf } from "./names.js";
import { Picker } from "./picker.js";
import { Queue } from "./queue.js";
import { showRoutes } from "./routes.js";

const JSON_LANGUAGE = json();
const YAML_LANGUAGE = yaml();

const isYaml = (text: string): boolean => /^\s*[^\s[{]/.test(text);

export class PipelineTab implements Tab {
  readonly id = "pipeline";
  readonly examples = EXAMPLES;
  readonly template = "";
  readonly invitation = 'Use "Add a step", or paste a pipeline here.';
  private readonly sourceFormat = byId<HTMLSelectElement>("source-format");
  private readonly flow = new Flow(this.cardActions());
  private readonly changes = new Queue();
  /** What the flow shows. Its buttons do nothing once the text is another. */
  private drawn: { draft: Draft; work: Work; result: PipelineLintResult } | undefined;
  private listedFormats: { catalog: object; chosen: string } | undefined;
  /** Moves the focus, or scrolls, once a change has been drawn. */
  private afterDraw: (() => void) | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly catalog: CatalogChoice,
  ) {
    const add = (steps: PlannedStep[]) => this.changes.add(() => this.add(steps));
    new Picker(catalog, { following: () => this.following(), add });
    byId("routes").addEventListener("click", () => showRoutes(catalog, this.lastFormat(), add));
    this.sourceFormat.addEventListener("change", () => workspace.amend({ sourceFormat: this.sourceFormat.value }));
  }

  languageOf(text: string): Extension {
    return isYaml(text) ? YAML_LANGUAGE : JSON_LANGUAGE;
  }

  fileNameOf(text: string): string {
    return isYaml(text) ? "pipeline.yaml" : "pipeline.json";
  }

  begin(): void {
    byId("search").focus();
  }

  async summarize(work: Work): Promise<string> {
    const { result } = await ask("lintPipeline", { ...work, sourceFormat: "" });
    return result.steps.map(({ operation }) => titleOf(operation)).join(", ");
  }

  async check(work: Work): Promise<Checked> {
    await this.catalog.ready;
    const usable = this.usable(work);
    const { result, milliseconds } = await ask("lintPipeline", usable);
    const rangeOf = rangesIn(work.text);
    const marks = (result.secrets ?? []).map((span) => ({ ...rangeOf(span), className: SECRET }));
    const verdict =
      usable === work ? result : { ...result, ok: false, diagnostics: [unknownStart(work), ...result.diagnostics] };
    return { verdict, marks, milliseconds, draw: () => this.draw(work, result) };
  }

  /** Without a "Starts with" that the catalog lacks, which the core would refuse. */
  private usable(work: Work): Work {
    return work.sourceFormat === "" || this.catalog.knows(work.sourceFormat) ? work : { ...work, sourceFormat: "" };
  }

  private draw(work: Work, result: PipelineLintResult): void {
    const isReadable = result.form !== undefined || work.text.trim() === "";
    const note = isReadable
      ? 'There are no steps yet. Search above for the first one, or let "From … to …" plan them.'
      : "The steps are drawn once the source can be read as a pipeline.";
    const { draft } = this.workspace.editor;
    if (this.drawn && this.drawn.draft !== draft) this.flow.openForm(undefined);
    this.drawn = { draft, work, result };
    this.flow.draw(result, work.sourceFormat, note);
    this.listFormats(work.sourceFormat);
    byId<HTMLFieldSetElement>("picker").disabled = !isReadable;
    this.afterDraw?.();
    this.afterDraw = undefined;
  }

  private listFormats(chosen: string): void {
    const { data } = this.catalog;
    if (this.listedFormats?.catalog === data && this.listedFormats.chosen === chosen) return;
    this.listedFormats = { catalog: data, chosen };
    this.sourceFormat.replaceChildren(new Option("anything", ""), ...this.catalog.optionsWith(chosen));
    this.sourceFormat.value = chosen;
  }

  private async following(): Promise<string[]> {
    await this.catalog.ready;
    return (await ask("next", this.usable(this.workspace.work))).operations;
  }

  /** What a route that is added at the end would start from. */
  private lastFormat(): string {
    const last = this.drawn?.result.steps.at(-1);
    const { extensions = [], format = "" } = last?.output ?? {};
    if (!last) return this.usable(this.workspace.work).sourceFormat;
    const isNarrowed = extensions.length === 1 && (this.catalog.data.formats?.[format]?.length ?? 0) > 1;
    const found = (isNarrowed && extensions[0]) || format;
    return this.catalog.knows(found) ? found : "";
  }

  private async add(steps: PlannedStep[]): Promise<void> {
    const work = this.usable(this.workspace.work);
    const index = (await ask("lintPipeline", work)).result.steps.length;
    const last = index + steps.length - 1;
    await addSteps(work, index, steps, (text, wasAsked) => {
      if (!this.workspace.editor.rewrite(work.text, text))
        return notify("The source changed meanwhile, so nothing was added.");
      this.flow.openForm(wasAsked ? undefined : last); // Its form shows what was filled in, and what else can be set.
      this.afterDraw = () => this.flow.scrollTo(last);
    });
  }

  /** Makes a change to a step that is drawn, unless the text has gone on since. */
  private changeDrawn(change: StepChange, onChanged: () => void): void {
    const work = this.drawn?.work;
    if (!work) return;
    this.changes.add(async () => {
      const { edits } = await ask("edit", work, change);
      if (this.workspace.editor.apply(work.text, edits)) onChanged();
    });
  }

  private move(index: number, to: number): void {
    this.changeDrawn({ action: "move", index, to }, () => {
      this.flow.swap(index, to);
      this.afterDraw = () => this.flow.focus(to, to < index ? "up" : "down");
    });
  }

  private remove(index: number): void {
    const { editor } = this.workspace;
    const steps = this.drawn?.result.steps ?? [];
    this.changeDrawn({ action: "remove", index }, () => {
      this.flow.openForm(undefined);
      this.flow.focus(Math.min(index, steps.length - 2), "heading");
      notify(`Removed step ${index + 1}, ${titleOf(steps[index]?.operation ?? "")}.`, {
        title: "Undo",
        accept: () => editor.undo(),
      });
    });
  }

  private cardActions(): CardActions {
    return {
      toggle: (index) => {
        this.flow.toggleForm(index);
        if (this.drawn) this.draw(this.drawn.work, this.drawn.result);
        this.flow.focus(index, "heading");
      },
      reveal: (index) => this.workspace.editor.reveal(this.drawn?.result.steps[index]?.span ?? {}),
      move: (index, to) => this.move(index, to),
      remove: (index) => this.remove(index),
      set: (index, parameter, value) =>
        this.changes.add(async () => {
          const { work, editor } = this.workspace;
          const { edits } = await ask("edit", work, changeOf(index, parameter, value));
          editor.apply(work.text, edits, { typed: true });
        }),
      repair: (index, { repair }) => {
        this.flow.focus(index, "heading");
        if (repair && this.drawn) this.workspace.editor.apply(this.drawn.work.text, repair.edits);
      },
    };
  }
}

/** The page's own finding: forgetting the choice in silence could turn an error into a pass. */
function unknownStart({ sourceFormat }: Work): ChainDiagnostic {
  const message = `"Starts with" is ${sourceFormat}, which this catalog does not have. Choose another format`;
  return { severity: "ERROR", code: "source-mismatch", message };
}
