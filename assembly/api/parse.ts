import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { Value } from "../base/value";
import { Call } from "../call/call";
import { params } from "../call/method";
import { isJson } from "../document/data";
import { openDocument, withDocument } from "../document/document";
import { readJson } from "../json/reader";
import { oneOf } from "../shape";
import { readYaml } from "../yaml";

export const PARSE_PARAMS = withDocument(params().optional("format", oneOf(["json", "yaml"])));

export function parse(call: Call): void {
  const diagnostics = new Diagnostics();
  if (call.isMending) diagnostics.gatherRepairs();
  const source = openDocument(call.params, diagnostics);
  const documents = source ? readDocuments(source, call.params.given("format"), diagnostics) : null;
  call.writeVerdict(diagnostics);
  call.out.key("documents").beginList();
  if (documents && diagnostics.isOk) for (let i = 0; i < documents.length; i++) call.out.value(documents[i]);
  call.out.endList();
}

function readDocuments(source: Source, format: Value | null, diagnostics: Diagnostics): Value[] | null {
  if (format ? format.is("yaml") : !isJson(source)) return readYaml(source, source.address, source.limit, diagnostics);
  const value = readJson(source, diagnostics);
  if (!value) return null;
  return [value];
}
