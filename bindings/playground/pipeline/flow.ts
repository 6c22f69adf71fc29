// Draws the steps, with what flows along each edge. A step's card is kept, so that the focus in it is too.
import type { ChainDiagnostic, PipelineLintResult } from "samewise";
import { arrange, byId, counted, element } from "../dom.js";
import { worstFirst } from "../findings.js";
import { Card, type CardActions, type CardButton, drawFinding } from "./card.js";
import { drawEdge } from "./edge.js";

const STEPS_DRAWN_MAX = 200;
const EDGE_CODES = ["source-mismatch", "format-mismatch", "output-uncertain"];

export class Flow {
  /** The step whose form shows. */
  private open: number | undefined;
  /** The operations as they were drawn, or undefined if `open` already counts those that are to be. */
  private operations: string[] | undefined;
  private readonly places: { item: HTMLElement; card: Card }[] = [];

  constructor(private readonly actions: CardActions) {}

  /** Shows this step's form in the next drawing, or none. */
  openForm(index: number | undefined): void {
    this.open = index;
    this.operations = undefined;
  }

  toggleForm(index: number): void {
    this.openForm(this.open === index ? undefined : index);
  }

  /** Two steps of one operation look alike to `follow`, so it is told when they change places. */
  swap(index: number, to: number): void {
    this.openForm(this.open === index ? to : this.open === to ? index : this.open);
  }

  /** The form stays with its step when a repair, an undo or an edit shifts that. */
  private follow(operations: string[]): void {
    const before = this.operations;
    if (operations.length === 0) return; // The source may only be unreadable for a keystroke.
    this.operations = operations;
    if (!before || this.open === undefined || before[this.open] === operations[this.open]) return;
    const at = operations.indexOf(before[this.open] ?? "");
    const wasRenamed = before.length === operations.length;
    this.open = at >= 0 ? at : wasRenamed ? this.open : undefined;
  }

  /** `note` stands in place of the steps, if there are none. */
  draw(
    { steps, diagnostics }: Pick<PipelineLintResult, "steps" | "diagnostics">,
    sourceFormat: string,
    note: string,
  ): void {
    this.follow(steps.map(({ operation }) => operation));
    const findings = worstFirst(diagnostics).filter(({ severity }) => severity !== "INFO");
    const items = steps.slice(0, STEPS_DRAWN_MAX).map((step, index) => {
      const own = findings.filter(({ stepIndex }) => stepIndex === index);
      const faults = own.filter(({ code }) => EDGE_CODES.includes(code));
      const draw = (fault: ChainDiagnostic) => drawFinding(fault, () => this.actions.repair(index, fault));
      const edge = drawEdge(steps[index - 1], step, sourceFormat, ...faults.map(draw));
      if (faults[0]) edge.classList.add(faults[0].severity === "ERROR" ? "broken" : "doubtful");
      this.places[index] ??= { item: element("li", ""), card: new Card(index, this.actions) };
      const { item, card } = this.places[index];
      const others = own.filter((finding) => !faults.includes(finding));
      card.update(step, others, { isOpen: index === this.open, isLast: index === steps.length - 1 });
      arrange(item, [edge, card.root]);
      return item;
    });
    const undrawn = steps.length - items.length;
    if (undrawn > 0) items.push(element("li", "note", `and ${counted(undrawn, "more step")}`));
    items.push(
      steps.length > 0 ? element("li", "", drawEdge(steps.at(-1), undefined, "")) : element("li", "note", note),
    );
    arrange(byId("flow"), items);
  }

  focus(index: number, button: CardButton): void {
    const { card } = this.places[index] ?? {};
    if (card?.root.isConnected) card.focus(button);
    else byId("search").focus();
  }

  scrollTo(index: number): void {
    this.places[index]?.item.scrollIntoView({ block: "nearest" });
  }
}
