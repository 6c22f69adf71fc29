// What flows from one step to the next.
import type { ResolvedStep } from "samewise";
import { type Child, drawing, element } from "../dom.js";
import { drawFormats } from "./names.js";

const EXTENSIONS_SHOWN_MAX = 3;

const CAPTIONS = {
  one: "",
  spread: "fans out into several files",
  many: "several files",
  gather: "several files fan in",
};

function wireOf(before: ResolvedStep | undefined, after: ResolvedStep | undefined): keyof typeof CAPTIONS {
  if (after?.fan === "in") return "gather";
  if (before?.output?.arity.endsWith("MO")) return "spread";
  return before?.fan === "out" ? "many" : "one";
}

/** Extensions are worth naming where they are few, and say more than the format does. */
function extensionsOf(step: ResolvedStep | undefined): Child {
  const { extensions = [], format = "" } = step?.output ?? {};
  const isPlain = extensions.every((extension) => format.toLowerCase().startsWith(extension));
  if (isPlain || extensions.length > EXTENSIONS_SHOWN_MAX) return undefined;
  return element("code", "", extensions.map((extension) => `.${extension}`).join(" "));
}

/** The first edge has no step `before`, and the last none `after`. */
export function drawEdge(
  before: ResolvedStep | undefined,
  after: ResolvedStep | undefined,
  sourceFormat: string,
  ...faults: HTMLElement[]
): HTMLElement {
  const formats = before ? before.output?.possible : sourceFormat ? [sourceFormat] : after?.accepts;
  const wire = wireOf(before, after);
  const cargo = formats ? drawFormats(formats) : "format not known";
  const beside = element("div", "cargo", cargo, extensionsOf(before), CAPTIONS[wire], ...faults);
  return element("div", "edge", drawing(`wire ${wire}`, wire), beside);
}
