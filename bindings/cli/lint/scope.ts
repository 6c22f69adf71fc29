// Which paths --exclude and samewise.yaml leave out, and which they add.
import type { Diagnostic } from "../binding.js";
import type { ConfigFile } from "../config.js";
import { UsageError } from "../trouble.js";
import { flagGlobs, GlobList } from "./globs.js";
import { type Layer, layersOf } from "./layers.js";

export class Scope {
  private readonly layers: { layer: Layer; include: GlobList; exclude: GlobList }[];
  private readonly isExcludedByFlag: (path: string, root: string) => boolean;

  constructor(
    private readonly file: ConfigFile | undefined,
    excluded: string[] = [],
  ) {
    if (excluded.includes("")) throw new UsageError("--exclude needs a glob, and this one is empty");
    this.isExcludedByFlag = flagGlobs(excluded);
    const listOf = (globs: string[] = []): GlobList => new GlobList(globs, file?.folder ?? ".");
    this.layers = layersOf(file).map((layer) => ({
      layer,
      include: listOf(layer.include),
      exclude: listOf(layer.exclude),
    }));
  }

  /** `root` is the folder being walked. */
  isExcluded(path: string, root = "."): boolean {
    return (
      this.isExcludedByFlag(path, root) ||
      this.layers.some(({ layer, exclude }) => exclude.matches(path) && layer.appliesTo(path))
    );
  }

  isIncluded(path: string): boolean {
    return this.layers.filter(({ layer, include }) => include.matches(path) && layer.appliesTo(path)).length > 0;
  }

  /** After a walk of the whole project: a misspelt glob would otherwise leave files unchecked in silence. */
  unusedIncludes(): Diagnostic[] {
    const { file } = this;
    if (!file) return [];
    return this.layers.flatMap(({ layer, include }) =>
      include.unused.map(
        (index): Diagnostic => ({
          ...file.finding(`${layer.pointer}/include/${index}`, "No file that is searched matches this glob"),
          severity: "WARN",
        }),
      ),
    );
  }
}
