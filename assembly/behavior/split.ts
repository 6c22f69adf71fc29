// behavior.split: the single calls of a recording that is one list, or a stream of YAML documents.

import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { params } from "../call/method";
import { isJson } from "../document/data";
import { openDocument, withDocument } from "../document/document";
import { readJson } from "../json/reader";
import { JsonWriter } from "../json/writer";
import { Shape } from "../shape";
import { readYaml } from "../yaml";

export const SPLIT_PARAMS: Shape = withDocument(params());

export function split(call: Call): void {
  const diagnostics = new Diagnostics();
  const source = openDocument(call.params, diagnostics);
  const documents = source ? readDocuments(source, diagnostics) : null;
  // A single call is judged as it was written, and so is a broken file, for faults to be found at their lines.
  const isWhole = !documents || !diagnostics.isOk || (documents.length == 1 && documents[0].kind == Kind.Object);
  const out = call.out.key("whole").boolean(isWhole).key("calls").beginList();
  for (let i = 0; documents && !isWhole && i < documents.length; i++) {
    const document = documents[i];
    if (document.kind == Kind.List) for (let j = 0; j < document.count; j++) writeCall(out, document.at(j));
    else if (document.kind != Kind.Null) writeCall(out, document);
  }
  out.endList();
}

function readDocuments(source: Source, diagnostics: Diagnostics): Value[] | null {
  if (!isJson(source)) return readYaml(source, source.address, source.limit, diagnostics);
  const value = readJson(source, diagnostics);
  if (!value) return null;
  return [value];
}

/** As JSON inside a string, so that no host rounds a number. */
function writeCall(out: JsonWriter, observation: Value): void {
  out.text(new JsonWriter().value(observation).bytes.toText());
}
