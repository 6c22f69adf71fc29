// One samewise.yaml, followed as it changes.
import { isCatalogFile } from "../catalog-flag.js";
import { ConfigFile } from "../config.js";
import { layersOf } from "../lint/layers.js";
import { Scope } from "../lint/scope.js";
import { Settings } from "../lint/settings.js";
import { Trouble } from "../trouble.js";
import { Watched } from "./watched.js";

/** While the file has a mistake, the last sound settings stay, so that findings do not flicker as it is typed. */
export class Project {
  file: ConfigFile | undefined;
  scope = new Scope(undefined);
  settings = new Settings(undefined);
  /** Why the file cannot be used as it now is. */
  trouble: Trouble | undefined;
  /** The file and its catalogs. Undefined until they are first read. */
  watched: Watched | undefined;
  private unsaved: Buffer | undefined;

  /** Without a path, it stands for the files that have no configuration. */
  constructor(readonly path: string | undefined) {}

  /** `unsaved` is the file's text, if the editor holds it. */
  refresh(unsaved: Buffer | undefined): void {
    const isSameText = unsaved && this.unsaved ? unsaved.equals(this.unsaved) : unsaved === this.unsaved;
    if (this.path === undefined || (isSameText && this.watched?.hasChanged === false)) return;
    this.unsaved = unsaved;
    this.watched = new Watched();
    this.watched.add(this.path);
    try {
      const file = new ConfigFile(this.path, unsaved);
      for (const { catalog } of layersOf(file)) if (isCatalogFile(catalog)) this.watched.add(file.pathOf(catalog));
      this.settings = new Settings(file);
      this.scope = new Scope(file);
      this.file = file;
      this.trouble = undefined;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.trouble = error;
    }
  }
}
