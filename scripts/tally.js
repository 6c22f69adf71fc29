/**
 * Reads the closing figures of one run of uvu, pytest or Maven. A run without a test has shown nothing, so it fails.
 * @param {string} output
 * @param {number | null} status
 */
export function tally(output, status) {
  /** @param {RegExp} pattern */
  const last = (pattern) => Number([...output.matchAll(pattern)].at(-1)?.findLast(Boolean) ?? 0);
  const passed = last(/^ {2}Passed: +(\d+)|(\d+) passed|Tests run: (\d+)/gm);
  const skipped = last(/Skipped: +(\d+)|(\d+) skipped/g);
  return { passed, skipped, isOk: status === 0 && passed + skipped > 0 };
}
