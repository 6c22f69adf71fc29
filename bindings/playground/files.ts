// Files that are chosen, dropped or downloaded.
import { element } from "./dom.js";

/** Asks for a file. `open` is not called if none is chosen. */
export function chooseFile(open: (file: File) => void): void {
  const input = element("input", "");
  input.type = "file";
  input.addEventListener("change", () => {
    for (const file of input.files ?? []) open(file);
  });
  input.click();
}

export function onDrop(open: (file: File) => void): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    for (const file of event.dataTransfer?.files ?? []) {
      event.preventDefault();
      open(file);
    }
  });
}

export function download(name: string, text: string): void {
  const link = element("a", "");
  // Under a type that names text, some browsers add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
