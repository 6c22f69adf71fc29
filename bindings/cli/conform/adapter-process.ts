// One start of an adapter: its pipes, and its end.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import spawn from "cross-spawn";
import type { CaseFault } from "../binding.js";
import { isFolder, reasonOf } from "../files.js";
import { Trouble } from "../trouble.js";
import { type Log, OutputReader } from "./output-reader.js";
import { descendantsOf, HAS_GROUPS, killTree } from "./process-tree.js";

const LAST_OUTPUT_WAIT_MS = 500; // A process that escaped may hold the pipes open for ever.
const EXIT_WAIT_MS = 2000;

/** How to start an adapter. */
export interface Launch {
  /** The program, then its arguments. */
  command: readonly string[];
  cwd?: string | undefined;
  /** Added to the runner's own. */
  env?: Readonly<Record<string, string>> | undefined;
}

/** What ends the wait for a reply. */
export type Outcome =
  { kind: "reply"; line: string } | { kind: "fault"; fault: CaseFault; isVoluntary?: boolean } | { kind: "timeout" };

interface Wait {
  deadline: number;
  timer: NodeJS.Timeout;
  isReply(line: string): boolean;
  settle(outcome: Outcome): void;
}

const running = new Set<AdapterProcess>();
process.on("exit", () => {
  for (const each of running) each.kill();
});

/** Waits for `event`, but no longer than `milliseconds`. */
async function within(milliseconds: number, event: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([event, new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)))]);
  clearTimeout(timer);
}

export class AdapterProcess {
  hasAnswered = false;
  hasExited = false;
  private wait: Wait | undefined;
  private isDeaf = false;
  private descendants: number[] = [];
  private readonly ended: Promise<void>;

  /** No shell reads the command, though on Windows one runs a program that is a `.cmd` file. */
  static async start({ command: [program = "", ...args], cwd, env }: Launch, log: Log): Promise<AdapterProcess> {
    if (cwd !== undefined && !isFolder(cwd)) {
      throw new Trouble(`Cannot start the adapter "${program}": there is no folder ${cwd}`);
    }
    try {
      const options = { cwd, env: { ...process.env, ...env }, detached: HAS_GROUPS, windowsHide: true };
      const child = spawn(program, args, options) as ChildProcessWithoutNullStreams;
      await once(child, "spawn");
      return new AdapterProcess(child, log);
    } catch (error) {
      const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
      const hint =
        isMissing && program.includes(" ") ? ". No shell reads it: leave out the quotes around its words" : "";
      const reason = isMissing ? "there is no such program" : reasonOf(error);
      throw new Trouble(`Cannot start the adapter "${program}": ${reason}${hint}`);
    }
  }

  private constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    log: Log,
  ) {
    const reader = new OutputReader(log, {
      offer: (line) => this.offer(line),
      overflow: () => this.settle({ kind: "fault", fault: { kind: "overflow" } }),
    });
    running.add(this);
    child.stdout.on("data", (chunk: Buffer) => reader.read(chunk));
    child.stderr.on("data", (chunk: Buffer) => log.add(chunk));
    child.stdin.on("error", () => {
      this.isDeaf = true;
    });
    this.ended = this.watch(reader);
  }

  private async watch(reader: OutputReader): Promise<void> {
    const closed = new Promise((resolve) => this.child.once("close", resolve));
    // On Windows, a missing program is told only now: as an error, in place of the exit.
    const [code, signal, detail] = await once(this.child, "exit").catch((error) => [null, null, reasonOf(error)]);
    this.hasExited = true;
    killTree(this.child.pid as number, this.descendants);
    running.delete(this);
    await within(LAST_OUTPUT_WAIT_MS, closed);
    reader.endLine();
    for (const pipe of [this.child.stdin, this.child.stdout, this.child.stderr]) pipe.destroy();
    const fault: CaseFault = { kind: "exit", code: code ?? undefined, signal: signal ?? undefined, detail };
    this.settle({ kind: "fault", fault, isVoluntary: code === 0 || this.isDeaf });
  }

  private offer(line: string): boolean {
    // In a flood of lines, the timer would get its turn late.
    if (this.wait && performance.now() > this.wait.deadline) this.settle({ kind: "timeout" });
    if (!this.wait?.isReply(line)) return false;
    this.hasAnswered = true;
    this.settle({ kind: "reply", line });
    return true;
  }

  private settle(outcome: Outcome): void {
    clearTimeout(this.wait?.timer);
    this.wait?.settle(outcome);
    this.wait = undefined;
  }

  private timeOutIn(milliseconds: number): Pick<Wait, "deadline" | "timer"> {
    const timer = setTimeout(() => this.settle({ kind: "timeout" }), milliseconds);
    return { deadline: performance.now() + milliseconds, timer };
  }

  ask(request: string, milliseconds: number, isReply: (line: string) => boolean): Promise<Outcome> {
    return new Promise<Outcome>((settle) => {
      this.wait = { ...this.timeOutIn(milliseconds), isReply, settle };
      this.child.stdin.write(`${request}\n`);
    });
  }

  /** Makes the wait that is under way last at most so much longer. */
  shortenWait(milliseconds: number): void {
    if (!this.wait || this.wait.deadline <= performance.now() + milliseconds) return;
    clearTimeout(this.wait.timer);
    Object.assign(this.wait, this.timeOutIn(milliseconds));
  }

  kill(): void {
    if (this.hasExited) return;
    const pid = this.child.pid as number;
    killTree(pid, [...this.descendants, ...descendantsOf(pid)]);
  }

  async stop(): Promise<void> {
    this.kill();
    await this.ended;
  }

  /** Ends its input, and lets it leave by itself if it does so soon. */
  async dismiss(): Promise<void> {
    if (!this.hasExited) this.descendants = descendantsOf(this.child.pid as number);
    this.child.stdin.end();
    await within(EXIT_WAIT_MS, this.ended);
    await this.stop();
  }
}
