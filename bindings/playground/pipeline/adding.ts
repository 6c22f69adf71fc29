// New steps are tried out on a copy of the text, and reach the pipeline only when they have what they need.
import type { ChainDiagnostic, Json, PipelineLintResult, PlannedStep, StepChange, StepField } from "samewise";
import { ask } from "../core.js";
import { closeDialog, showDialog } from "../dialog.js";
import { button, element, fill } from "../dom.js";
import type { Work } from "../drafts.js";
import { messageOf } from "../notice.js";
import { ONCE } from "../second-press.js";
import { drawFinding } from "./card.js";
import { inAskingOrder, isAskable, isGiven, StepForm } from "./form.js";
import { inWords, titleOf, titleOfAll } from "./names.js";
import { Queue } from "./queue.js";

export function changeOf(index: number, parameter: string, value: Json | undefined): StepChange {
  return value === undefined ? { action: "unset", index, parameter } : { action: "set", index, parameter, value };
}

/** A secret is asked for even where the step would run without it, since then it would protect nothing. */
const isAsked = (field: StepField): boolean => isAskable(field) && (field.needed || field.secret === true);
const isLacking = (field: StepField): boolean => isAsked(field) && !isGiven(field);

class Trial {
  private result: PipelineLintResult | undefined;

  constructor(public work: Work) {}

  async change(change: StepChange): Promise<void> {
    this.work = { ...this.work, text: (await ask("edit", this.work, change)).text };
    this.result = (await ask("lintPipeline", this.work)).result;
  }

  fieldsOf(index: number): StepField[] {
    return this.result?.steps[index]?.fields ?? [];
  }

  findingsOf(index: number): ChainDiagnostic[] {
    return (
      this.result?.diagnostics.filter(({ stepIndex, severity }) => stepIndex === index && severity !== "INFO") ?? []
    );
  }
}

/** The dialog's part for one of the new steps. */
class Question {
  readonly root: HTMLElement;
  readonly form: StepForm;
  private readonly others = element("div", "notes");
  private showsAll = false;
  private readonly more = button("link", () => this.showAll());

  constructor(
    private readonly trial: Trial,
    private readonly index: number,
    heading: string | false,
    set: (change: StepChange) => Promise<void>,
  ) {
    this.form = new StepForm({ set: (name, value) => set(changeOf(index, name, value)), drawFinding });
    this.root = element("section", "", heading && element("h3", "", heading), this.form.root, this.others, this.more);
    this.update();
  }

  private get fields(): StepField[] {
    return inAskingOrder(this.trial.fieldsOf(this.index));
  }

  private get hidden(): StepField[] {
    return this.showsAll ? [] : this.fields.filter((field) => !isAsked(field) && !isGiven(field));
  }

  /** The first parameter that is needed and not given, or that the server would refuse. */
  get obstacle(): StepField | undefined {
    const errors = this.trial.findingsOf(this.index).filter(({ severity }) => severity === "ERROR");
    const isRefused = (field: StepField) => errors.some(({ parameter }) => parameter === field.name);
    return this.fields.find((field) => (field.needed && !isGiven(field)) || isRefused(field));
  }

  /** Its first secret, if it has some and none is given. */
  get missingSecret(): StepField | undefined {
    const secrets = this.fields.filter(({ secret }) => secret);
    return secrets.some(isGiven) ? undefined : secrets[0];
  }

  update(): void {
    const { fields, hidden } = this;
    // What is still to be filled in is no fault yet.
    const isUnanswered = ({ parameter }: ChainDiagnostic) =>
      fields.some((field) => field.name === parameter && !isGiven(field));
    const findings = this.trial.findingsOf(this.index).filter((finding) => !isUnanswered(finding));
    const others = this.form.update(
      fields.filter((field) => !hidden.includes(field)),
      findings,
    );
    fill(this.others, ...others.map((finding) => drawFinding(finding)));
    this.more.hidden = hidden.length === 0;
    this.more.textContent = `More parameters (${hidden.length})`;
  }

  private showAll(): void {
    const [first] = this.hidden;
    this.showsAll = true;
    this.update();
    if (first) this.form.focus(first.name);
  }
}

/** Calls `accept` with the text that has the steps at `index`, after asking for what the core could not fill in. */
export async function addSteps(
  work: Work,
  index: number,
  steps: PlannedStep[],
  accept: (text: string, wasAsked: boolean) => void,
): Promise<void> {
  const trial = new Trial(work);
  await trial.change({ action: "insert", index, steps });
  const asking = [...steps.entries()].filter(([offset]) => trial.fieldsOf(index + offset).some(isLacking));
  if (asking.length === 0) return accept(trial.work.text, false);

  const status = Object.assign(element("p", "ERROR"), { role: "alert" });
  const queue = new Queue((error) => fill(status, messageOf(error)));
  const set = (change: StepChange) =>
    queue.add(async () => {
      await trial.change(change);
      fill(status);
      for (const question of questions) question.update();
    });
  const questions = asking.map(
    ([offset, { operation }]) => new Question(trial, index + offset, steps.length > 1 && titleOf(operation), set),
  );

  const submit = (isSecretWaived: boolean) =>
    queue.add(async () => {
      if (!form.checkVisibility()) return; // It was submitted twice, or cancelled meanwhile.
      for (const { obstacle, missingSecret, form } of questions) {
        const field = obstacle ?? (isSecretWaived ? undefined : missingSecret);
        if (!field) continue;
        fill(status, `"${inWords(field.name)}" needs ${isGiven(field) ? "another" : "a"} value.`);
        waive.hidden = obstacle !== undefined;
        return form.focus(field.name);
      }
      closeDialog();
      accept(trial.work.text, true);
    });
  const waive = Object.assign(
    button(ONCE, () => submit(true), "Add without it"),
    { hidden: true },
  );
  const add = element("button", `primary ${ONCE}`, steps.length > 1 ? "Add the steps" : "Add the step");
  const buttons = element("div", "buttons", status, waive, button("", closeDialog, "Cancel"), add);
  const form = element("form", "", ...questions.map(({ root }) => root), buttons);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(false);
  });
  showDialog(titleOfAll(steps), form);
}
