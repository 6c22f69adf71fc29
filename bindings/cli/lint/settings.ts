// How a file is to be checked, by samewise.yaml and the flags, which win over it.
import { type Catalog, type CatalogSource, core, type RuleLevel, SamewiseError } from "../binding.js";
import { isCatalogFile, withCatalogFile } from "../catalog-flag.js";
import type { ConfigFile } from "../config.js";
import { flagOf, Trouble } from "../trouble.js";
import { type Layer, layersOf } from "./layers.js";

type Rules = Record<string, RuleLevel>;

export interface SettingFlags {
  catalog?: string | undefined;
  source?: string | undefined;
  strict?: boolean;
  rules?: Rules | undefined;
}

interface OpenCatalog {
  catalog: Catalog;
  /** What it was read from, unless it is built in. */
  catalogFile: CatalogSource | undefined;
}

export interface FileSettings extends OpenCatalog {
  source: string | undefined;
  strict: boolean;
  rules: Rules | undefined;
}

export class Settings {
  private readonly layers: Layer[];
  private readonly catalogs = new Map<Layer, OpenCatalog>();
  private readonly flagCatalog: OpenCatalog | undefined;

  /** Opens every catalog, so that a mistake shows before any file is mended. */
  constructor(
    private readonly file: ConfigFile | undefined,
    private readonly flags: SettingFlags = {},
  ) {
    this.layers = layersOf(file);
    if (flags.catalog !== undefined) this.flagCatalog = open(flags.catalog);
    else if (file) {
      for (const layer of this.layers) if (layer.catalog) this.catalogs.set(layer, catalogOf(file, layer));
    }
  }

  of(path: string | undefined): FileSettings {
    const settings: FileSettings = {
      catalog: core().chain,
      catalogFile: undefined,
      source: undefined,
      strict: false,
      rules: undefined,
    };
    for (const layer of this.layers) if (layer.appliesTo(path)) apply(settings, layer, this.catalogs.get(layer));
    apply(settings, { ...this.flags, strict: this.flags.strict || undefined }, this.flagCatalog);
    return settings;
  }

  /** If the core refused a `source` that the configuration gave for this path, the mistake at its place there. */
  blame(error: unknown, path: string | undefined): unknown {
    const [first] = error instanceof SamewiseError ? error.diagnostics : [];
    const layer = this.layers.filter((each) => each.source !== undefined && each.appliesTo(path)).at(-1);
    if (!first || flagOf(first) !== "--source" || this.flags.source !== undefined || !layer) return error;
    return this.file?.mistake(`${layer.pointer}/source`, first.message);
  }
}

type Partly = { [Name in "source" | "strict" | "rules"]?: FileSettings[Name] | undefined };

function apply(settings: FileSettings, { source, strict, rules }: Partly, catalog: OpenCatalog | undefined): void {
  if (catalog) Object.assign(settings, catalog);
  settings.source = source ?? settings.source;
  settings.strict = strict ?? settings.strict;
  if (!rules) return;
  // In the core a rule for a reason wins over one for its code, but a later layer must win over both.
  const kept = Object.entries(settings.rules ?? {}).filter(([name]) => !Object.hasOwn(rules, name.replace(/\/.*/, "")));
  settings.rules = { ...Object.fromEntries(kept), ...rules };
}

function open(path: string | undefined): OpenCatalog {
  if (!isCatalogFile(path)) return { catalog: core().chain, catalogFile: undefined };
  return withCatalogFile(path, (catalogFile) => ({ catalog: core().catalog(catalogFile), catalogFile }));
}

function catalogOf(file: ConfigFile, { catalog, pointer }: Layer): OpenCatalog {
  try {
    return open(isCatalogFile(catalog) ? file.pathOf(catalog) : undefined);
  } catch (error) {
    if (!(error instanceof Trouble) || error.causes.diagnostics) throw error;
    throw file.mistake(`${pointer}/catalog`, error.message);
  }
}
