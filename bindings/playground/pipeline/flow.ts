// Draws the steps, with what flows along each edge.
import type { ChainDiagnostic, PipelineLintResult, PlannedStep, ResolvedStep } from "samewise";
import { button, byId, counted, element } from "../dom.js";
import { labelOf } from "../findings.js";
import { shortName } from "./tools.js";

export interface FlowActions {
  reveal(index: number): void;
  insert(index: number, steps: PlannedStep[]): void;
}

const STEPS_DRAWN_MAX = 200;
const EDGE_CODES = ["source-mismatch", "format-mismatch", "output-uncertain"];
const SVG = "http://www.w3.org/2000/svg";

/** In a box of 60 by 40 that stretches to the edge's height. */
const WIRES = {
  one: "M30 0V40",
  spread: "M30 0V40M30 4C30 20 16 16 16 40M30 4C30 20 44 16 44 40",
  many: "M16 0V40M30 0V40M44 0V40",
  gather: "M30 0V40M16 0C16 24 30 20 30 36M44 0C44 24 30 20 30 36",
};

const CAPTIONS = {
  one: "",
  spread: "fans out into several files",
  many: "several files",
  gather: "several files fan in",
};

function wireOf(before: ResolvedStep | undefined, after: ResolvedStep | undefined): keyof typeof WIRES {
  if (after?.fan === "in") return "gather";
  if (before?.output?.arity.endsWith("MO")) return "spread";
  return before?.fan === "out" ? "many" : "one";
}

function drawWire(kind: keyof typeof WIRES): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  const attributes = {
    class: `wire ${kind}`,
    viewBox: "0 0 60 40",
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", WIRES[kind]);
  return svg;
}

export function drawFormats(formats: readonly string[]): HTMLElement {
  return element("span", "format", formats.map((format) => (format === "NONE" ? "no file" : format)).join(" or "));
}

function drawFault(fault: ChainDiagnostic, actions: FlowActions): HTMLElement {
  const { stepIndex = 0, message, fix } = fault;
  const names = fix?.map(({ operation }) => shortName(operation)).join(", then ");
  const repair = fix && button("primary", () => actions.insert(stepIndex, fix), `Fix: insert ${names}`);
  return element("div", "fault", labelOf(fault), element("p", "message", message), repair);
}

function drawEdge(formats: readonly string[] | undefined, wire: keyof typeof WIRES, fault?: HTMLElement): HTMLElement {
  const cargo = formats ? drawFormats(formats) : "format not known";
  return element("div", "edge", drawWire(wire), element("div", "cargo", cargo, CAPTIONS[wire], fault));
}

function drawStep(
  step: ResolvedStep,
  index: number,
  worst: ChainDiagnostic | undefined,
  actions: FlowActions,
): HTMLElement {
  const { operation, tool, output, fan } = step;
  const pace = fan && ` · ${fan === "out" ? "once for each file" : "all files together"}`;
  return button(
    `step${fan === "out" ? " each" : ""}${output ? "" : " unknown"}`,
    () => actions.reveal(index),
    element("span", "number", String(index + 1)),
    element("span", "name", tool ?? (shortName(operation) || "A step that cannot be read")),
    worst && labelOf(worst),
    element("span", "detail", operation, pace),
  );
}

export function drawFlow(result: PipelineLintResult, sourceFormat: string | undefined, actions: FlowActions): void {
  const { form, steps, diagnostics } = result;
  const items = steps.slice(0, STEPS_DRAWN_MAX).map((step, index) => {
    const own = diagnostics.filter(({ stepIndex, severity }) => stepIndex === index && severity !== "INFO");
    const fault = own.find(({ code }) => EDGE_CODES.includes(code));
    const others = own.filter((each) => each !== fault);
    const before = steps[index - 1];
    const formats = before ? before.output?.possible : sourceFormat ? [sourceFormat] : step.accepts;
    const edge = drawEdge(formats, wireOf(before, step), fault && drawFault(fault, actions));
    if (fault) edge.classList.add(fault.severity === "ERROR" ? "broken" : "doubtful");
    const worst = others.find(({ severity }) => severity === "ERROR") ?? others[0];
    return element("li", "", edge, drawStep(step, index, worst, actions));
  });
  const last = steps.at(-1);
  if (steps.length > items.length)
    items.push(element("li", "note", `and ${counted(steps.length - items.length, "more step")}`));
  if (last) items.push(element("li", "", drawEdge(last.output?.possible, wireOf(last, undefined))));
  else
    items.push(
      element("li", "note", form ? "There are no steps yet." : "The flow is drawn once the source can be read."),
    );
  byId("flow").replaceChildren(...items);
}
