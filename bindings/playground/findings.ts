// The verdict, and the list of findings with their repairs.
import type { Diagnostic, Severity, Verdict } from "samewise";
import { button, byId, type Child, counted, element, fill } from "./dom.js";
import { ONCE } from "./second-press.js";

export interface FindingActions {
  reveal(diagnostic: Diagnostic): void;
  repair(diagnostic: Diagnostic): void;
  fixAll(options: { unsafe: boolean }): void;
}

const SEVERITIES: readonly Severity[] = ["ERROR", "WARN", "INFO"];
const SIGNS = { ERROR: "✕", WARN: "▲", INFO: "■", clean: "✓", neutral: "" };
const NOUNS: Record<Severity, string> = { ERROR: "error", WARN: "warning", INFO: "note" };

export function worstFirst<Finding extends Diagnostic>(diagnostics: readonly Finding[]): Finding[] {
  return diagnostics.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** A sign and the code, so that colour is never the only mark of a severity. */
export function labelOf({ severity, code }: Pick<Diagnostic, "severity" | "code">): HTMLElement {
  const sign = element("span", "", SIGNS[severity]);
  sign.role = "img";
  sign.ariaLabel = NOUNS[severity];
  return element("span", `label ${severity}`, sign, ` ${code}`);
}

/** A repair that a person should look over is drawn less boldly than a safe one, and says so. */
export function repairButton({ repair }: Diagnostic, onRepair: () => void): Child {
  if (!repair) return undefined;
  const made = button(`repair ${repair.safe ? "primary" : "guess"} ${ONCE}`, onRepair, repair.title);
  if (!repair.safe) made.title = "This is a guess, so look at the result";
  return made;
}

/** Shows a verdict that has no findings. `advice` takes their place. */
export function showVerdict(kind: keyof typeof SIGNS, text: string, ...advice: Child[]): void {
  const heading = byId("verdict");
  const sentence = `${SIGNS[kind]} ${text}`.trim();
  heading.className = kind;
  // Setting the same text again would have a screen reader repeat it on every key.
  if (heading.textContent !== sentence) heading.textContent = sentence;
  fill(byId("fixes"));
  fill(byId("findings"), advice.length > 0 && element("li", "", ...advice));
}

export function showFindings({ ok, diagnostics, omitted }: Verdict, actions: FindingActions): void {
  const counts = SEVERITIES.flatMap((severity) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return count > 0 ? [counted(count, NOUNS[severity])] : [];
  });
  const summary = [...(ok ? ["No errors"] : []), ...counts, ...(omitted ? [`${omitted} more not shown`] : [])];
  const hasWarning = diagnostics.some(({ severity }) => severity === "WARN");
  showVerdict(ok ? (hasWarning ? "WARN" : "clean") : "ERROR", summary.join(", "));
  fill(byId("fixes"), ...fixButtons(diagnostics, actions));
  const rows = worstFirst(diagnostics).map((diagnostic) => rowOf(diagnostic, actions));
  fill(byId("findings"), ...rows, catalogAgeOf(diagnostics));
}

function fixButtons(diagnostics: readonly Diagnostic[], actions: FindingActions): Child[] {
  const hasSafe = diagnostics.some(({ repair }) => repair?.safe);
  const hasGuess = diagnostics.some(({ repair }) => repair && !repair.safe);
  return [
    hasSafe && hasGuess && button(ONCE, () => actions.fixAll({ unsafe: false }), "Fix the safe ones"),
    (hasSafe || hasGuess) && button(`primary ${ONCE}`, () => actions.fixAll({ unsafe: true }), "Fix all"),
  ];
}

function rowOf(diagnostic: Diagnostic, actions: FindingActions): HTMLElement {
  const { line, message } = diagnostic;
  return element(
    "li",
    "",
    labelOf(diagnostic),
    line !== undefined && button("place", () => actions.reveal(diagnostic), `line ${line}`),
    element(
      "div",
      "advice",
      element("p", "message", message),
      repairButton(diagnostic, () => actions.repair(diagnostic)),
    ),
  );
}

function catalogAgeOf(diagnostics: readonly Diagnostic[]): Child {
  const date = diagnostics.find(({ catalogAsOf }) => catalogAsOf)?.catalogAsOf;
  const advice = `The built-in catalog is from ${date}. If your server is newer, give "Change catalog" its OpenAPI description.`;
  return date !== undefined && element("li", "aside", advice);
}
