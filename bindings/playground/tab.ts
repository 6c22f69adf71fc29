import type { Extension } from "@codemirror/state";
import type { Verdict } from "samewise";

export interface Checked {
  verdict: Verdict;
  /** How long the core's call took. */
  milliseconds: number;
  /** Shows the result in the tab's view. It is not called if the text has changed meanwhile. */
  draw(): void;
}

export interface Tab {
  /** Names its button, its view and its stored text. */
  id: "pipeline" | "intent";
  /** By title. The first is what the tab opens on. */
  examples: Readonly<Record<string, string>>;
  languageOf(text: string): Extension;
  check(text: string): Promise<Checked>;
}
