// A row of tabs, with the keys that such a row has.
import { byId } from "./dom.js";

/** The tab named NAME is the button `NAME-tab`, and shows `NAME-view`. Returns the function that selects one. */
export function tabList<Name extends string>(
  names: readonly Name[],
  onSelect?: (name: Name) => void,
): (name: Name) => void {
  function select(name: Name): void {
    for (const each of names) {
      const tab = byId(`${each}-tab`);
      tab.ariaSelected = String(each === name);
      tab.tabIndex = each === name ? 0 : -1;
      byId(`${each}-view`).hidden = each !== name;
    }
    onSelect?.(name);
  }

  for (const [index, name] of names.entries()) {
    const tab = byId(`${name}-tab`);
    tab.addEventListener("click", () => select(name));
    tab.addEventListener("keydown", ({ key }) => {
      const target = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[key];
      const next = target === undefined ? undefined : names.at(target % names.length);
      if (!next) return;
      select(next);
      byId(`${next}-tab`).focus();
    });
  }
  return select;
}
