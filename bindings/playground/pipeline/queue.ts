import { notifyFailure } from "../notice.js";

/** Does one change after another, since each is worked out for the text that the one before it leaves. */
export class Queue {
  private last: Promise<void> = Promise.resolve();

  constructor(private readonly onFailure: (error: unknown) => void = notifyFailure) {}

  /** Never rejects: a failure goes to `onFailure`. */
  add(work: () => Promise<void>): Promise<void> {
    this.last = this.last.then(work).catch(this.onFailure);
    return this.last;
  }
}
