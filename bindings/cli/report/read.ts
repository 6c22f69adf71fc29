// From saved files to the renderers' model, by way of the core.
import { fileParams, type NamedDocument, type RunSummary } from "../../js/src/conform.js";
import type { Samewise } from "../../js/src/samewise.js";
import { exactMember } from "../exact-json.js";
import { displayName, readBytes } from "../files.js";
import { Trouble } from "../trouble.js";
import { listOf, member, type Report, resultOf, textOf } from "./model.js";

type File = NamedDocument & { name: string };

const open = (path: string): File => ({ document: readBytes(path), name: displayName(path) });

export function readReports(samewise: Samewise, paths: readonly string[], oldPath: string | undefined): Report[] {
  const against = oldPath === undefined ? undefined : open(oldPath);
  const reports = paths.map((path) => readReport(samewise, open(path), against));
  const isAmbiguous = ({ name, version }: Report): boolean =>
    reports.filter((other) => other.name === name && other.version === version).length > 1;
  return reports.map((report, i) =>
    isAmbiguous(report) ? { ...report, name: `${report.name} (${paths[i]})` } : report,
  );
}

function readReport(samewise: Samewise, file: File, against: File | undefined): Report {
  const {
    ok,
    diagnostics,
    omitted,
    summary,
    changes = [],
    regressions = 0,
  } = samewise.conform.review(file, { against });
  if (!ok) {
    const sources = new Map([file, against ?? file].map(({ name, document }) => [name, document]));
    const name = diagnostics[0]?.file ?? file.name;
    throw new Trouble(`${name} is no conformance report`, { diagnostics, omitted, sources });
  }
  // Asked for again, since only the reply's own text has every digit.
  const root = exactMember(samewise, "conform.review", { report: fileParams(file) }, "report");
  const field = (name: string, object: unknown = root): string => textOf(member(object, name));
  const environment = member(root, "environment") ?? null;
  const problems = listOf(member(root, "problems")).map(textOf);
  const version = field("sdk_version_given") || field("sdk_version");
  return {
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
    results: listOf(member(root, "results")).map(resultOf),
    comparison: against && { against: against.name, changes, regressions },
  };
}
