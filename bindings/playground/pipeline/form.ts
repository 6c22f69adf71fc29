// A step's parameters as a form. It is kept and updated, not drawn anew, since it changes while it is typed in.
import type { ChainDiagnostic, Json, StepField } from "samewise";
import { arrange, type Child, element, fill, newId } from "../dom.js";
import { type Control, controlFor, textOf } from "./control.js";
import { inWords } from "./names.js";

export interface FormActions {
  /** Undefined takes the parameter out. */
  set(parameter: string, value: Json | undefined): Promise<void>;
  drawFinding(diagnostic: ChainDiagnostic): HTMLElement;
}

export const isGiven = ({ value }: StepField): boolean => textOf(value) !== "" && textOf(value) !== "[]";

/** No form can give an upload, and lint says so where one is needed. */
export const isAskable = ({ type }: StepField): boolean => type !== "file";

/** Secrets come first, and of those the plainest: `password` before `ownerPassword`. The rest keep their order. */
export function inAskingOrder(fields: readonly StepField[]): StepField[] {
  const rankOf = ({ secret, name }: StepField) => (secret ? name.length : Number.MAX_SAFE_INTEGER);
  return fields.filter(isAskable).sort((a, b) => rankOf(a) - rankOf(b));
}

function hintOf({ type, min, max, description, default: described, offer, values }: StepField): string {
  const usual = [offer ?? described].flat().map(textOf).join(", ");
  const bounds = [
    min !== undefined && `from ${min}`,
    max !== undefined && `${min === undefined ? "up " : ""}to ${max}`,
  ];
  const kind = type === "integer" ? "A whole number" : type === "number" ? "A number" : undefined;
  const range = kind && !values && [kind, ...bounds].filter(Boolean).join(" ");
  return [description, range, usual && type !== "boolean" && !values && `For example ${usual}`]
    .filter(Boolean)
    .join(" · ");
}

class Row {
  readonly root: HTMLElement;
  readonly control: Control;
  private readonly notes = Object.assign(element("div", "notes"), { id: newId() });
  /** How many of its changes have not reached the file yet. */
  private underWay = 0;

  constructor(field: StepField, actions: FormActions) {
    this.control = controlFor(field);
    this.control.write(field.value);
    const { input, root } = this.control;
    const label = Object.assign(element("label", "", inWords(field.name)), { id: newId(), title: field.name });
    input.id = label.htmlFor = newId();
    input.setAttribute("aria-labelledby", label.id);
    input.setAttribute("aria-describedby", this.notes.id);
    this.root = element("div", "field", label, root, this.notes);
    root.addEventListener("input", async () => {
      this.underWay++;
      await actions.set(field.name, this.control.read());
      this.underWay--;
    });
  }

  update(field: StepField, findings: readonly HTMLElement[]): void {
    if (this.underWay === 0 && textOf(this.control.read()) !== textOf(field.value)) this.control.write(field.value);
    const hint = hintOf(field);
    fill(this.notes, hint !== "" && element("p", "detail", hint), ...findings);
    this.root.classList.toggle("wide", findings.length > 0 || field.list === true);
  }
}

export class StepForm {
  readonly root = element("div", "form");
  private readonly rows = new Map<string, Row>();
  private readonly headings = [element("p", "group", "Needed"), element("p", "group", "Optional")] as const;

  constructor(private readonly actions: FormActions) {}

  /** Shows each finding under its parameter, and returns those that belong to none. */
  update(fields: readonly StepField[], diagnostics: readonly ChainDiagnostic[]): ChainDiagnostic[] {
    const asked = inAskingOrder(fields);
    const rowOf = (field: StepField) => {
      const row = this.rows.get(field.name) ?? new Row(field, this.actions);
      this.rows.set(field.name, row);
      const own = diagnostics.filter(({ parameter }) => parameter === field.name);
      row.update(
        field,
        own.map((finding) => this.actions.drawFinding(finding)),
      );
      return row.root;
    };
    const needed = asked.filter((field) => field.needed).map(rowOf);
    const optional = asked.filter((field) => !field.needed);
    const [neededHeading, optionalHeading] = this.headings;
    const parts: Child[] = [needed.length > 0 && neededHeading, ...needed];
    if (optional.length > 0) parts.push(needed.length > 0 && optionalHeading, ...optional.map(rowOf));
    arrange(
      this.root,
      parts.filter((part) => part instanceof Element),
    );
    return diagnostics.filter(({ parameter }) => !asked.some(({ name }) => name === parameter));
  }

  focus(parameter: string): void {
    this.rows.get(parameter)?.control.input.focus();
  }
}
