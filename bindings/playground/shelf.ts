// The dialogs that offer another text: the examples, and the drafts that are stored.
import { choice, showDialog } from "./dialog.js";
import { button, element, named } from "./dom.js";
import { Draft } from "./drafts.js";
import { ONCE } from "./second-press.js";
import type { Workspace } from "./workspace.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function showExamples(workspace: Workspace): void {
  const { tab } = workspace;
  const rows = tab.examples.map(({ title, detail, text }) =>
    element(
      "li",
      "",
      choice(title, detail, () => workspace.open(new Draft(tab.id, { text }))),
    ),
  );
  showDialog(
    "Examples",
    element("ul", "choices", ...rows),
    element("p", "aside", 'What you have typed stays under "Drafts".'),
  );
}

export async function showDrafts(workspace: Workspace): Promise<void> {
  const { tab, editor } = workspace;
  const drafts = workspace.drafts.filter(({ work }) => work.text.trim() !== "");
  const rows = await Promise.all(
    drafts.map(async (draft) => {
      const title = (await tab.summarize(draft.work)) || `An unfinished ${tab.id}`;
      const isOpen = draft.key === editor.draft.key;
      const facts = [isOpen && "Open now", draft.isAtRisk && "Not stored", draft.work.name, WHEN.format(draft.savedAt)];
      const chooser = choice(title, facts.filter(Boolean).join(" · "), () => isOpen || workspace.open(draft));
      return element("li", "", chooser, !isOpen && deleteButton(workspace, draft, title, chooser));
    }),
  );
  const note = `Each ${tab.id} that you edit or open is kept here, in this browser only.`;
  showDialog("Drafts", rows.length > 0 && element("ul", "choices", ...rows), element("p", "aside", note));
}

/** It turns into "Restore", so that a slip costs nothing. */
function deleteButton(workspace: Workspace, draft: Draft, title: string, chooser: HTMLButtonElement): HTMLElement {
  const toggle = () => {
    chooser.disabled = !chooser.disabled;
    if (chooser.disabled) workspace.discard(draft);
    else workspace.restore(draft);
    made.textContent = chooser.disabled ? "Restore" : "Delete";
    named(made, `${made.textContent} ${title}`);
  };
  const made = named(button(ONCE, toggle, "Delete"), `Delete ${title}`);
  return made;
}
