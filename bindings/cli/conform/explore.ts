// --explore: asks every implementation the core's variants, and prints where they part.
import { type CaseVariant, core, missingFixture, type PlannedCase, type ProbeAttempt } from "../binding.js";
import { Exit } from "../command.js";
import { warn } from "../diagnostics.js";
import { writeWhole } from "../files.js";
import { print, write } from "../output.js";
import { plain } from "../report/markdown.js";
import { logLines, problemsText } from "../report/text.js";
import { counted, listed, printable, style } from "../terminal.js";
import { Trouble, UsageError } from "../trouble.js";
import { findingMarkdown, findingText } from "./finding-text.js";
import type { Implementation } from "./implementation.js";
import { appendSummary } from "./job-summary.js";
import { Respondent } from "./respondent.js";
import { withinLimits } from "./side-by-side.js";
import type { SuiteFiles } from "./suite-files.js";
import { exitIfInterrupted, inParallel, isInterrupted, watch } from "./watch.js";

const REMEMBERED_BYTES_MAX = 64 << 20;

export interface ExploreSettings {
  count: number;
  seed: number;
  jobs: number;
  savePath: string | undefined;
  summaryPath: string | undefined;
}

class Exploration {
  tally: string | undefined;
  /** Why it ended early. */
  stop: string | undefined;
  /** How many variants were asked, and how many of those got enough answers to prove something. */
  asked = 0;
  compared = 0;
  leftOut = 0;
  /** Shrinking meets the same small inputs over and over. */
  private readonly remembered = new Map<string, ProbeAttempt[]>();
  private rememberedBytes = 0;

  constructor(
    private readonly respondents: readonly Respondent[],
    private readonly jobs: number,
  ) {}

  async take(variant: CaseVariant): Promise<void> {
    const { probe } = core().conform;
    const { tally } = this;
    let step = probe(variant.ticket, { tally });
    if (step.leftOut) this.leftOut++;
    for (let isFirst = true; step.ask; isFirst = false) {
      const { ask, ticket = "" } = step;
      const attempts = await this.attemptsAt(ask, isFirst && variant.original === true);
      if (isInterrupted()) return;
      step = withinLimits(attempts, (given) => probe(ticket, { attempts: given, tally }));
      if (!isFirst || variant.original) continue;
      this.asked++;
      if ((step.answered ?? 0) >= Math.min(2, this.respondents.length)) this.compared++;
    }
    this.tally = step.tally ?? tally;
    this.stop = step.stop;
  }

  private async attemptsAt(question: PlannedCase, isOriginal: boolean): Promise<ProbeAttempt[]> {
    const known = this.remembered.get(question.request);
    if (known) return known;
    const attempts = await inParallel(this.respondents, this.jobs, (each) => each.answer(question, isOriginal));
    this.rememberedBytes += question.request.length + JSON.stringify(attempts).length;
    if (this.rememberedBytes < REMEMBERED_BYTES_MAX) this.remembered.set(question.request, attempts);
    return attempts;
  }
}

export async function explore(
  suites: SuiteFiles,
  implementations: readonly Implementation[],
  { count, seed, jobs, savePath, summaryPath }: ExploreSettings,
): Promise<Exit> {
  const plans = implementations.map((each) => suites.plan({ ...each, knownFailures: undefined }, { sideBySide: true }));
  if (savePath !== undefined && suites.has(savePath)) {
    throw new UsageError(`--save would overwrite the suite ${savePath}. Name a new file`);
  }
  const respondents = plans.map((plan, i) => new Respondent(implementations[i] as Implementation, plan));
  for (const planned of plans[0]?.cases ?? []) {
    if (missingFixture(planned)) warn(`The case ${planned.id} is not varied, since ${planned.fixture} does not exist`);
  }
  const isComparable = (id: string): boolean =>
    respondents.filter(({ cases }) => cases.has(id)).length >= Math.min(2, respondents.length);
  const leaveOut = plans[0]?.cases.map(({ id }) => id).filter((id) => !isComparable(id));
  const varied = core().conform.vary(suites.documents, count, { seed, filters: suites.filters, leaveOut });
  suites.demandOk(varied, "Nothing was explored");
  const total = varied.variants.filter(({ original }) => !original).length;
  if (total === 0)
    throw new Trouble("Nothing was explored: no case that the implementations share has options to vary");

  const exploration = new Exploration(respondents, jobs);
  await watch(
    respondents.map(({ subject }) => subject),
    () => `${exploration.asked + exploration.leftOut}/${total}`,
    async () => {
      await inParallel(respondents, jobs, (each) => each.greet());
      for (const variant of varied.variants) if (!exploration.stop && !isInterrupted()) await exploration.take(variant);
    },
  );

  const { tally, compared } = exploration;
  const { findings, suite } = tally === undefined ? { findings: [], suite: "" } : core().conform.findings(tally);
  const isSaved = savePath !== undefined && findings.length > 0;
  if (isSaved) writeWhole(savePath, suite);
  const problems = respondents.flatMap(({ implementation, trouble }) =>
    trouble ? [`${implementation.name}: ${trouble}`] : [],
  );
  const notes = notesOn(exploration, total, count, respondents.length);
  const names = listed(
    implementations.map(({ name }) => name),
    "and",
  );
  const verdict = `${counted(findings.length, "finding")} in ${counted(exploration.asked, "variant")}, with ${names} and the seed ${seed}`;
  if (summaryPath) {
    const lines = [verdict, ...problems, ...notes].map(plain);
    appendSummary(summaryPath, ["## Drift", ...lines, ...findings.map(findingMarkdown)]);
  }
  for (const finding of findings) print(findingText(finding));
  for (const { log } of respondents) for (const line of logLines(log)) print(line);
  write(problemsText(problems));
  for (const note of notes) print(style.dim(note));
  const isClean = findings.length === 0 && problems.length === 0 && compared > 0;
  print(style.bold(style[isClean ? "green" : "red"](printable(verdict))));
  if (savePath !== undefined)
    print(style.dim(isSaved ? `They are saved in ${printable(savePath)}` : "Nothing was saved"));
  exitIfInterrupted();
  if (compared === 0 && findings.length === 0)
    throw new Trouble("Nothing was compared: too few implementations answered");
  return isClean ? Exit.Clean : Exit.Findings;
}

/** Whatever makes the run prove less than was asked. */
function notesOn(
  { asked, compared, leftOut, stop }: Exploration,
  total: number,
  count: number,
  width: number,
): string[] {
  const notes = [
    width === 1 && "With one implementation, only crashes and hangs can be found",
    total < count && `The options allow only ${counted(total, "variant")}`,
    leftOut > 0 && `Left out ${counted(leftOut, "variant")} that would repeat a crash or a hang`,
    compared < asked && `Too few implementations answered ${counted(asked - compared, "variant")} to compare them`,
    stop && `${stop}, so exploring ended early. Mend what it found, and explore again`,
    isInterrupted() && "The run was interrupted",
  ];
  return notes.filter((note) => typeof note === "string");
}
