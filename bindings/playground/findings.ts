// The verdict and the list of findings under the editor.
import type { Diagnostic, Severity, Verdict } from "samewise";
import { button, byId, counted, element } from "./dom.js";
import type { Editor } from "./editor.js";

const SIGNS: Record<Severity, string> = { ERROR: "✕", WARN: "▲", INFO: "■" };
const NOUNS: Record<Severity, string> = { ERROR: "error", WARN: "warning", INFO: "note" };

/** A sign and the code, so that colour is never the only mark of a severity. */
export function labelOf({ severity, code }: Pick<Diagnostic, "severity" | "code">): HTMLElement {
  const sign = element("span", "", SIGNS[severity]);
  sign.role = "img";
  sign.ariaLabel = NOUNS[severity];
  return element("span", `label ${severity}`, sign, ` ${code}`);
}

export function showVerdict(className: Severity | "clean", text: string): void {
  const heading = byId("verdict");
  const sentence = `${className === "clean" ? "✓" : SIGNS[className]} ${text}`;
  heading.className = className;
  // Setting the same text again would have a screen reader repeat it on every key.
  if (heading.textContent !== sentence) heading.textContent = sentence;
}

export function showFindings({ ok, diagnostics, omitted }: Verdict, editor: Editor): void {
  const counts = Object.entries(NOUNS).flatMap(([severity, noun]) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return count > 0 ? [counted(count, noun)] : [];
  });
  const summary = [...(ok ? ["No errors"] : []), ...counts, ...(omitted ? [`${omitted} more not shown`] : [])];
  showVerdict(ok ? "clean" : "ERROR", summary.join(", "));
  byId("findings").replaceChildren(...diagnostics.map((diagnostic) => rowOf(diagnostic, editor)));
}

function rowOf(diagnostic: Diagnostic, editor: Editor): HTMLElement {
  const { line = 1, message, suggestion } = diagnostic;
  return element(
    "li",
    "",
    labelOf(diagnostic),
    button("place", () => editor.reveal(diagnostic), `line ${line}`),
    element("p", "message", message),
    suggestion !== undefined && button("primary", () => editor.applySuggestion(diagnostic), `Use ${suggestion}`),
  );
}
