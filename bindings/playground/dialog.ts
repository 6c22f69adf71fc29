// The one modal dialog. The browser keeps the focus inside it, closes it on Escape, and gives the focus back.
import { button, byId, type Child, element, fill } from "./dom.js";
import { ONCE } from "./second-press.js";

const dialog = byId<HTMLDialogElement>("dialog");

export function closeDialog(): void {
  dialog.close();
}

export function showDialog(title: string, ...content: Child[]): void {
  byId("dialog-title").textContent = title;
  const body = fill(byId("dialog-body"), ...content);
  if (!dialog.open) dialog.showModal();
  body.querySelector<HTMLElement>("button, input, select, textarea")?.focus();
}

/** A row of a dialog's list, which closes the dialog when it is chosen. */
export function choice(title: string, detail: string, onChoose: () => void): HTMLButtonElement {
  const choose = () => {
    closeDialog();
    onChoose();
  };
  return button(`choice ${ONCE}`, choose, element("strong", "", title), element("span", "detail", detail));
}

byId("dialog-close").addEventListener("click", closeDialog);
