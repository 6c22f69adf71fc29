// "From … to …": the core's planned routes between two formats.
import type { PlannedStep } from "samewise";
import { ask } from "../core.js";
import { choice, showDialog } from "../dialog.js";
import { element, fill } from "../dom.js";
import { messageOf } from "../notice.js";
import type { CatalogChoice } from "./catalog.js";
import { textOf } from "./control.js";
import { inWords, titleOfAll } from "./names.js";

export interface Route {
  title: string;
  /** What it sets and asks for. */
  detail: string;
  /** Why it may disappoint. */
  caveats: string[];
  steps: PlannedStep[];
}

/** Best first. A route without steps means that nothing needs doing. */
export async function planRoutes(from: string, to: string): Promise<Route[]> {
  const { routes, caveats } = await ask("plan", from, to);
  return routes.map((steps, index) => {
    const settings = steps.flatMap(({ parameters = {} }) => Object.entries(parameters));
    const needs = steps.flatMap((step) => step.needs ?? []);
    const remarks = [
      ...settings.map(([name, value]) => `${inWords(name)}: ${textOf(value)}`),
      ...(needs.length > 0 ? [`Asks for: ${needs.map(inWords).join(", ")}`] : []),
    ];
    return {
      title: titleOfAll(steps),
      detail: remarks.join(" · "),
      caveats: caveats[index] ?? [],
      steps,
    };
  });
}

export function drawCaveats({ caveats }: Route): HTMLElement[] {
  return caveats.map((caveat) => element("span", "detail caveat", `▲ ${caveat}`));
}

/** `start` is what the pipeline gives so far, or "" if that is not known. */
export function showRoutes(catalog: CatalogChoice, start: string, add: (steps: PlannedStep[]) => void): void {
  const endOf = (chosen: string) =>
    Object.assign(element("select", "", new Option("Choose…", ""), ...catalog.optionsWith(chosen)), { value: chosen });
  const [from, to] = [endOf(start), endOf("")];
  const list = element("ul", "choices");
  const status = Object.assign(element("p", "aside"), { role: "status" });

  function rowOf(route: Route): HTMLElement {
    const chooser = choice(route.title, route.detail, () => add(route.steps));
    chooser.append(...drawCaveats(route));
    return element("li", "", chooser);
  }

  async function plan(): Promise<void> {
    fill(list);
    status.textContent = "Choose both ends to see the routes.";
    if (!from.value || !to.value) return;
    const routes = await planRoutes(from.value, to.value);
    const rows = routes.filter(({ steps }) => steps.length > 0).map(rowOf);
    fill(list, ...rows);
    if (rows.length > 0) status.textContent = "The best route is first. Choosing one adds its steps at the end.";
    else if (routes.length > 0) status.textContent = "That takes no step.";
    else status.textContent = `No route leads from ${from.value} to ${to.value}.`;
  }

  const replan = () => plan().catch((error) => fill(status, messageOf(error)));
  const ends = element("div", "ends", element("label", "", "From", from), element("label", "", "To", to));
  ends.addEventListener("change", replan);
  showDialog("From … to …", ends, list, status);
  if (start) to.focus();
  replan();
}
