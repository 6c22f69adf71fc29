// "Add a step": a search among the catalog's operations, with a list that is worked from the search box.
import type { PlannedStep } from "samewise";
import { byId, counted, element, fill, newId } from "../dom.js";
import { notifyFailure } from "../notice.js";
import { ONCE } from "../second-press.js";
import type { CatalogChoice } from "./catalog.js";
import { formatsInWords, groupOf, titleOf } from "./names.js";
import { drawCaveats, planRoutes, type Route } from "./routes.js";
import { related, routeAskedBy, search } from "./search.js";

const MISFITS = "Cannot run here";
const RELATED = "Nothing fits every word. Related";

type Choice = Route & { group: string };

export interface PickerActions {
  /** The operations that can follow the pipeline as it is now. */
  following(): Promise<string[]>;
  add(steps: PlannedStep[]): void;
}

export class Picker {
  private readonly search = byId<HTMLInputElement>("search");
  private readonly list = byId("matches");
  private options: HTMLElement[] = [];
  private active = -1;
  /** Counts searches and closings, so that an answer which comes late is dropped. */
  private turn = 0;
  private opening: Promise<void> = Promise.resolve();

  constructor(
    private readonly catalog: CatalogChoice,
    private readonly actions: PickerActions,
  ) {
    this.search.addEventListener("input", () => this.open());
    this.search.addEventListener("click", () => this.open());
    this.search.addEventListener("blur", () => this.close());
    this.search.addEventListener("keydown", (event) => this.onKey(event));
    // The focus stays in the search box, whose blur would close the list under the pointer.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  private open(): void {
    const turn = ++this.turn;
    const query = this.search.value.trim();
    const show = (choices: Choice[]) => (turn === this.turn ? this.draw(choices, query) : undefined);
    this.opening = this.choicesFor(query).then(show, notifyFailure);
  }

  private close(): void {
    this.turn++;
    this.draw([], "");
  }

  private async choicesFor(query: string): Promise<Choice[]> {
    const following = new Set(await this.actions.following());
    const { data } = this.catalog;
    const ends = routeAskedBy(query, data);
    const routes = ends ? worthOffering(await planRoutes(...ends)) : [];
    const planned = routes.map((route) => ({
      ...route,
      group: `Routes from ${ends?.join(" to ")}`,
      caveats: following.has(route.steps[0]?.operation ?? "") ? route.caveats : [MISFITS, ...route.caveats],
    }));
    const operations = search(query, data).filter(
      (operation) => !routes.some(({ steps: [only, second] }) => only?.operation === operation && !second),
    );
    const choices = operations.map((operation) => this.choiceOf(operation, following.has(operation), query === ""));
    if (query === "") return inBrowsingOrder(choices);
    // In a search the best match stays first, even if it cannot follow: the next best would do something else.
    if (planned.length + choices.length > 0) return [...planned, ...choices];
    return related(query, data).map((each) => ({ ...this.choiceOf(each, following.has(each), false), group: RELATED }));
  }

  private choiceOf(operation: string, canFollow: boolean, isBrowsing: boolean): Choice {
    const { accepts, produces } = this.catalog.data.operations[operation] ?? {};
    const formats = accepts && produces && `${formatsInWords(accepts)} → ${formatsInWords([produces])}`;
    const isMisfit = Boolean(formats) && !canFollow;
    const group = isBrowsing && (isMisfit ? MISFITS : groupOf(operation));
    return {
      group: group || "Operations",
      title: titleOf(operation),
      detail: formats ?? "formats not known",
      caveats: isMisfit && !isBrowsing ? [MISFITS] : [],
      steps: [{ operation }],
    };
  }

  private draw(choices: readonly Choice[], query: string): void {
    const groups = new Map<string, HTMLElement>();
    for (const choice of choices) {
      const group = groups.get(choice.group) ?? drawGroup(choice.group);
      groups.set(choice.group, group);
      group.append(this.drawOption(choice));
    }
    fill(this.list, ...groups.values());
    this.options = [...this.list.querySelectorAll<HTMLElement>("[role=option]")];
    this.list.hidden = choices.length === 0;
    this.list.scrollIntoView({ block: "nearest" });
    this.search.ariaExpanded = String(choices.length > 0);
    const status = byId("match-count");
    status.className = choices.length > 0 || !query ? "unseen" : "";
    status.textContent =
      choices.length > 0 ? counted(choices.length, "choice") : query && "No operation fits these words.";
    // Enter takes the best match of a search. Without one, it takes nothing that was not chosen.
    this.activate(query && choices[0] && choices[0].group !== RELATED ? 0 : -1);
  }

  private drawOption(choice: Choice): HTMLElement {
    const { title, detail, steps } = choice;
    const option = element("div", ONCE, element("strong", "", title), element("span", "detail", detail));
    option.append(...drawCaveats(choice));
    Object.assign(option, { id: newId(), role: "option", title: steps.map(({ operation }) => operation).join("\n") });
    option.addEventListener("click", (event) => {
      if (event.detail > 1) return; // The first click opened the list, and may have scrolled it under the pointer.
      this.search.value = "";
      this.close();
      this.actions.add(steps);
    });
    return option;
  }

  private activate(index: number): void {
    this.active = index;
    for (const [at, option] of this.options.entries()) option.ariaSelected = String(at === index);
    const option = this.options[index];
    if (option) this.search.setAttribute("aria-activedescendant", option.id);
    else this.search.removeAttribute("aria-activedescendant");
    if (index > 0) option?.scrollIntoView({ block: "nearest" });
    else this.list.scrollTop = 0;
  }

  private async onKey(event: KeyboardEvent): Promise<void> {
    const { key } = event;
    if (event.isComposing || !["Enter", "Escape", "ArrowDown", "ArrowUp"].includes(key)) return;
    event.preventDefault();
    if (key === "Escape") {
      if (this.list.hidden) this.search.value = "";
      return this.close();
    }
    const { turn } = this;
    await this.opening; // Typing may be ahead of the list.
    if (turn !== this.turn) return; // It went on, so the list is not the one that this key was meant for.
    if (key === "Enter") return this.options[this.active]?.click();
    if (this.list.hidden) return this.open();
    const count = this.options.length;
    this.activate(key === "ArrowDown" ? (this.active + 1) % count : (Math.max(this.active, 0) + count - 1) % count);
  }
}

/** The largest groups first, since the small ones are the exotic ones, and last what cannot run. */
function inBrowsingOrder(choices: readonly Choice[]): Choice[] {
  const sizes = new Map<string, number>();
  for (const { group } of choices) if (group !== MISFITS) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return choices.toSorted((a, b) => (sizes.get(b.group) ?? 0) - (sizes.get(a.group) ?? 0));
}

/** Routes that may disappoint would crowd the list, so they are left to "From … to …" if there are better ones. */
function worthOffering(routes: readonly Route[]): Route[] {
  const sound = routes.filter(({ caveats }) => caveats.length === 0);
  return (sound.length > 0 ? sound : routes).filter(({ steps }) => steps.length > 0);
}

function drawGroup(name: string): HTMLElement {
  const heading = Object.assign(element("div", "group", name), { ariaHidden: "true" });
  return Object.assign(element("div", "", heading), { role: "group", ariaLabel: name });
}
