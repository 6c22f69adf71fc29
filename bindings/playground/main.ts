import { ask } from "./core.js";
import { byId } from "./dom.js";
import { Editor } from "./editor.js";
import { decode, onFile } from "./files.js";
import { showFindings, showVerdict } from "./findings.js";
import { intentTab } from "./intent/tab.js";
import { PipelineTab } from "./pipeline/tab.js";
import { recall, remember } from "./storage.js";
import type { Tab } from "./tab.js";

const examples = byId<HTMLSelectElement>("examples");
const editor = new Editor(byId("editor"), onEdit);
const pipelineTab = new PipelineTab(editor, check);
const TABS: Tab[] = [pipelineTab, intentTab];

let current: Tab = pipelineTab;
let revision = 0;
let isChecking = false;

function notify(message: string): void {
  byId("notice").textContent = message;
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** One check runs at a time, and a result for text that has changed since is dropped. */
async function check(): Promise<void> {
  revision++;
  if (isChecking) return;
  isChecking = true;
  for (let checked = 0; checked !== revision; ) {
    checked = revision;
    try {
      const { verdict, milliseconds, draw } = await current.check(editor.text);
      if (checked !== revision) continue;
      editor.underline(verdict.diagnostics);
      showFindings(verdict, editor);
      draw();
      byId("time").textContent = milliseconds < 0.1 ? "under 0.1 ms" : `${milliseconds.toFixed(1)} ms`;
    } catch (error) {
      showVerdict("ERROR", messageOf(error));
      byId("findings").replaceChildren();
    }
  }
  isChecking = false;
}

function onEdit(): void {
  const isKept = remember(current.id, editor.text);
  notify(isKept ? "" : "This browser would not store the text, so a reload will lose it.");
  check();
}

function select(tab: Tab): void {
  current = tab;
  remember("tab", tab.id);
  for (const each of TABS) {
    const button = byId(`${each.id}-tab`);
    button.ariaSelected = String(each === tab);
    button.tabIndex = each === tab ? 0 : -1;
    byId(`${each.id}-view`).hidden = each !== tab;
  }
  byId("workspace").setAttribute("aria-labelledby", `${tab.id}-tab`);
  examples.replaceChildren(new Option("Examples", ""), ...Object.keys(tab.examples).map((title) => new Option(title)));
  editor.show(tab, recall(tab.id) ?? Object.values(tab.examples)[0] ?? "");
  check();
}

/** A pipeline or an intent opens in its tab. Any other data is tried as a catalog. */
async function open(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { kind, unreadable } = await ask("inspect", bytes, file.name);
  if (unreadable) throw new Error(`Line ${unreadable.line}: ${unreadable.message}`);
  const isData = /\.(json|ya?ml)$/i.test(file.name);
  const isIntent =
    kind === "intent" || /\.(md|markdown)$/i.test(file.name) || (!kind && !isData && current === intentTab);
  if (isIntent || kind === "pipeline") {
    select(isIntent ? intentTab : pipelineTab);
    editor.replaceAll(decode(bytes));
  } else {
    await pipelineTab.useCatalog(file.name, bytes);
    select(pipelineTab);
    notify(`Pipelines are now checked against ${file.name}.`);
  }
}

for (const [index, tab] of TABS.entries()) {
  const button = byId(`${tab.id}-tab`);
  button.addEventListener("click", () => select(tab));
  button.addEventListener("keydown", ({ key }) => {
    const target = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[key];
    const next = target === undefined ? undefined : TABS.at(target % TABS.length);
    if (!next) return;
    select(next);
    byId(`${next.id}-tab`).focus();
  });
}

examples.addEventListener("change", () => {
  const text = current.examples[examples.value];
  if (text !== undefined) editor.replaceAll(text);
});
byId("editor").addEventListener("input", () => {
  examples.value = "";
});

onFile((file) => open(file).catch((error) => notify(`${file.name} was not opened. ${messageOf(error)}`)));
ask("hash").then(
  (hash) => byId("hash").append(`sha256 ${hash}`),
  (error) => notify(messageOf(error)),
);
select(TABS.find(({ id }) => id === recall("tab")) ?? pipelineTab);
