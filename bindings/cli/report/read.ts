// From saved files to the renderers' model, by way of the core.
import { core, type NamedDocument, type RunSummary } from "../binding.js";
import { displayName, readBytes } from "../files.js";
import { Trouble } from "../trouble.js";
import { listOf, member, type Report, resultOf, textOf } from "./model.js";

type File = NamedDocument & { name: string };

/** A report, and as little of it as a comparison needs: two large reports would not fit in one request. */
export interface SavedReport {
  file: string;
  report: Report;
  outline: string;
}

export function openReport(path: string): SavedReport {
  return readReport({ document: readBytes(path), name: displayName(path) });
}

export function readReports(paths: readonly string[], oldPath: string | undefined): Report[] {
  const saved = paths.map(openReport);
  const old = oldPath === undefined ? undefined : openReport(oldPath);
  const reports = saved.map((each) => compared(each, old));
  const isAmbiguous = ({ name, version }: Report): boolean =>
    reports.filter((other) => other.name === name && other.version === version).length > 1;
  return reports.map((report, i) =>
    isAmbiguous(report) ? { ...report, name: `${report.name} (${paths[i]})` } : report,
  );
}

/** The report, with what changed since `old`. */
export function compared({ report, outline }: SavedReport, old: SavedReport | undefined): Report {
  if (!old) return report;
  const { changes = [], regressions = 0 } = core().conform.review(outline, { against: old.outline });
  return { ...report, comparison: { against: old.file, changes, regressions } };
}

export function readReport(file: File): SavedReport {
  const { ok, diagnostics, omitted, summary, report: root } = core().conform.review(file, { valuesAsText: true });
  if (!ok) {
    const sources = new Map([[file.name, file.document]]);
    throw new Trouble(`${file.name} is no conformance report`, { diagnostics, omitted, sources });
  }
  const field = (name: string, object: unknown = root): string => textOf(member(object, name));
  const environment = member(root, "environment") ?? null;
  const problems = listOf(member(root, "problems")).map(textOf);
  const version = field("sdk_version_given") || field("sdk_version");
  const entries = listOf(member(root, "results"));
  const report: Report = {
    name: field("sdk"),
    version: version === "0.0.0" ? "" : version,
    timestamp: field("timestamp"),
    facts: [
      field("suite_version") && `suite ${field("suite_version")}`,
      field("runtime_version", environment),
      `${field("os", environment)} ${field("arch", environment)}`.trim(),
    ].filter(Boolean),
    summary: summary as RunSummary,
    problems: member(root, "interrupted") === true ? ["The run was interrupted", ...problems] : problems,
    results: entries.map(resultOf),
    comparison: undefined,
  };
  const outline = JSON.stringify({ sdk: "", results: entries }, ["sdk", "results", "id", "status"]);
  return { file: file.name, report, outline };
}
