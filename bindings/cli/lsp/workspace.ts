// Lints what the editor has open, as `samewise lint` would if it were all saved.
import { existsSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { Diagnostic, Document } from "../binding.js";
import { configCandidates, findConfig, isConfigName } from "../config.js";
import { Checker, checkAll } from "../lint/checker.js";
import { type FileReport, realFileFor } from "../lint/outcome.js";
import type { FoundFile, Unsaved } from "../lint/recognize.js";
import { walk } from "../lint/walk.js";
import { Trouble } from "../trouble.js";
import { Project } from "./project.js";
import { Watched } from "./watched.js";

export interface FileFindings {
  /** What was checked. */
  content: Document;
  diagnostics: Diagnostic[];
  /** The file after all its safe repairs, if that differs. */
  mended?: (() => Buffer | undefined) | undefined;
}

/** Every path in here is absolute. */
export class Workspace {
  /** The folders that the editor has open. */
  folders: string[] = [];
  /** By file, as of the last `check`. A bundle's or a configuration's may be in files that are not open. */
  findings = new Map<string, FileFindings>();
  /** What could not be read or used, and does not show in an open file. */
  troubles: string[] = [];
  private projects = new Map<string | undefined, Project>();
  private watched = new Watched();
  private reached = new Map<string, { isReached: boolean; ignoreFiles: Watched }>();

  /** Whether something that the findings rest on has changed on disk. */
  get isStale(): boolean {
    const projects = Array.from(this.projects.values(), ({ watched }) => watched);
    const ignoreFiles = Array.from(this.reached.values(), (each) => each.ignoreFiles);
    return [this.watched, ...projects, ...ignoreFiles].some((watched) => watched?.hasChanged);
  }

  check(open: Unsaved): void {
    this.findings = new Map();
    this.troubles = [];
    this.watched = new Watched();
    this.reached = new Map([...this.reached].filter(([path, each]) => open.has(path) && !each.ignoreFiles.hasChanged));
    const groups = new Map<string | undefined, string[]>();
    for (const path of [...open.keys()].sort()) {
      for (const candidate of configCandidates(dirname(path))) this.watched.add(candidate);
      const config = isConfigName(path) ? path : findConfig(dirname(path));
      groups.set(config, [...(groups.get(config) ?? []), path]);
    }
    this.projects = new Map(Array.from(groups.keys(), (path) => [path, this.projects.get(path) ?? new Project(path)]));
    for (const [config, project] of this.projects) {
      project.refresh(config === undefined ? undefined : open.get(config));
      if (project.trouble) this.addTrouble(project.trouble, open);
      else if (project.file) this.add(project.file.diagnostics, new Map([[project.file.path, project.file.bytes]]));
      const paths = groups.get(config)?.filter((path) => this.isReached(path, project)) ?? [];
      if (paths.length > 0) this.checkProject(project, paths, open);
    }
  }

  private checkProject({ settings, scope }: Project, paths: string[], unsaved: Unsaved): void {
    const checker = new Checker(settings, { unsaved });
    const file = (found: FoundFile): FileReport =>
      this.addReport(checker.file(found), () => checker.mendFile(found, false).contents);
    const bundle = (folder: string): FileReport => {
      const report = checker.bundle(folder);
      for (const path of report.sources.keys()) for (const each of [path, dirname(path)]) this.watched.add(each);
      return this.addReport(report, () => checker.mendBundle(folder, false, report.sources).contents);
    };
    try {
      const { unchecked } = checkAll({ file, bundle }, paths, { scope, skipUnknown: true, unsaved });
      this.troubles.push(...unchecked.map(({ message }) => message));
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.addTrouble(error, unsaved);
    }
  }

  private addReport(report: FileReport, mend: () => Map<string, Buffer>): FileReport {
    const placed = report.diagnostics.map((diagnostic) => {
      const { file = report.file, line, message } = diagnostic;
      const shownIn = line === undefined ? realFileFor(file, report) : file;
      return shownIn === file ? diagnostic : { ...diagnostic, file: shownIn, message: `${file}: ${message}` };
    });
    this.add(placed, report.sources, mend);
    return report;
  }

  private addTrouble({ message, causes: { diagnostics = [], sources } }: Trouble, open: Unsaved): void {
    // In a file that is being typed, the finding itself says enough.
    if (!open.has(diagnostics[0]?.file ?? "")) this.troubles.push(message);
    this.add(diagnostics, sources as FileReport["sources"] | undefined);
  }

  private add(
    diagnostics: readonly Diagnostic[],
    sources?: FileReport["sources"],
    mend?: () => Map<string, Buffer>,
  ): void {
    // Two bundles that share a file would each report its faults.
    const known = new Set(this.findings.keys());
    for (const diagnostic of diagnostics) {
      const { file } = diagnostic;
      if (file === undefined || known.has(file)) continue;
      const content = sources?.get(file) ?? "";
      const findings = this.findings.get(file) ?? {
        content,
        diagnostics: [],
        mended: mend && (() => mend().get(file)),
      };
      findings.diagnostics.push(diagnostic);
      this.findings.set(file, findings);
    }
  }

  /** Whether a walk of the workspace would come to this file: git may ignore it, or it may lie in node_modules. */
  private isReached(path: string, project: Project): boolean {
    const roots = project.path === undefined ? this.folders : [dirname(project.path), ...this.folders];
    const [root] = roots.filter((folder) => holds(folder, path)).sort((a, b) => b.length - a.length);
    if (root === undefined || !existsSync(path)) return true;
    let known = this.reached.get(path);
    if (!known) {
      const ignoreFiles = new Watched();
      for (let at = path; at !== root; at = dirname(at)) ignoreFiles.add(join(dirname(at), ".gitignore"));
      const isExcluded = (each: string): boolean => each !== path && !holds(each, path);
      const isReached = walk(root, root, { isExcluded, onUnreadable() {} }).some((file) => file.path === path);
      known = { isReached, ignoreFiles };
      this.reached.set(path, known);
    }
    return known.isReached;
  }
}

const holds = (folder: string, path: string): boolean => path.startsWith(join(resolve(folder), sep));
