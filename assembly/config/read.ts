// core.config: reads and checks samewise.yaml.
import { Diagnostics } from "../base/diagnostics";
import { Locator } from "../base/locator";
import { pointerTo } from "../base/pointer";
import { Source } from "../base/source";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { params } from "../call/method";
import { readData } from "../document/data";
import { openDocument, withDocument } from "../document/document";
import { JsonWriter } from "../json/writer";
import { readYaml } from "../yaml";
import { CONFIG } from "./shape";

export const CONFIG_PARAMS = withDocument(params());

export function config(call: Call): void {
  const diagnostics = new Diagnostics();
  const source = openDocument(call.params, diagnostics);
  const root = source ? readRoot(source, diagnostics) : null;
  if (root) CONFIG.check(root, diagnostics);
  call.writeVerdict(diagnostics);
  if (!source || !root || !diagnostics.isOk) return;
  writeSettings(call.out.key("config"), root);
  writePlaces(call.out.key("places").beginObject(), root, new Locator(source));
  call.out.endObject();
}

/** A file with everything commented out sets nothing. */
function readRoot(source: Source, diagnostics: Diagnostics): Value | null {
  const documents = readYaml(source, source.address, source.limit, new Diagnostics());
  const isEmpty =
    documents != null && (documents.length == 0 || (documents.length == 1 && documents[0].kind == Kind.Null));
  return isEmpty ? Value.create(Kind.Object) : readData(source, diagnostics);
}

/** Whether this is one glob or path that stands for a list of them. */
function isLoneItem(value: Value): bool {
  const key = value.key;
  if (!key || value.kind != Kind.String) return false;
  return key.is("include") || key.is("exclude") || key.is("files") || key.is("suites");
}

/** Leaves out the settings that have no value, and gives every list as a list. */
function writeSettings(out: JsonWriter, value: Value): void {
  if (value.kind == Kind.Object) {
    out.beginObject();
    for (let i = 0; i < value.count; i++) {
      const member = value.at(i);
      if (member.kind != Kind.Null) writeSettings(out.textKey(member.key!), member);
    }
    out.endObject();
  } else if (value.kind == Kind.List) {
    out.beginList();
    for (let i = 0; i < value.count; i++) writeSettings(out, value.at(i));
    out.endList();
  } else if (isLoneItem(value)) out.beginList().value(value).endList();
  else out.value(value);
}

/** Only a host can find that a path leads nowhere, and it needs these to say where the path is written. */
function writePlaces(out: JsonWriter, value: Value, locator: Locator): void {
  for (let i = 0; i < value.count; i++) {
    // What an alias repeats is listed once, at its anchor.
    if (value.at(i).parent == value) writePlaces(out, value.at(i), locator);
  }
  if (value.kind != Kind.String) return;
  out.textKey(isLoneItem(value) ? pointerTo(value, Value.ofInteger(0)) : pointerTo(value)).beginObject();
  locator.moveTo(value.start);
  out.key("line").integer(locator.line).key("column").integer(locator.column);
  locator.moveTo(value.end);
  out.key("endLine").integer(locator.line).key("endColumn").integer(locator.column).endObject();
}
