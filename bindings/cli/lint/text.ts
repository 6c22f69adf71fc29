// The findings, and any pictures, for people.
import type { Diagnostic } from "../binding.js";
import { findingsText } from "../diagnostics.js";
import { printable, type Style } from "../terminal.js";
import type { Outcome } from "./outcome.js";
import { picture } from "./picture.js";

const CATALOG_AGE = " The built-in catalog is from";

export function outcomeText({ files }: Outcome, paint: Style): string {
  // Many findings end on the age of the built-in catalog, which is said once, after them all.
  let ageNote: string | undefined;
  const withoutAge = (diagnostic: Diagnostic): Diagnostic => {
    const { message, catalogAsOf } = diagnostic;
    const start = catalogAsOf === undefined ? -1 : message.lastIndexOf(CATALOG_AGE);
    if (start < 0) return diagnostic;
    ageNote = message.slice(start).trimStart();
    return { ...diagnostic, message: message.slice(0, start).replace(/\.$/, "") };
  };
  const blocks = files.map(({ file, explained, diagnostics, omitted, secrets, sources }) => {
    const findings = findingsText({ diagnostics: diagnostics.map(withoutAge), omitted, secrets }, sources, paint);
    if (!explained?.form) return findings;
    const heading = `${paint.bold(printable(file))} ${paint.dim(`(${explained.form})`)}`;
    return `${heading}\n${picture(explained.steps, diagnostics, explained.source)}\n${findings}`;
  });
  if (ageNote) blocks.push(`${paint.cyan("note:")} ${printable(ageNote)}\n\n`);
  return blocks.join("");
}
