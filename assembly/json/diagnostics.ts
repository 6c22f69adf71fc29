import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Locator } from "../base/locator";
import { Edit, Repair } from "../base/repair";
import { Value } from "../base/value";
import { JsonWriter } from "./writer";

/** Writes the members `diagnostics` and, if there were too many, `omitted`. */
export function writeDiagnostics(out: JsonWriter, diagnostics: Diagnostics): void {
  out.key("diagnostics").beginList();
  const shownCount = diagnostics.total > 0 ? writeEach(out, diagnostics.shown()) : 0;
  out.endList();
  if (diagnostics.total > shownCount) out.key("omitted").integer(diagnostics.total - shownCount);
}

function writeEach(out: JsonWriter, shown: Diagnostic[]): i32 {
  let locator: Locator | null = null;
  for (let i = 0; i < shown.length; i++) {
    const diagnostic = shown[i];
    const source = diagnostic.source;
    if (source && (!locator || locator.source != source)) locator = new Locator(source);
    writeFinding(out.beginObject(), diagnostic);
    if (source) writePlace(out, diagnostic, locator!);
    out.endObject();
  }
  return shown.length;
}

function writeFinding(out: JsonWriter, diagnostic: Diagnostic): void {
  const severity = diagnostic.severity;
  out.key("severity").word(severity == Severity.Error ? "ERROR" : severity == Severity.Warn ? "WARN" : "INFO");
  out.key("code").word(diagnostic.code);
  out.key("message").string(diagnostic.message);
  if (diagnostic.suggestion) out.key("suggestion").text(diagnostic.suggestion!);
  const details = diagnostic.details;
  if (details) for (let i = 0; i < details.length; i++) out.key(details[i].name).value(details[i].value);
  if (diagnostic.path) out.key("path").text(diagnostic.path!);
  if (diagnostic.file) out.key("file").text(diagnostic.file!);
}

function writePlace(out: JsonWriter, diagnostic: Diagnostic, locator: Locator): void {
  writeSpan(out, locator, diagnostic.start, diagnostic.end);
  if (diagnostic.first) writeFirst(out, diagnostic.first!, locator);
  const repair = diagnostic.cure;
  if (repair && repair.edits.length > 0) writeRepair(out.key("repair"), repair, locator);
}

function writeRepair(out: JsonWriter, repair: Repair, locator: Locator): void {
  out.beginObject().key("title").string(repair.title).key("safe").boolean(repair.isSafe);
  writeEdits(out.key("edits"), repair.edits, locator);
  if (repair.holdsSecret) out.key("holdsSecret").boolean(true);
  out.endObject();
}

export function writeEdits(out: JsonWriter, edits: Edit[], locator: Locator): void {
  out.beginList();
  for (let i = 0; i < edits.length; i++) {
    writeSpan(out.beginObject(), locator, edits[i].start, edits[i].end);
    out.key("text").text(edits[i].text).endObject();
  }
  out.endList();
}

/** Writes a list of the values' spans, which must all be in one source. */
export function writeSpans(out: JsonWriter, values: Value[]): void {
  out.beginList();
  const locator = values.length > 0 ? new Locator(values[0].source!) : null;
  for (let i = 0; i < values.length; i++) {
    writeSpan(out.beginObject(), locator!, values[i].start, values[i].end);
    out.endObject();
  }
  out.endList();
}

/** Writes the members `line`, `column`, `endLine` and `endColumn`. */
export function writeSpan(out: JsonWriter, locator: Locator, start: i32, end: i32): void {
  writePosition(out, locator, start, "line", "column");
  writePosition(out, locator, end, "endLine", "endColumn");
}

function writeFirst(out: JsonWriter, first: Value, locator: Locator): void {
  const source = first.source;
  if (source == locator.source) writePosition(out, locator, first.start, "firstLine", "firstColumn");
  else if (source && source.file) out.key("firstFile").text(source.file!);
}

function writePosition(out: JsonWriter, locator: Locator, address: i32, lineKey: string, columnKey: string): void {
  locator.moveTo(address);
  out.key(lineKey).integer(locator.line).key(columnKey).integer(locator.column);
}
