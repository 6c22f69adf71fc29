// chain.catalog, and how every chain method comes by its catalog.
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { closest } from "../base/suggestion";
import { Kind, Value } from "../base/value";
import { listed, quote } from "../base/wording";
import { Call } from "../call/call";
import { params } from "../call/method";
import { openData } from "../document/data";
import { FILE } from "../document/document";
import { either, OBJECT, oneOf, RecordShape } from "../shape";
import { YamlOptions } from "../yaml";
import { BUILT_IN, describesBuiltInServer } from "./built-in";
import { buildCatalog } from "./catalog-build";
import { CATALOG, CATALOG_VERSION, OPERATIONS } from "./catalog-shape";
import { Catalog, Format, namesOf } from "./model";
import { importOpenApi, isOpenApi } from "./openapi";

const CATALOG_SOURCE = either(oneOf(["stirling"]), OBJECT);

/** The start of a chain method's parameters. */
export function catalogParams(): RecordShape {
  return params().optional("catalog", CATALOG_SOURCE);
}

export function keepCatalog(call: Call): void {
  call.kept = catalogOf(call);
}

export function writeCatalog(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  const out = call.out.key("catalog").beginObject().key("samewiseCatalog").integer(CATALOG_VERSION);
  for (let i = 0; i < catalog.data.count; i++) {
    const member = catalog.data.at(i);
    if (!member.key!.is("samewiseCatalog")) out.textKey(member.key!).value(member);
  }
  out.endObject();
}

/** Null after refusing the call. */
export function catalogOf(call: Call): Catalog | null {
  const given = call.params.given("catalog");
  const kept = call.kept;
  if (!given && kept && kept instanceof Catalog) return changetype<Catalog>(kept);
  if (!given || given.kind == Kind.String) return BUILT_IN;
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
  let data: Value | null = given;
  if (isTextMember(given, "text") || isTextMember(given, "base64")) {
    const yaml = new YamlOptions();
    yaml.merges = true; // Descriptions are written for readers that merge at `<<`.
    data = FILE.check(given, diagnostics) ? openData(given, diagnostics, yaml) : null;
  }
  if (data && isOpenApi(data)) data = importOpenApi(data, diagnostics);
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

function isTextMember(object: Value, name: string): bool {
  const member = object.get(name);
  return member != null && member.kind == Kind.String;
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
  const exact = catalog.formatsByName.get(given);
  if (exact) return exact;
  const lower = given.toLowerCase();
  spend(catalog.formats.length * 10);
  for (let i = 0; i < catalog.formats.length; i++) {
    if (catalog.formats[i].name.toLowerCase().equals(lower)) return catalog.formats[i];
  }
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
