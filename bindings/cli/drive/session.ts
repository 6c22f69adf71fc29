// Carries the core's requests to an adapter, and its answers back.
import {
  type DriveEnding,
  type DriveTurn,
  type NextRequest,
  type Profile,
  SamewiseError,
  type TurnOptions,
} from "../binding.js";
import type { Adapter } from "../conform/adapter.js";
import { isInterrupted, watch } from "../conform/watch.js";

export class Session {
  readonly records: string[] = [];

  /** `seconds` is how long the adapter has for one request, and `turn` is the run's first. */
  constructor(
    private readonly profile: Profile,
    private readonly adapter: Adapter,
    private readonly seconds: number,
    private turn: DriveTurn,
  ) {}

  async run(): Promise<DriveEnding> {
    await watch(
      [this.adapter],
      () => this.progress(),
      async () => {
        this.records.push(...this.turn.records);
        while (this.turn.next) {
          this.turn = await this.answer(this.turn.next);
          this.records.push(...this.turn.records);
        }
      },
    );
    return this.turn.ending as DriveEnding;
  }

  private progress(): string {
    const { next } = this.turn;
    return next
      ? `${next.done}/${next.total} vectors and sequences${next.shrinking ? ", shrinking a failure" : ""}`
      : "";
  }

  private async answer({ request, state }: NextRequest): Promise<DriveTurn> {
    if (isInterrupted() || this.adapter.surrender) return this.profile.drive({ state, stop: true });
    let turn: DriveTurn | undefined;
    const { reply, fault, log } = await this.adapter.ask(request, this.seconds, (line) => {
      turn = this.take({ state, reply: line });
      const { noReply, malformed } = turn;
      return { isReply: !noReply, isMalformed: malformed, isStray: noReply?.stray, doubt: noReply?.doubt };
    });
    // What the adapter printed is known only after its reply.
    if (reply !== undefined) return log ? this.take({ state, reply, log }) : (turn as DriveTurn);
    return this.profile.drive(fault ? { state, fault, log } : { state, stop: true });
  }

  private take(options: TurnOptions): DriveTurn {
    try {
      return this.profile.drive(options);
    } catch (error) {
      if (!(error instanceof SamewiseError)) throw error;
      return this.profile.drive({ state: options.state, fault: { kind: "unjudged", detail: error.message } });
    }
  }
}
