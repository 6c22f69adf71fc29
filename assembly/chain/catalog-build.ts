// From a catalog's checked data to its model.
import { Byte } from "../base/byte";
import { Code } from "../base/codes";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { spend } from "../base/effort";
import { closestKey } from "../base/suggestion";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { quote } from "../base/wording";
import { ARITY } from "./catalog-shape";
import { ANY, Case, Catalog, Condition, Format, includes, isTemplate, NONE, Operation } from "./model";
import { normalize, normalizeEach } from "./normalize";

export function buildCatalog(data: Value, diagnostics: Diagnostics): Catalog {
  const builder = new CatalogBuilder(new Catalog(data), diagnostics);
  const formats = data.given("formats");
  if (formats) builder.addFormats(formats);
  const operations = data.field("operations");
  for (let i = 0; i < operations.count; i++) builder.addOperation(operations.at(i));
  return builder.catalog;
}

export function readConditions(list: Value): Condition[] {
  const conditions: Condition[] = [];
  for (let i = 0; i < list.count; i++) {
    const data = list.at(i);
    const matches = data.field("matches");
    // Stirling's Java records cannot call a member `default`.
    const fallback = data.given(data.given("default") ? "default" : "paramDefault");
    const normalized = fallback ? normalize(fallback) : null;
    conditions.push(new Condition(data.field("param"), matches, normalizeEach(matches), normalized));
  }
  return conditions;
}

/** Lower-case and without a dot, however they were written. */
function readExtensions(list: Value): Text[] {
  return normalizeEach(list).map<Text>((extension: Text): Text => extension.afterLast(Byte.Dot));
}

class CatalogBuilder {
  constructor(
    public catalog: Catalog,
    private diagnostics: Diagnostics,
  ) {}

  addFormats(formats: Value): void {
    for (let i = 0; i < formats.count; i++) {
      const format = this.formatNamed(formats.at(i).key!);
      if (format != ANY && format != NONE) format.extensions = readExtensions(formats.at(i));
    }
    this.catalog.listsFormats = true;
  }

  addOperation(declaration: Value): void {
    const operation = new Operation(declaration.key!, this.catalog.operations.length, declaration);
    this.catalog.operations.push(operation);
    this.catalog.operationsByName.set(operation.name, operation);
    if (isTemplate(operation.name)) this.catalog.templates.push(operation);
    this.noteSecrets(operation.parameters);
    const accepts = declaration.given("accepts");
    if (!accepts) return;
    for (let i = 0; i < accepts.count; i++) operation.accepts.push(this.formatNamed(accepts.at(i)));
    operation.acceptsAny = operation.accepts.includes(ANY);
    const cases = declaration.given("cases");
    for (let i = 0; cases && i < cases.count; i++) {
      operation.cases.push(this.readCase(cases.at(i), readConditions(cases.at(i).field("when"))));
    }
    operation.cases.push(this.readCase(declaration, []));
    const extensions = declaration.given("inputExtensions");
    if (extensions && extensions.count > 0) operation.inputExtensions = readExtensions(extensions);
  }

  private noteSecrets(parameters: Value | null): void {
    const names = this.catalog.secretNames;
    for (let i = 0; parameters && i < parameters.count; i++) {
      if (!parameters.at(i).flag("secret")) continue;
      spend(names.length);
      if (!includes(names, parameters.at(i).key!)) names.push(parameters.at(i).key!);
    }
  }

  private readCase(data: Value, when: Condition[]): Case {
    return new Case(when, this.formatNamed(data.field("produces")), ARITY.indexOf(data.field("arity")));
  }

  private formatNamed(name: Value): Format {
    const catalog = this.catalog;
    const known = catalog.formatsByName.get(name);
    if (known) return known;
    if (catalog.listsFormats) {
      if (this.diagnostics.omit(Severity.Error)) return NONE;
      this.diagnostics
        .error(Code.UNKNOWN_REFERENCE, `The format ${quote(name)} is not among the catalog's "formats"`)
        .at(name)
        .withText("format", name)
        .suggest(closestKey(name, catalog.data.field("formats")));
      return NONE;
    }
    const format = new Format(name, catalog.formats.length);
    catalog.formats.push(format);
    catalog.formatsByName.set(name, format);
    return format;
  }
}
