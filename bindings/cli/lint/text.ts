// The findings, and any pictures, for people.
import type { Diagnostic } from "../../js/src/diagnostic.js";
import { findingsText } from "../diagnostics.js";
import { print, write } from "../output.js";
import { printable, style } from "../terminal.js";
import type { Outcome } from "./outcome.js";
import { picture } from "./picture.js";

const CATALOG_AGE = " The built-in catalog is from";

export function printText({ files }: Outcome, sourceFormat: string | undefined): void {
  // Many findings end on the age of the built-in catalog, which is said once, after them all.
  let ageNote: string | undefined;
  const withoutAge = (diagnostic: Diagnostic): Diagnostic => {
    const { message, catalogAsOf } = diagnostic;
    const start = catalogAsOf === undefined ? -1 : message.lastIndexOf(CATALOG_AGE);
    if (start < 0) return diagnostic;
    ageNote = message.slice(start).trimStart();
    return { ...diagnostic, message: message.slice(0, start).replace(/\.$/, "") };
  };
  for (const { file, pipeline, diagnostics, omitted, sources } of files) {
    if (pipeline?.form) {
      print(`${style.bold(printable(file))} ${style.dim(`(${pipeline.form})`)}`);
      print(picture(pipeline.steps, diagnostics, sourceFormat));
    }
    write(findingsText({ diagnostics: diagnostics.map(withoutAge), omitted }, sources));
  }
  if (ageNote) print(`${style.cyan("note:")} ${printable(ageNote)}\n`);
}
