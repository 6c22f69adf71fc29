// The dialogs that offer another text: the examples, and the drafts that are stored.
import { choice, showDialog } from "./dialog.js";
import { button, element, named } from "./dom.js";
import { Draft } from "./drafts.js";
import { ONCE } from "./second-press.js";
import type { Tab } from "./tab.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function showExamples(tab: Tab, open: (draft: Draft) => void): void {
  const rows = tab.examples.map(({ title, detail, text }) =>
    element(
      "li",
      "",
      choice(title, detail, () => open(new Draft(tab.id, { text }))),
    ),
  );
  showDialog(
    "Examples",
    element("ul", "choices", ...rows),
    element("p", "aside", 'What you have typed stays under "Drafts".'),
  );
}

export async function showDrafts(tab: Tab, current: Draft, open: (draft: Draft) => void): Promise<void> {
  const drafts = Draft.all(tab.id).filter(({ work }) => work.text.trim() !== "");
  const rows = await Promise.all(
    drafts.map(async (draft) => {
      const title = (await tab.summarize(draft.work)) || `An unfinished ${tab.id}`;
      const isOpen = draft.key === current.key;
      const detail = [isOpen && "Open now", draft.work.name, WHEN.format(draft.savedAt)].filter(Boolean).join(" · ");
      const chooser = choice(title, detail, () => isOpen || open(draft));
      return element("li", "", chooser, !isOpen && deleteButton(draft, title, chooser));
    }),
  );
  const note = `Each ${tab.id} that you edit or open is kept here, in this browser only.`;
  showDialog("Drafts", rows.length > 0 && element("ul", "choices", ...rows), element("p", "aside", note));
}

/** It turns into "Restore", so that a slip costs nothing. */
function deleteButton(draft: Draft, title: string, chooser: HTMLButtonElement): HTMLElement {
  const toggle = () => {
    chooser.disabled = !chooser.disabled;
    if (chooser.disabled) draft.delete();
    else draft.save();
    made.textContent = chooser.disabled ? "Restore" : "Delete";
    named(made, `${made.textContent} ${title}`);
  };
  const made = named(button(ONCE, toggle, "Delete"), `Delete ${title}`);
  return made;
}
