// "Add a step": a search among the operations that can follow.
import { button, byId, counted, element } from "../dom.js";
import { drawFormats } from "./flow.js";
import { shortName } from "./tools.js";

export interface Choice {
  operation: string;
  produces: string;
}

const MATCHES_SHOWN_MAX = 8;

export class Picker {
  private readonly search = byId<HTMLInputElement>("search");
  private choices: Choice[] = [];

  constructor(private readonly onPick: (operation: string) => void) {
    this.search.addEventListener("input", () => this.draw());
    this.search.addEventListener("focus", () => this.draw());
    byId("picker").addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Without choices, the picker is hidden. */
  offer(choices: Choice[] | undefined): void {
    byId("picker").hidden = !choices;
    this.choices = choices ?? [];
    this.draw();
  }

  private draw(): void {
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const matches = this.choices.filter(({ operation, produces }) =>
      words.every((word) => `${operation} ${produces}`.toLowerCase().includes(word)),
    );
    const isOpen = words.length > 0 || document.activeElement === this.search;
    const shown = isOpen ? matches.slice(0, MATCHES_SHOWN_MAX) : [];
    const all = `${counted(this.choices.length, "operation")} can follow`;
    const cut = isOpen && shown.length < matches.length ? `; the first ${shown.length} are shown` : "";
    byId("match-count").textContent =
      `${all}${words.length > 0 ? `, of which ${matches.length} fit the search` : ""}${cut}`;
    byId("matches").replaceChildren(...shown.map((choice) => this.drawChoice(choice)));
  }

  private drawChoice({ operation, produces }: Choice): HTMLElement {
    const pick = () => {
      this.search.value = "";
      this.search.focus();
      this.onPick(operation);
    };
    const choice = button("", pick, shortName(operation), drawFormats([produces]));
    choice.title = operation;
    return element("li", "", choice);
  }

  private onKey(event: KeyboardEvent): void {
    const stops: HTMLElement[] = [this.search, ...byId("matches").querySelectorAll("button")];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else return;
    event.preventDefault();
  }
}
