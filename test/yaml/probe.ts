// Reaches what only other capabilities use: options, a part of a source, and the spans of values.
import { Diagnostics } from "../../assembly/base/diagnostics";
import { pointerTo } from "../../assembly/base/pointer";
import { Text } from "../../assembly/base/text";
import { Value } from "../../assembly/base/value";
import { sourceOfText } from "../../assembly/document/decode";
import { writeDiagnostics } from "../../assembly/json/diagnostics";
import { JsonWriter } from "../../assembly/json/writer";
import { readYaml, readYamlDocument, YamlOptions } from "../../assembly/yaml";

/** Reads the bytes from `start` to `end` with every option on. */
export function readPart(text: string, start: i32, end: i32): string {
  const source = sourceOfText(Text.of(text), null);
  const diagnostics = new Diagnostics();
  const options = new YamlOptions();
  options.merges = true;
  options.warnsOfCutValues = true;
  options.warnsOfSlips = true;
  const documents = readYaml(source, source.address + start, source.address + end, diagnostics, options);
  const out = new JsonWriter().beginObject();
  out.key("value").value(documents ? documents[0] : null);
  out.key("source").text(source);
  return finish(out, diagnostics);
}

/** Reads one document, and gives the source of each key and value by its path. */
export function readSpans(text: string): string {
  const diagnostics = new Diagnostics();
  const value = readYamlDocument(sourceOfText(Text.of(text), null), diagnostics);
  const out = new JsonWriter().beginObject();
  out.key("spans").beginObject();
  if (value) writeSpans(out, value);
  return finish(out.endObject(), diagnostics);
}

function writeSpans(out: JsonWriter, value: Value): void {
  const key = value.key;
  out.textKey(pointerTo(value)).beginList();
  if (key) out.text(Text.between(key.start, key.end));
  out.text(Text.between(value.start, value.end)).endList();
  for (let i = 0; i < value.count; i++) writeSpans(out, value.at(i));
}

function finish(out: JsonWriter, diagnostics: Diagnostics): string {
  writeDiagnostics(out, diagnostics);
  return out.endObject().bytes.toText().toString();
}
