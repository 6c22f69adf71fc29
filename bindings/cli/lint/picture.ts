// Draws a pipeline: each step, what flows out of it, and where one file becomes several and several become one.
//
//     1   ●   /split
//        ┌┼┐  PDF, several files
//     2  ●●●  /rotate  once for each file
//        │││  PDF, several files
//        └┼┘
//     3   ●   /merge  all files together
//         ▼   PDF
import type { Diagnostic, ResolvedStep } from "../binding.js";
import { listed, printable, style } from "../terminal.js";

const FAN_NOTES = { out: "once for each file", in: "all files together" };

export function picture(steps: ResolvedStep[], diagnostics: Diagnostic[], sourceFormat: string | undefined): string {
  if (steps.length === 0) return "  (no steps)\n";
  const numberWidth = String(steps.length).length;
  const lines: string[] = [];
  const draw = (track: string, text = "", number = ""): void => {
    lines.push(`  ${style.dim(number.padStart(numberWidth))}  ${track}  ${text}`.trimEnd());
  };
  const findings = byStep(diagnostics);
  const entering = sourceFormat ? [sourceFormat.toUpperCase()] : (steps[0]?.accepts ?? []);
  draw(style.dim(" │ "), formatsText(entering) || style.dim("unknown"));
  for (const [index, step] of steps.entries()) {
    const next = steps[index + 1];
    draw(node(step, findings.get(index) ?? []), stepLabel(step, findings.get(index) ?? []), String(index + 1));
    const several = step.fan === "out" || Boolean(step.output?.arity.endsWith("MO"));
    const track = !several ? (next ? " │ " : " ▼ ") : step.fan === "out" ? (next ? "│││" : "▼▼▼") : "┌┼┐";
    draw(style.dim(track), flowLabel(step, several));
    if (several && next?.fan === "in") draw(style.dim("└┼┘"));
    if (!next && track === "┌┼┐") draw(style.dim("▼▼▼"));
  }
  return `${lines.join("\n")}\n`;
}

function byStep(diagnostics: Diagnostic[]): Map<unknown, Diagnostic[]> {
  const groups = new Map<unknown, Diagnostic[]>();
  for (const diagnostic of diagnostics.filter(({ severity }) => severity !== "INFO")) {
    const group = groups.get(diagnostic.stepIndex) ?? [];
    groups.set(diagnostic.stepIndex, group);
    group.push(diagnostic);
  }
  return groups;
}

function node({ fan, output }: ResolvedStep, findings: Diagnostic[]): string {
  const fails = findings.some(({ severity }) => severity === "ERROR");
  const mark = fails ? "✗" : output ? "●" : "○";
  const paint = fails ? style.red : findings.length > 0 ? style.yellow : style.green;
  return fan === "out" ? paint(mark.repeat(3)) : ` ${paint(mark)} `;
}

function stepLabel({ operation, tool, fan }: ResolvedStep, findings: Diagnostic[]): string {
  const codes = findings.map(({ severity, code }) => (severity === "ERROR" ? style.red : style.yellow)(code));
  const name = style.bold(printable(operation || "(no operation)"));
  const alias = tool !== undefined && tool !== operation ? ` (${printable(tool)})` : "";
  return [name + alias, fan && style.dim(FAN_NOTES[fan]), ...new Set(codes)].filter(Boolean).join("  ");
}

function flowLabel({ output }: ResolvedStep, several: boolean): string {
  if (!output) return style.dim("unknown");
  const extensions = output.extensions ? style.dim(` (${printable(listed(output.extensions, "or"))})`) : "";
  return formatsText(output.possible) + extensions + (several ? style.dim(", several files") : "");
}

function formatsText(formats: string[]): string {
  return listed(
    formats.map((format) => style.cyan(printable(format))),
    "or",
  );
}
