import { core, type RuleLevel } from "../binding.js";
import { warn } from "../diagnostics.js";

/** The rules that --ignore stands for. A name that is no code draws a warning only, as a later release may have it. */
export function rulesOfIgnored(values: string[]): Record<string, RuleLevel> | undefined {
  const names = new Set(values.flatMap((codes) => codes.split(",")).map((code) => code.trim()));
  const known = [...names].filter(Boolean).filter((name) => {
    const text = JSON.stringify({ rules: { [name]: "off" } });
    const [mistake] = core().core.config(text).diagnostics;
    if (mistake) warn(`--ignore: ${mistake.message}`);
    return !mistake;
  });
  return known.length > 0 ? Object.fromEntries(known.map((name) => [name, "off"])) : undefined;
}
