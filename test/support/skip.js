/**
 * The function with which to declare tests that need something. If `missing` names it, they are skipped by name, or
 * fail in CI.
 *
 *     const withRuby = needing(test, findProgram("ruby") ? undefined : "Ruby");
 *     withRuby("the adapter passes", () => {});
 */
export function needing(test, missing) {
  if (!missing) return test;
  return (name) => {
    if (process.env.CI) {
      test(name, () => {
        throw new Error(`CI lacks ${missing}`);
      });
    } else {
      console.log(`skipped, for want of ${missing}: ${name}`);
      test.skip(name, () => {});
    }
  };
}
