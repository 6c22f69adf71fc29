import assert from "node:assert/strict";
import { samewise } from "../support/core.js";
import { assertRepairsHold } from "../support/repairs.js";

export const { lint, normalize } = samewise.intent;

/** Six lines, so that what follows starts on line 7. */
export const HEAD = "---\nid: t\nstatus: draft\n---\n## Objective\nShip it.\n";
/** A valid intent of eight lines. */
export const VALID = `${HEAD}## Outcomes\n- a\n`;

/** The body starts on line 8. */
export const outcomes = (body) => `${HEAD}## Outcomes\n${body}\n`;
/** The body starts on line 10. */
export const section = (name, body) => `${VALID}## ${name}\n${body}\n`;
/** A valid intent with more frontmatter, from line 4 on. */
export const front = (lines) => VALID.replace("draft\n", () => `draft\n${lines}\n`);
export const pair = (scenario, expectedBehavior) => ({ scenario, expectedBehavior });

/** Lints, and compares some fields and all findings, each written as `8 warn ignored-content`. */
export function expectLint(document, fields, findings = []) {
  const result = lint(document);
  const { intent, diagnostics } = result;
  const actual = Object.fromEntries(Object.keys(fields).map((key) => [key, intent?.[key]]));
  const found = diagnostics.map(({ line, severity, code }) => `${line} ${severity.toLowerCase()} ${code}`);
  assert.deepEqual({ fields: actual, findings: found }, { fields, findings });
  const params = typeof document === "string" ? { text: document } : { base64: document.toString("base64") };
  assertRepairsHold("intent.lint", params, result);
  return diagnostics;
}

/** The text that a finding marks. */
export function marked(text, { line, column, endLine, endColumn }) {
  const lines = text.split("\n").slice(line - 1, endLine);
  lines.push([...lines.pop()].slice(0, endColumn - 1).join(""));
  return [...lines.join("\n")].slice(column - 1).join("");
}
