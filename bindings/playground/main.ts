// Puts the page together, and gives the toolbar its work.
import { ask } from "./core.js";
import { byId } from "./dom.js";
import { Draft } from "./drafts.js";
import { chooseFile, download, onDrop } from "./files.js";
import { IntentTab } from "./intent/tab.js";
import { messageOf, notify, notifyFailure } from "./notice.js";
import { CatalogChoice } from "./pipeline/catalog.js";
import { PipelineTab } from "./pipeline/tab.js";
import { ignoreSecondPresses } from "./second-press.js";
import { showDrafts, showExamples } from "./shelf.js";
import { Workspace } from "./workspace.js";

const catalog = new CatalogChoice(() => workspace.select("pipeline"));
const workspace: Workspace = new Workspace((made) => ({
  pipeline: new PipelineTab(made, catalog),
  intent: new IntentTab(made.editor),
}));
const { editor } = workspace;

/** A pipeline or an intent opens in its tab, and a catalog is put to use. */
async function openFile(file: File): Promise<void> {
  const { name } = file;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { kind, text } = await ask("inspect", bytes, name);
  const isData = /\.(json|ya?ml)$/i.test(name);
  const isIntent = /\.(md|markdown)$/i.test(name) || (!kind && !isData && workspace.tab.id === "intent");
  if (kind === "pipeline") workspace.receive(kind, { name, text });
  else if (kind === "intent" || isIntent) workspace.receive("intent", { name, text });
  else {
    // It may also be a pipeline that is too broken to be known as one.
    const offer = { title: "Open it as a pipeline", accept: () => workspace.receive("pipeline", { name, text }) };
    await catalog.use(name, bytes).catch((error) => notify(`${name} was not opened. ${messageOf(error)}`, offer));
  }
}

function open(file: File): void {
  openFile(file).catch((error) => notify(`${file.name} was not opened. ${messageOf(error)}`));
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(editor.text);
    notify("The source is on the clipboard.");
  } catch {
    notify('This browser does not let the page copy. Select the source and copy it yourself, or use "Download".');
  }
}

/** An empty file, or a cleared clipboard, would only be noticed later. */
const ifWritten = (act: () => void) => () => (editor.text.trim() ? act() : notify("The source is still empty."));

const TOOLBAR: Record<string, () => void> = {
  new() {
    workspace.open(new Draft(workspace.tab.id, { text: workspace.tab.template }));
    workspace.tab.begin();
  },
  open: () => chooseFile(open),
  examples: () => showExamples(workspace),
  drafts: () => showDrafts(workspace).catch(notifyFailure),
  undo: () => editor.undo(),
  redo: () => editor.redo(),
  copy: ifWritten(copy),
  download: ifWritten(() => download(workspace.fileName, editor.text)),
};

for (const [id, act] of Object.entries(TOOLBAR)) byId(id).addEventListener("click", act);

// The editor and the text fields have their own undo; this is for when the focus is on a button.
addEventListener("keydown", (event) => {
  const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!isUndoKey || (event.target as Element).closest("input, textarea, .cm-editor, dialog")) return;
  event.preventDefault();
  if (event.shiftKey) editor.redo();
  else editor.undo();
});

ignoreSecondPresses();
onDrop(open);
ask("hash").then(
  (hash) => byId("hash").append(`sha256 ${hash}`),
  () => byId("hash").append("did not start"),
);
