// Takes the place of finish.ts in the small core of `samewise/check`. That reads no files, so no finding has a repair.
import { Diagnostics } from "../base/diagnostics";

export function finishRepairs(_diagnostics: Diagnostics): void {}
