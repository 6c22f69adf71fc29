// The top of samewise.yaml and each of its overrides, as layers of settings of which the later wins.
import type { LintSettings } from "../binding.js";
import type { ConfigFile } from "../config.js";
import { GlobList } from "./globs.js";

export interface Layer extends LintSettings {
  /** Its JSON pointer in the file. */
  pointer: string;
  /** Without a path, only the top applies. */
  appliesTo(path: string | undefined): boolean;
}

export function layersOf(file: ConfigFile | undefined): Layer[] {
  if (!file) return [];
  const overrides = (file.config.overrides ?? []).map((override, index): Layer => {
    const files = new GlobList(override.files, file.folder);
    return {
      ...override,
      pointer: `/overrides/${index}`,
      appliesTo: (path) => path !== undefined && files.matches(path),
    };
  });
  return [{ ...file.config, pointer: "", appliesTo: () => true }, ...overrides];
}
