import type { Extension } from "@codemirror/state";
import type { Verdict } from "samewise";
import type { Kind, Work } from "./drafts.js";
import type { Mark } from "./editor-marks.js";

export interface Example {
  title: string;
  /** What it shows. */
  detail: string;
  text: string;
}

export interface Checked {
  verdict: Verdict;
  marks: Mark[];
  /** How long the core's call took. */
  milliseconds: number;
  /** Shows the result in the tab's view. It is not called if the text has changed meanwhile. */
  draw(): void;
}

export interface Tab {
  /** Names its button, its view and its drafts. */
  id: Kind;
  /** The first is what the tab opens on. */
  examples: readonly Example[];
  /** What "New" starts from. */
  template: string;
  /** What the editor says while it is empty. */
  invitation: string;
  languageOf(text: string): Extension;
  /** The name under which a text that has none is downloaded. */
  fileNameOf(text: string): string;
  /** A line by which to know a draft again. */
  summarize(work: Work): Promise<string>;
  check(work: Work): Promise<Checked>;
  /** Puts the focus where work on a new text begins. */
  begin(): void;
}
