import { json } from "@codemirror/lang-json";
import { yaml } from "@codemirror/lang-yaml";
import type { Extension } from "@codemirror/state";
import type { CatalogData, PipelineLintResult, PlannedStep } from "samewise";
import { ask } from "../core.js";
import { byId } from "../dom.js";
import type { Editor } from "../editor.js";
import { recall, remember } from "../storage.js";
import type { Checked, Tab } from "../tab.js";
import { EXAMPLES } from "./examples.js";
import { drawFlow } from "./flow.js";
import { type Choice, Picker } from "./picker.js";
import { findStep, insertSteps } from "./text.js";
import { asTool, withPlaceholders } from "./tools.js";

const JSON_LANGUAGE = json();
const YAML_LANGUAGE = yaml();

export class PipelineTab implements Tab {
  readonly id = "pipeline";
  readonly examples = EXAMPLES;
  private readonly sourceFormat = byId<HTMLSelectElement>("source-format");
  private readonly picker = new Picker((operation) => this.insert(this.drawn?.steps.length ?? 0, [{ operation }]));
  private readonly ready: Promise<void>;
  private catalog: CatalogData = { operations: {} };
  private drawn: PipelineLintResult | undefined;

  constructor(
    private readonly editor: Editor,
    recheck: () => void,
  ) {
    this.ready = this.restoreCatalog();
    this.sourceFormat.addEventListener("change", recheck);
    byId("built-in").addEventListener("click", async () => {
      await this.useCatalog(undefined, "stirling");
      this.sourceFormat.focus();
      recheck();
    });
  }

  languageOf(text: string): Extension {
    return /^\s*[[{]/.test(text) ? JSON_LANGUAGE : YAML_LANGUAGE;
  }

  /** Rejects, and keeps the catalog that it has, if `source` cannot be used. The built-in one has no `name`. */
  async useCatalog(name: string | undefined, source: "stirling" | Uint8Array | { text: string }): Promise<void> {
    this.catalog = await ask("useCatalog", source);
    const text = JSON.stringify(this.catalog, (_, value) => (typeof value === "bigint" ? Number(value) : value));
    remember("catalog", name && text);
    remember("catalog-name", name);
    byId("catalog-name").textContent = name ? `Catalog: ${name}` : "Stirling's catalog, or drop your own";
    byId("built-in").hidden = !name;
    const formats = Object.keys(this.catalog.formats ?? {});
    this.sourceFormat.replaceChildren(
      new Option("anything", ""),
      ...formats.map((format) => new Option(format, format)),
    );
  }

  private async restoreCatalog(): Promise<void> {
    const text = recall("catalog");
    const useBuiltIn = () => this.useCatalog(undefined, "stirling");
    await (text ? this.useCatalog(recall("catalog-name"), { text }).catch(useBuiltIn) : useBuiltIn());
  }

  async check(text: string): Promise<Checked> {
    await this.ready;
    const sourceFormat = this.sourceFormat.value || undefined;
    const { result, milliseconds, next } = await ask("lintPipeline", text, sourceFormat);
    const draw = () => {
      this.drawn = result;
      drawFlow(result, sourceFormat, {
        reveal: (index) => this.reveal(index),
        insert: (index, fix) => this.repair(index, fix),
      });
      this.picker.offer(result.form && this.choicesOf(next));
    };
    return { verdict: result, milliseconds, draw };
  }

  private choicesOf(operations: string[]): Choice[] {
    const canBeNamed = (operation: string) => this.drawn?.form !== "automate" || asTool({ operation }, this.catalog);
    const producedBy = (operation: string) => this.catalog.operations[operation]?.produces ?? "ANY";
    return operations.filter(canBeNamed).map((operation) => ({ operation, produces: producedBy(operation) }));
  }

  private reveal(index: number): void {
    if (this.drawn?.form) this.editor.select(findStep(this.editor.text, this.drawn.form, index));
  }

  /** The button that was pressed is about to go, so the focus moves to the new step in the editor. */
  private repair(index: number, fix: PlannedStep[]): void {
    this.insert(index, fix);
    this.reveal(index);
  }

  private insert(index: number, planned: PlannedStep[]): void {
    const form = this.drawn?.form;
    if (!form) return;
    const steps = planned
      .map(withPlaceholders)
      .map((step) => (form === "automate" && asTool(step, this.catalog)) || step);
    this.editor.change(insertSteps(this.editor.text, form, index, steps));
  }
}
