// What lasts over a reload. Storage may be forbidden or full, and the page works without it.
const PREFIX = "samewise.playground.";

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. `undefined` forgets the key. */
export function remember(key: string, value: string | undefined): boolean {
  try {
    localStorage.removeItem(PREFIX + key);
    if (value !== undefined) localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}
