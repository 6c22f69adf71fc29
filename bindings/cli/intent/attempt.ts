import { SamewiseError } from "../binding.js";
import type { Unchecked } from "../lint/outcome.js";

/** Maps the files. One that the core refuses, being too large, joins `unchecked` and does not stop the others. */
export function attemptEach<File extends { name: string }, Result>(
  files: readonly File[],
  unchecked: Unchecked[],
  check: (file: File) => Result,
): Result[] {
  return files.flatMap((file) => {
    try {
      return [check(file)];
    } catch (error) {
      if (!(error instanceof SamewiseError)) throw error;
      unchecked.push({ file: file.name, message: `Cannot check ${file.name}: ${error.message}` });
      return [];
    }
  });
}
