// `samewise lsp`: the Language Server Protocol over the workspace's findings. It is the entry of a bundle of its own.
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Connection,
  createConnection,
  DiagnosticSeverity,
  type Diagnostic as EditorDiagnostic,
  type Hover,
  type HoverParams,
  MessageType,
  ShowMessageNotification,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Diagnostic } from "../binding.js";
import { explanation } from "../codes.js";
import { textOf } from "../excerpt.js";
import { Positions, touch } from "./positions.js";
import { type FileFindings, Workspace } from "./workspace.js";

declare const BUILT_VERSION: string;

const FIX_ALL = `${CodeActionKind.SourceFixAll}.samewise`;
const TYPING_PAUSE_MS = 30;
const DISK_INTERVAL_MS = 500;
const SEVERITIES = {
  ERROR: DiagnosticSeverity.Error,
  WARN: DiagnosticSeverity.Warning,
  INFO: DiagnosticSeverity.Information,
};

/** A file's findings, in the core's terms and in the editor's. */
interface Shown {
  positions: Positions;
  findings: { found: Diagnostic; shown: EditorDiagnostic }[];
  mended: FileFindings["mended"];
}

export function serve(): void {
  new Server(createConnection(process.stdin, process.stdout)).listen();
}

class Server {
  private readonly documents = new TextDocuments(TextDocument);
  private readonly workspace = new Workspace();
  /** By URI. */
  private shown = new Map<string, Shown>();
  /** Documents that are owed an answer, even if it is that nothing is wrong. */
  private readonly edited = new Set<string>();
  private saidTroubles: string[] = [];
  private pending: NodeJS.Timeout | undefined;

  constructor(private readonly connection: Connection) {}

  listen(): void {
    const { connection, documents, workspace } = this;
    connection.onInitialize(({ workspaceFolders, rootUri }) => {
      const uris = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
      workspace.folders = uris.flatMap((uri) => pathOf(uri) ?? []);
      return {
        serverInfo: { name: "samewise", version: BUILT_VERSION },
        capabilities: {
          positionEncoding: "utf-16",
          textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
          codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
          hoverProvider: true,
        },
      };
    });
    documents.onDidChangeContent(({ document }) => {
      this.edited.add(document.uri);
      this.schedule();
    });
    documents.onDidSave(() => this.schedule());
    documents.onDidClose(() => this.schedule());
    connection.onDidChangeWatchedFiles(() => this.schedule());
    connection.onCodeAction((params) => this.codeActions(params));
    connection.onHover((params) => this.hover(params));
    setInterval(() => workspace.isStale && this.schedule(), DISK_INTERVAL_MS).unref();
    documents.listen(connection);
    connection.listen();
  }

  private schedule(): void {
    this.pending ??= setTimeout(() => this.check(), TYPING_PAUSE_MS);
  }

  private check(): void {
    clearTimeout(this.pending);
    this.pending = undefined;
    const open = new Map<string, TextDocument>();
    for (const document of this.documents.all()) {
      const path = pathOf(document.uri);
      if (path !== undefined) open.set(path, document);
    }
    try {
      this.workspace.check(new Map(Array.from(open, ([path, document]) => [path, Buffer.from(document.getText())])));
    } catch (error) {
      // The server outlives whatever one state of the files does to it.
      this.workspace.troubles.push(error instanceof Error ? error.message : String(error));
    }
    this.publish(open);
    for (const message of this.workspace.troubles.filter((each) => !this.saidTroubles.includes(each))) {
      this.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
    }
    this.saidTroubles = this.workspace.troubles;
  }

  private publish(open: Map<string, TextDocument>): void {
    const uriOf = (path: string): string => open.get(path)?.uri ?? pathToFileURL(path).href;
    const before = this.shown;
    this.shown = new Map();
    for (const [path, { content, diagnostics, mended }] of this.workspace.findings) {
      const positions = new Positions(open.get(path)?.getText() ?? textOf(content));
      const findings = diagnostics.map((found) => ({ found, shown: forEditor(found, positions, uriOf) }));
      this.shown.set(uriOf(path), { positions, findings, mended });
    }
    const listOf = (file: Shown | undefined): EditorDiagnostic[] => file?.findings.map(({ shown }) => shown) ?? [];
    for (const uri of new Set([...before.keys(), ...this.shown.keys(), ...this.edited])) {
      const diagnostics = listOf(this.shown.get(uri));
      if (!this.edited.has(uri) && JSON.stringify(diagnostics) === JSON.stringify(listOf(before.get(uri)))) continue;
      const version = this.documents.get(uri)?.version;
      this.connection.sendDiagnostics({ uri, diagnostics, ...(version === undefined ? {} : { version }) });
    }
    this.edited.clear();
  }

  /** An edit must fit the text as it is now, and not as it was when it was last checked. */
  private current(uri: string): Shown | undefined {
    if (this.pending) this.check();
    return this.shown.get(uri);
  }

  private codeActions({ textDocument: { uri }, range, context: { only } }: CodeActionParams): CodeAction[] {
    const file = this.current(uri);
    if (!file) return [];
    const isWanted = (kind: string): boolean => !only || only.some((each) => `${kind}.`.startsWith(`${each}.`));
    const actions: CodeAction[] = [];
    for (const { found, shown } of isWanted(CodeActionKind.QuickFix) ? file.findings : []) {
      if (!found.repair || !touch(shown.range, range)) continue;
      const { title, safe } = found.repair;
      const edit = { changes: { [uri]: file.positions.edits(found.repair) } };
      actions.push({ title, kind: CodeActionKind.QuickFix, diagnostics: [shown], isPreferred: safe, edit });
    }
    const mended = isWanted(FIX_ALL) && file.findings.some(({ found }) => found.repair?.safe) && file.mended?.();
    if (mended) {
      const edit = { changes: { [uri]: [file.positions.editTo(mended.toString())] } };
      actions.push({ title: "Make all of Samewise's safe repairs", kind: FIX_ALL, edit });
    }
    return actions;
  }

  private hover({ textDocument: { uri }, position }: HoverParams): Hover | null {
    const here = this.current(uri)?.findings.filter(({ shown }) =>
      touch(shown.range, { start: position, end: position }),
    );
    if (!here?.[0]) return null;
    const manuals = Array.from(
      new Set(here.map(({ found }) => found.code)),
      (code) => `**${code}**\n\n${explanation(code)}`,
    );
    return { contents: { kind: "markdown", value: manuals.join("\n\n---\n\n") }, range: here[0].shown.range };
  }
}

function forEditor(found: Diagnostic, positions: Positions, uriOf: (path: string) => string): EditorDiagnostic {
  const { severity, code, message, firstFile, firstLine: line, firstColumn: column = 1 } = found;
  const shown = { range: positions.range(found), severity: SEVERITIES[severity], code, source: "samewise", message };
  if (firstFile === undefined && line === undefined) return shown;
  const range = (firstFile === undefined ? positions : new Positions("")).range({ line: line ?? 1, column });
  const location = { uri: uriOf(firstFile ?? found.file ?? ""), range };
  return { ...shown, relatedInformation: [{ location, message: "It first appears here" }] };
}

/** Nothing for a document that is no file, such as a new one or an old revision. */
function pathOf(uri: string): string | undefined {
  try {
    return resolve(fileURLToPath(uri));
  } catch {
    return undefined;
  }
}
