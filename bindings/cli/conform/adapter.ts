// An adapter across its starts: one request at a time, and a new process after each crash.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type CaseFault, millisecondsSince, timerMs } from "../binding.js";
import { AdapterProcess, type Launch } from "./adapter-process.js";
import { Log } from "./output-reader.js";

// An adapter that has answered before is more likely to have met a row of hard cases than to be broken.
const SILENT_STARTS_MAX = { neverAnswered: 4, answeredBefore: 10 };
const STRAY_WAIT_MS = 500; // How long the right reply may still take after one with a wrong id.

/** What the core makes of a line that an adapter printed. */
export interface Reading {
  isReply: boolean;
  /** It is a broken reply, after which the adapter is started again. */
  isMalformed?: boolean | undefined;
  /** It is a reply with another id. */
  isStray?: boolean | undefined;
  /** Why a line that looks like a reply is none. */
  doubt?: string | undefined;
}

/** With neither `reply` nor `fault`, the run was interrupted. */
export interface Exchange {
  reply?: string | undefined;
  fault?: CaseFault | undefined;
  log?: string | undefined;
  durationMs?: number | undefined;
}

export class Adapter {
  /** Why nothing more is asked, once that is so. */
  surrender: string | undefined;
  hasAnswered = false;
  private process: AdapterProcess | undefined;
  private readonly log = new Log();
  private lastReply = "";
  private silentStarts = 0;
  private isInterrupted = false;

  /** `startup` is the further seconds for the first reply after a start. */
  constructor(private readonly launch: Launch & { startup: number }) {}

  /** Whether it runs, and has answered since it started. */
  get isWarm(): boolean {
    return this.process?.hasAnswered === true && !this.process.hasExited;
  }

  /** Throws `Trouble` if it cannot be started, unless there are answers to keep. */
  async ask(request: string, seconds: number, read: (line: string, durationMs: number) => Reading): Promise<Exchange> {
    const process = await this.started();
    if (!process) return { fault: { kind: "abandoned", detail: this.surrender } };
    if (this.isInterrupted) process.kill();
    const isFresh = !process.hasAnswered;
    const start = performance.now();
    let durationMs = 0;
    let reading: Reading | undefined;
    let doubted: Reading | undefined;
    const outcome = await process.ask(request, timerMs(seconds + (isFresh ? this.launch.startup : 0)), (line) => {
      durationMs = millisecondsSince(start);
      reading = read(line, durationMs);
      if (reading.isReply || !reading.doubt || doubted?.isStray || this.repeatsLastReply(line)) return reading.isReply;
      doubted = reading;
      if (reading.isStray) process.shortenWait(STRAY_WAIT_MS);
      return false;
    });

    if (outcome.kind === "reply") {
      this.hasAnswered = true;
      this.silentStarts = 0;
      this.lastReply = outcome.line;
      await (reading?.isMalformed ? this.retire() : nextTurn()); // What it logged just before may still be in the pipe.
      return { reply: outcome.line, durationMs, log: this.log.take() };
    }
    durationMs = millisecondsSince(start);
    await this.retire();
    if (this.isInterrupted) return { log: this.log.take() };
    // It was already leaving after its last reply, which is not this request's doing.
    if (outcome.kind === "fault" && outcome.isVoluntary && !isFresh) return this.ask(request, seconds, read);
    if (isFresh) this.countSilentStart();
    const late: CaseFault = { kind: doubted?.isStray ? "stray" : "silence", seconds };
    const fault = outcome.kind === "fault" ? outcome.fault : late;
    fault.detail ??= doubted?.doubt;
    return { fault, durationMs, log: this.log.take() };
  }

  private async started(): Promise<AdapterProcess | undefined> {
    if (this.process?.hasExited) await this.retire();
    try {
      if (!this.surrender) this.process ??= await AdapterProcess.start(this.launch, this.log);
    } catch (error) {
      this.surrender = (error as Error).message;
      if (!this.hasAnswered) throw error;
    }
    return this.process;
  }

  /** An adapter that logs its reply before sending it has been heard at the log's line, and now comes the reply itself. */
  private repeatsLastReply(line: string): boolean {
    return line.length < this.lastReply.length && this.lastReply.trimEnd().endsWith(line.trim());
  }

  private countSilentStart(): void {
    const most = SILENT_STARTS_MAX[this.hasAnswered ? "answeredBefore" : "neverAnswered"];
    if (++this.silentStarts >= most) this.surrender = `The adapter answered nothing in ${most} starts in a row`;
  }

  private async retire(): Promise<void> {
    await this.process?.stop();
    this.process = undefined;
  }

  /** Makes an `ask` that is under way end at once. */
  interrupt(): void {
    this.isInterrupted = true;
    this.process?.kill();
  }

  async close(): Promise<void> {
    await this.process?.dismiss();
  }
}
