// What lasts over a reload. Storage may be forbidden or full, and the page works without it.
const PREFIX = "samewise.playground.";

class Store {
  /** Merely naming a storage throws where it is forbidden, so it is looked up on each use. */
  constructor(private readonly storage: () => Storage) {}

  private attempt<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(this.storage());
    } catch {
      return undefined;
    }
  }

  recall(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
  }

  /** Returns whether it was stored. If it was not, the key keeps what it had. */
  remember(key: string, value: string): boolean {
    this.attempt((storage) => storage.setItem(PREFIX + key, value));
    return this.recall(key) === value;
  }

  forget(key: string): void {
    this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  keysUnder(start: string): string[] {
    const keys = this.attempt(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }
}

/** Shared by all of the browser's tabs, and kept when they close. */
export const shared = new Store(() => localStorage);

/** This browser tab's own. */
export const own = new Store(() => sessionStorage);

/** Undefined for what is absent, or damaged. */
export function parsed<Stored>(json: string | undefined): Partial<Stored> | undefined {
  try {
    return JSON.parse(json ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}
