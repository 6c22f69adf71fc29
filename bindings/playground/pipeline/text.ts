// Finds and inserts steps in a pipeline's text, leaving the rest of it as it was typed.
import type { PipelineLintResult, Step } from "samewise";
import { isNode, isSeq, type Node, parseDocument, stringify, type YAMLSeq } from "yaml";

type Form = NonNullable<PipelineLintResult["form"]>;

const STEP_KEYS: Record<Form, string> = { classic: "pipeline", automate: "operations", policy: "steps" };

/** JSON is YAML too, so one parser finds the list in both. */
function listOf(text: string, form: Form): YAMLSeq | undefined {
  const list = parseDocument(text).get(STEP_KEYS[form], true);
  return isSeq(list) ? list : undefined;
}

function rangeOf(node: unknown): { from: number; to: number } {
  const [from = 0, to = 0] = (isNode(node) && (node as Node).range) || [];
  return { from, to };
}

export function findStep(text: string, form: Form, index: number): { from: number; to: number } {
  return rangeOf(listOf(text, form)?.items[index]);
}

/** The change that puts `steps` before the one at `index`, or at the end if there is none. */
export function insertSteps(
  text: string,
  form: Form,
  index: number,
  steps: Step[],
): { from: number; insert: string } | [] {
  const list = listOf(text, form);
  if (!list) return [];
  return (list.flow ? insertInFlow : insertInBlock)(text, list, index, steps);
}

function insertInFlow(text: string, list: YAMLSeq, index: number, steps: Step[]) {
  const written = steps.map((step) => JSON.stringify(step, null, 1).replace(/\n */g, " "));
  if (list.items.length === 0) return { from: rangeOf(list).from + 1, insert: written.join(", ") };
  const before = text.slice(0, rangeOf(list.items[0]).from);
  const separator = `,${/\n[ \t]*$/.exec(before.slice(before.lastIndexOf("\n")))?.[0] ?? " "}`;
  const joined = written.join(separator);
  if (index < list.items.length) return { from: rangeOf(list.items[index]).from, insert: joined + separator };
  return { from: rangeOf(list.items.at(-1)).to, insert: separator + joined };
}

function insertInBlock(text: string, list: YAMLSeq, index: number, steps: Step[]) {
  const firstDash = rangeOf(list).from;
  const lineStart = text.lastIndexOf("\n", firstDash) + 1;
  const written = stringify(steps).replace(/^(?=.)/gm, " ".repeat(firstDash - lineStart));
  if (index === 0) return { from: lineStart, insert: written };
  // After the line on which the step before ends, since the dash of the next need not be on that step's first line.
  const lineEnd = text.indexOf("\n", rangeOf(list.items[index - 1]).to - 1);
  return lineEnd < 0 ? { from: text.length, insert: `\n${written}` } : { from: lineEnd + 1, insert: written };
}
