// The editor's side of the Language Server Protocol, for tests of `samewise lsp`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createProtocolConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { BIN, ENV } from "./run.js";

const WAIT_MS_MAX = 20_000;

class Editor {
  published = new Map();
  messages = [];
  #documents = new Map();

  constructor(folder) {
    this.folder = folder;
    this.server = spawn(process.execPath, [BIN, "lsp", "--stdio"], { env: ENV, stdio: ["pipe", "pipe", "inherit"] });
    this.connection = createProtocolConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification("textDocument/publishDiagnostics", (params) =>
      this.published.set(params.uri, params),
    );
    this.connection.onNotification("window/showMessage", ({ message }) => this.messages.push(message));
    this.connection.listen();
  }

  uri = (path) => pathToFileURL(join(this.folder, path)).href;
  diagnostics = (path) => this.published.get(this.uri(path))?.diagnostics ?? [];
  codes = (path) => this.diagnostics(path).map(({ code }) => code);
  /** The text that a range covers. */
  marked = (path, range) => this.#documents.get(path).getText(range);

  /** Opens or changes a document without saving it, and waits for its findings. */
  async type(path, text) {
    const [uri, version] = [this.uri(path), (this.#documents.get(path)?.version ?? 0) + 1];
    this.#documents.set(path, TextDocument.create(uri, "", version, text));
    const textDocument = { uri, version, languageId: "", text };
    const [method, params] = version === 1 ? ["didOpen", {}] : ["didChange", { contentChanges: [{ text }] }];
    await this.connection.sendNotification(`textDocument/${method}`, { textDocument, ...params });
    await this.until(() => this.published.get(uri)?.version === version);
    return this.codes(path);
  }

  close(path) {
    this.#documents.delete(path);
    return this.connection.sendNotification("textDocument/didClose", { textDocument: { uri: this.uri(path) } });
  }

  ask(method, path, params) {
    return this.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: this.uri(path) }, ...params });
  }

  /** The text after a code action. */
  applied(path, action) {
    return TextDocument.applyEdits(this.#documents.get(path), action.edit.changes[this.uri(path)]);
  }

  async until(holds) {
    for (const start = Date.now(); !holds(); await pause(10)) {
      if (Date.now() - start > WAIT_MS_MAX) throw new Error(`It never came true that ${holds}`);
    }
  }
}

/** Runs `work` with an editor on a folder, and returns the server's exit code after an orderly end. */
export async function withEditor(folder, work) {
  const editor = new Editor(folder);
  const { connection, server } = editor;
  try {
    await connection.sendRequest("initialize", { processId: process.pid, rootUri: editor.uri(""), capabilities: {} });
    await connection.sendNotification("initialized", {});
    await work(editor);
    await connection.sendRequest("shutdown");
    connection.sendNotification("exit");
    return (await once(server, "exit"))[0];
  } finally {
    server.kill();
    connection.dispose();
  }
}
