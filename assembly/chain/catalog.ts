// How every chain method comes by its catalog.
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { closest } from "../base/suggestion";
import { Kind, Value } from "../base/value";
import { listed, quote } from "../base/wording";
import { Call } from "../call/call";
import { params } from "../call/method";
import { either, OBJECT, RecordShape, TEXT } from "../shape";
import { BUILT_IN, describesBuiltInServer } from "./built-in";
import { buildCatalog } from "./catalog-build";
import { CATALOG, isTextMember, OPERATIONS } from "./catalog-shape";
import { readCatalogSource } from "./catalog-source";
import { Catalog, Format, namesOf } from "./model";

const CATALOG_SOURCE = either(TEXT, OBJECT);

/** The start of a chain method's parameters. */
export function catalogParams(): RecordShape {
  return params().optional("catalog", CATALOG_SOURCE);
}

export function keepCatalog(call: Call): void {
  call.kept = catalogOf(call);
}

/** Null after refusing the call. */
export function catalogOf(call: Call): Catalog | null {
  const given = call.params.given("catalog");
  const kept = call.kept;
  if (!given && kept && kept instanceof Catalog) return changetype<Catalog>(kept);
  if (!given || given.is("stirling")) return BUILT_IN;
  const diagnostics = new Diagnostics();
  const data = readCatalogData(given, diagnostics);
  const catalog = data && diagnostics.isOk ? buildCatalog(data, diagnostics) : null;
  if (catalog && diagnostics.isOk) return withExtensions(catalog);
  call.refuseWith("The catalog cannot be used", diagnostics);
  return null;
}

/** Stirling's own table names formats without listing their extensions. */
function withExtensions(catalog: Catalog): Catalog {
  if (catalog.listsFormats || !describesBuiltInServer(catalog)) return catalog;
  for (let i = 0; i < catalog.formats.length; i++) {
    const known = BUILT_IN.formatsByName.get(catalog.formats[i].name);
    if (known) catalog.formats[i].extensions = known.extensions;
  }
  return catalog;
}

/** The catalog in its fuller form, checked. */
function readCatalogData(given: Value, diagnostics: Diagnostics): Value | null {
  const data = readCatalogSource(given, diagnostics);
  if (!data) return null;
  if (isFullForm(data)) return CATALOG.check(data, diagnostics) ? data : null;
  if (isSomethingElse(data)) {
    diagnostics.error(Code.WRONG_TYPE, "This is neither a catalog nor an OpenAPI description").at(data);
    return null;
  }
  if (!OPERATIONS.check(data, diagnostics)) return null;
  const full = Value.create(Kind.Object);
  full.set("operations", data.share());
  return full;
}

/** One finding says more about a wrong file than one for each of its members. */
function isSomethingElse(data: Value): bool {
  let hasStranger = false;
  for (let i = 0; i < data.count; i++) {
    if (data.at(i).get("accepts") || data.at(i).get("produces")) return false;
    if (data.at(i).kind != Kind.Object) hasStranger = true;
  }
  return hasStranger;
}

/** An operation may itself be called "operations". */
function isFullForm(data: Value): bool {
  const operations = data.get("operations");
  return operations ? !isTextMember(operations, "produces") : data.get("samewiseCatalog") != null;
}

/** The format that a parameter names, in any letter case. Null if it is not given, or after refusing the call. */
export function formatParam(call: Call, catalog: Catalog, name: string): Format | null {
  const given = call.params.given(name);
  if (!given) return null;
  const known = catalog.formatCalled(given);
  if (known) return known;
  if (!catalog.listsFormats) return new Format(given, -1);
  const names = namesOf(catalog.formats);
  const diagnostics = new Diagnostics();
  const meant = closest(given, names);
  const cure = meant ? "" : `. It has ${listed(names.slice(2), "and")}`;
  diagnostics
    .error(Code.BAD_VALUE, `The catalog has no format ${quote(given)}${cure}`)
    .at(given)
    .reason("choice")
    .withTexts("allowed", names)
    .suggest(meant);
  call.refuseWith("A format is unknown", diagnostics);
  return null;
}
