// One step of the flow: a heading that opens to its form, and the buttons that move and remove it.
import type { ChainDiagnostic, Json, ResolvedStep } from "samewise";
import { arrange, button, type Child, drawing, element, fill, named } from "../dom.js";
import { labelOf, repairButton } from "../findings.js";
import { ONCE } from "../second-press.js";
import { textOf } from "./control.js";
import { isAskable, isGiven, StepForm } from "./form.js";
import { inWords, titleOf } from "./names.js";

export interface CardActions {
  toggle(index: number): void;
  reveal(index: number): void;
  move(index: number, to: number): void;
  remove(index: number): void;
  set(index: number, parameter: string, value: Json | undefined): Promise<void>;
  repair(index: number, diagnostic: ChainDiagnostic): void;
}

export type CardButton = "heading" | "up" | "down";

export function drawFinding(diagnostic: ChainDiagnostic, onRepair?: () => void): HTMLElement {
  const repair = onRepair && repairButton(diagnostic, onRepair);
  const message = element("p", "message", diagnostic.message);
  return element("div", `fault ${diagnostic.severity.toLowerCase()}`, labelOf(diagnostic), message, repair);
}

function settingsOf({ fields = [], fan }: ResolvedStep): string {
  const given = fields
    .filter(isGiven)
    .map(({ name, value, secret }) => `${inWords(name)}: ${secret ? "••••" : textOf(value)}`);
  const pace = fan ? [fan === "out" ? "once for each file" : "all files together"] : [];
  return [...given, ...pace].join(" · ");
}

export class Card {
  readonly root = element("div", "step");
  private readonly buttons: Record<CardButton | "remove", HTMLButtonElement>;
  private readonly head: HTMLElement;
  private readonly findings = element("div", "notes");
  private readonly about = element("p", "about");
  private form: { operation: string; shown: StepForm } | undefined;

  constructor(
    private readonly index: number,
    private readonly actions: CardActions,
  ) {
    const tool = (icon: string, name: string, act: () => void) =>
      named(button(`quiet ${ONCE}`, act, drawing("icon", icon)), name);
    this.buttons = {
      heading: button("heading", () => actions.toggle(index)),
      up: tool("up", `Move step ${index + 1} up`, () => actions.move(index, index - 1)),
      down: tool("down", `Move step ${index + 1} down`, () => actions.move(index, index + 1)),
      remove: tool("remove", `Remove step ${index + 1}`, () => actions.remove(index)),
    };
    const { heading, up, down, remove } = this.buttons;
    this.head = element("div", "head", heading, element("div", "tools", up, down, remove));
  }

  focus(wanted: CardButton): void {
    (this.buttons[wanted].disabled ? this.buttons.heading : this.buttons[wanted]).focus();
  }

  /** `diagnostics` are its own, the worst first. */
  update(step: ResolvedStep, diagnostics: ChainDiagnostic[], place: { isOpen: boolean; isLast: boolean }): void {
    const { heading, up, down } = this.buttons;
    const [worst] = diagnostics;
    const settings = settingsOf(step);
    this.root.className = `step${step.fan === "out" ? " each" : ""}${step.output ? "" : " unknown"}`;
    heading.ariaExpanded = String(place.isOpen);
    up.disabled = this.index === 0;
    down.disabled = place.isLast;
    const words = element(
      "span",
      "words",
      element("span", "name", titleOf(step.operation) || "A step that cannot be read", drawing("icon", "open")),
      settings !== "" && !place.isOpen && element("span", "detail", settings),
      worst && !place.isOpen && labelOf(worst),
    );
    fill(heading, element("span", "number", String(this.index + 1)), words);
    if (!place.isOpen) this.form = undefined;
    arrange(this.root, place.isOpen ? [this.head, ...this.bodyOf(step, diagnostics)] : [this.head]);
  }

  private bodyOf({ operation, tool, fields }: ResolvedStep, diagnostics: ChainDiagnostic[]): HTMLElement[] {
    const { index, actions } = this;
    const draw = (finding: ChainDiagnostic) => drawFinding(finding, () => actions.repair(index, finding));
    if (this.form?.operation !== operation) {
      const set = (parameter: string, value: Json | undefined) => actions.set(index, parameter, value);
      this.form = { operation, shown: new StepForm({ set, drawFinding: draw }) };
    }
    fill(this.findings, ...this.form.shown.update(fields ?? [], diagnostics).map(draw));
    const lack: Child = fields
      ? !fields.some(isAskable) && "It takes no parameters."
      : "The catalog does not list its parameters.";
    const reveal = button("link", () => actions.reveal(index), "Show in the source");
    fill(this.about, lack && element("span", "", lack), element("code", "", tool ?? operation), reveal);
    return [this.findings, this.form.shown.root, this.about];
  }
}
