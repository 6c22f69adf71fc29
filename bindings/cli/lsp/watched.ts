// Notices changes on disk by looking, since many editors report none, or not those outside their workspace.
import { statSync } from "node:fs";

/** The files that a result rests on, and those whose appearance would change it. */
export class Watched {
  private readonly stamps = new Map<string, string>();

  /** Call it before reading the file, so that no change falls between the two. */
  add(path: string): void {
    if (!this.stamps.has(path)) this.stamps.set(path, stampOf(path));
  }

  get hasChanged(): boolean {
    return [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }
}

function stampOf(path: string): string {
  try {
    const status = statSync(path, { throwIfNoEntry: false });
    return status ? `${status.ino} ${status.size} ${status.mtimeMs} ${status.ctimeMs}` : "";
  } catch (error) {
    return String(error);
  }
}
