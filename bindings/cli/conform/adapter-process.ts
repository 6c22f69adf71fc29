// One start of an adapter: its pipes, and its end.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { reasonOf } from "../files.js";
import { Trouble } from "../trouble.js";
import { LINE_BYTES_MAX, type Log, OutputReader } from "./output-reader.js";
import { descendantsOf, HAS_GROUPS, killTree } from "./process-tree.js";

const LAST_OUTPUT_WAIT_MS = 500; // A process that escaped may hold the pipes open for ever.
const EXIT_WAIT_MS = 2000;

/** What ends the wait for a reply. */
export type Outcome =
  | { kind: "reply"; line: string }
  | { kind: "exit"; fault: string; isVoluntary: boolean }
  | { kind: "overflow"; fault: string }
  | { kind: "timeout" };

interface Wait {
  deadline: number;
  isReply(line: string): boolean;
  settle(outcome: Outcome): void;
}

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
  private readonly killOnExit = (): void => this.kill();

  /** Starts the command directly, without a shell. */
  static async start([program = "", ...args]: readonly string[], log: Log): Promise<AdapterProcess> {
    try {
      const child = spawn(program, args, { detached: HAS_GROUPS, windowsHide: true });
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
      overflow: () => this.settle({ kind: "overflow", fault: `The reply is longer than ${LINE_BYTES_MAX >> 20} MiB` }),
    });
    process.on("exit", this.killOnExit);
    child.stdout.on("data", (chunk: Buffer) => reader.read(chunk));
    child.stderr.on("data", (chunk: Buffer) => log.add(chunk));
    child.stdin.on("error", () => {
      this.isDeaf = true;
    });
    this.ended = this.watch(reader);
  }

  private async watch(reader: OutputReader): Promise<void> {
    const closed = once(this.child, "close");
    const [code, signal] = await once(this.child, "exit");
    this.hasExited = true;
    killTree(this.child.pid as number, this.descendants);
    process.off("exit", this.killOnExit);
    await within(LAST_OUTPUT_WAIT_MS, closed);
    reader.endLine();
    for (const pipe of [this.child.stdin, this.child.stdout, this.child.stderr]) pipe.destroy();
    const fault = `The adapter ${signal ? `was ended by ${signal}` : `exited with code ${code}`} before it replied`;
    this.settle({ kind: "exit", fault, isVoluntary: code === 0 || this.isDeaf });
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
    this.wait?.settle(outcome);
    this.wait = undefined;
  }

  async ask(request: string, milliseconds: number, isReply: (line: string) => boolean): Promise<Outcome> {
    const timer = setTimeout(() => this.settle({ kind: "timeout" }), milliseconds);
    const outcome = await new Promise<Outcome>((settle) => {
      this.wait = { deadline: performance.now() + milliseconds, isReply, settle };
      this.child.stdin.write(`${request}\n`);
    });
    clearTimeout(timer);
    return outcome;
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
