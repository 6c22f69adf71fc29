// New steps are tried out on a copy of the text, and reach the pipeline only when they have what they need.
import type { ChainDiagnostic, Json, PipelineLintResult, PlannedStep, StepChange, StepField } from "samewise";
import { ask } from "../core.js";
import { closeDialog, showDialog } from "../dialog.js";
import { button, element, fill } from "../dom.js";
import type { Work } from "../drafts.js";
import { messageOf } from "../notice.js";
import { edited } from "../positions.js";
import { ONCE } from "../second-press.js";
import { drawFinding } from "./card.js";
import { inAskingOrder, isAskable, isGiven, StepForm } from "./form.js";
import { inWords, titleOf, titleOfAll } from "./names.js";
import { Queue } from "./queue.js";

export function changeOf(index: number, parameter: string, value: Json | undefined): StepChange {
  return value === undefined ? { action: "unset", index, parameter } : { action: "set", index, parameter, value };
}

class Trial {
  private result: PipelineLintResult | undefined;

  constructor(public work: Work) {}

  async change(change: StepChange): Promise<void> {
    await this.take((await ask("edit", this.work, change)).text);
  }

  /** Does nothing if the text has gone on since the finding was made. */
  async repair(finding: ChainDiagnostic): Promise<void> {
    if (!finding.repair || !this.result?.diagnostics.includes(finding)) return;
    await this.take(edited(this.work.text, finding.repair.edits));
  }

  private async take(text: string): Promise<void> {
    this.work = { ...this.work, text };
    this.result = (await ask("lintPipeline", this.work)).result;
  }

  /** What is needed, what lint misses, and secrets: a step may run without those, but would protect nothing. */
  asks(index: number, field: StepField): boolean {
    const isMissed = this.findingsOf(index).some(({ parameter }) => parameter === field.name);
    return isAskable(field) && (field.needed || field.secret === true || isMissed);
  }

  lacksAny(index: number): boolean {
    return this.fieldsOf(index).some((field) => this.asks(index, field) && !isGiven(field));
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
    attempt: (change: () => Promise<void>) => Promise<void>,
  ) {
    const repair = (finding: ChainDiagnostic) => {
      this.form.focus(finding.parameter ?? "");
      attempt(() => trial.repair(finding));
    };
    this.form = new StepForm({
      set: (name, value) => attempt(() => trial.change(changeOf(index, name, value))),
      drawFinding: (finding) => drawFinding(finding, () => repair(finding)),
    });
    this.root = element("section", "", heading && element("h3", "", heading), this.form.root, this.others, this.more);
    this.update();
  }

  private get fields(): StepField[] {
    return inAskingOrder(this.trial.fieldsOf(this.index));
  }

  private get hidden(): StepField[] {
    return this.showsAll ? [] : this.fields.filter((field) => !this.trial.asks(this.index, field) && !isGiven(field));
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
    const isUnanswered = ({ parameter, severity }: ChainDiagnostic) =>
      severity === "ERROR" && fields.some((field) => field.name === parameter && !isGiven(field));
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
  const asking = [...steps.entries()].filter(([offset]) => trial.lacksAny(index + offset));
  if (asking.length === 0) return accept(trial.work.text, false);

  const status = Object.assign(element("p", "ERROR"), { role: "alert" });
  const queue = new Queue((error) => fill(status, messageOf(error)));
  const attempt = (change: () => Promise<void>) =>
    queue.add(async () => {
      await change();
      fill(status);
      for (const question of questions) question.update();
    });
  const questions = asking.map(
    ([offset, { operation }]) => new Question(trial, index + offset, steps.length > 1 && titleOf(operation), attempt),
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
