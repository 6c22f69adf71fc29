// The control with which one parameter is given: a list of choices, tick boxes, or a field for text.
import type { Json, StepField } from "samewise";
import { button, element } from "../dom.js";

export interface Control {
  root: HTMLElement;
  /** What a label names, and the focus goes to. */
  input: HTMLElement;
  /** Undefined if nothing is given. */
  read(): Json | undefined;
  write(value: Json | undefined): void;
}

/** A number that JSON can hold as it was typed. Anything else goes into the file as text, for the core to judge. */
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d{1,15})?$/;

export function textOf(value: Json | undefined): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return JSON.stringify(value, (_, each) => (typeof each === "bigint" ? String(each) : each));
}

function typedAs({ type }: StepField, text: string): Json {
  return (type === "integer" || type === "number") && PLAIN_NUMBER.test(text.trim()) ? Number(text) : text;
}

const itemsOf = (value: Json | undefined): Json[] =>
  Array.isArray(value) ? value : textOf(value) ? [value as Json] : [];

export function controlFor(field: StepField): Control {
  const values = field.type === "boolean" ? [true, false] : field.values;
  if (field.secret) return secretControl(field);
  if (field.list && field.type !== "object") return values ? tickBoxes(values) : linesControl(field);
  return values ? choiceControl(field, values) : textControl(field);
}

function textControl(field: StepField): Control {
  // A field of one line would drop the line breaks of a value that has them.
  const hasLines = field.type === "object" || textOf(field.value).includes("\n");
  const input = hasLines ? element("textarea", "") : element("input", "");
  if (field.type === "object") input.placeholder = field.list ? "A list, in JSON" : "An object, in JSON";
  Object.assign(input, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  const isCount = (field.type === "integer" || field.type === "number") && (field.min ?? -1) >= 0;
  if (isCount) input.inputMode = "decimal"; // That keyboard has no minus sign.
  return {
    root: input,
    input,
    read: () => (input.value === "" ? undefined : typedAs(field, input.value)),
    write(value) {
      input.value = textOf(value);
    },
  };
}

function secretControl(field: StepField): Control {
  const control = textControl(field);
  const input = Object.assign(control.input as HTMLInputElement, { autocomplete: "new-password" });
  const hide = (isHidden: boolean) => {
    input.setAttribute("type", isHidden ? "password" : "text");
    input.classList.toggle("secret", isHidden);
    toggle.textContent = isHidden ? "Show" : "Hide";
    toggle.ariaLabel = `${toggle.textContent} ${field.name}`;
  };
  const toggle = button("", () => hide(!input.classList.contains("secret")));
  hide(true);
  return { ...control, root: element("div", "joined", input, toggle) };
}

function linesControl(field: StepField): Control {
  const input = Object.assign(element("textarea", ""), { spellcheck: false, placeholder: "One on each line" });
  return {
    root: input,
    input,
    read() {
      const lines = input.value.split("\n").filter((line) => line.trim() !== "");
      return lines.length > 0 ? lines.map((line) => typedAs(field, line)) : undefined;
    },
    write(value) {
      input.value = itemsOf(value).map(textOf).join("\n");
    },
  };
}

/** A value of the file's that is not listed is shown as one more choice, so that the form never hides it. */
function choiceControl(field: StepField, listed: readonly Json[]): Control {
  const select = element("select", "");
  const other = textControl(field);
  const otherOption = new Option("Something else…");
  const isOpenEnded = !field.enforced && field.type !== "boolean";
  let values = listed;
  other.input.ariaLabel = "Another value";
  select.addEventListener("input", () => {
    other.root.hidden = !otherOption.selected;
  });
  const labelOf = (value: Json) => (typeof value === "boolean" ? (value ? "Yes" : "No") : textOf(value) || "(empty)");
  return {
    root: element("div", "stacked", select, isOpenEnded && other.root),
    input: select,
    read: () => (otherOption.selected ? other.read() : values[select.selectedIndex - 1]),
    write(value) {
      const isIt = (each: Json) => textOf(each) === textOf(value);
      values = value === undefined || listed.some(isIt) ? listed : [...listed, value];
      const options = values.map((each) => new Option(labelOf(each)));
      select.replaceChildren(new Option("Not set", ""), ...options, ...(isOpenEnded ? [otherOption] : []));
      select.selectedIndex = value === undefined ? 0 : values.findIndex(isIt) + 1;
      other.root.hidden = true;
    },
  };
}

function tickBoxes(listed: readonly Json[]): Control {
  const root = Object.assign(element("div", "ticks"), { role: "group", tabIndex: -1 });
  let values = listed;
  return {
    root,
    input: root,
    read() {
      const boxes = root.querySelectorAll("input");
      const ticked = values.filter((_, index) => boxes[index]?.checked);
      return ticked.length > 0 ? ticked : undefined;
    },
    write(value) {
      const [given, known] = [itemsOf(value).map(textOf), listed.map(textOf)];
      values = [...listed, ...itemsOf(value).filter((item) => !known.includes(textOf(item)))];
      const boxOf = (text: string) =>
        Object.assign(element("input", ""), { type: "checkbox", checked: given.includes(text) });
      root.replaceChildren(...values.map(textOf).map((text) => element("label", "", boxOf(text), text)));
    },
  };
}
