export type Child = Node | string | false | undefined;

const SVG = "http://www.w3.org/2000/svg";

let lastId = 0;

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function newId(): string {
  return `part-${++lastId}`;
}

/** Strings become text nodes, which is what keeps users' text from being read as HTML. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return parent;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  return fill(made, ...children);
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

/** One of the drawings in index.html. It only adorns, so a screen reader passes it by. */
export function drawing(className: string, name: string): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#draw-${name}`);
  return svg;
}

/** Gives a button that shows only a drawing its name, and the same as a tooltip. */
export function named<Control extends HTMLElement>(control: Control, name: string): Control {
  control.ariaLabel = name;
  control.title = name;
  return control;
}

/** Like `replaceChildren`, but the child that holds the focus is never taken out, which would lose the focus. */
export function arrange(parent: Element, children: readonly Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  if (children.every((child, index) => parent.children[index] === child)) return;
  const at = children.findIndex((child) => child.parentNode === parent && child.contains(document.activeElement));
  if (at >= 0) parent.prepend(...children.slice(0, at));
  parent.append(...children.slice(at + 1));
}

/** Keeps a field that is being typed in where it is on the screen, while `change` resizes what stands above it. */
export function keepingPlace(change: () => void): void {
  const field = document.activeElement?.closest("input, select, textarea, .cm-editor");
  const top = field?.getBoundingClientRect().top ?? 0;
  change();
  if (field) scrollBy(0, field.getBoundingClientRect().top - top);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
