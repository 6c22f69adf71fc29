// behavior.locate: where on a disk the files of a bundle lie. Hosts list and read; what to read is decided here.
import { Byte } from "../base/byte";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { Call } from "../call/call";
import { params } from "../call/method";
import { openDocumentLoosely } from "../document/document";
import { JsonWriter } from "../json/writer";
import { Shape, TEXT } from "../shape";
import { isBehavior } from "./detect";
import { isYamlName } from "./format/patterns";
import { bundleFileNames, FILES } from "./profile";
import { NEIGHBOURS_FOLDER, OWN_FOLDER, SHARED_FOLDER } from "./vector-files";

/** With this many of its seven files, a folder is a bundle whatever they hold. */
const BUNDLE_FILES_SURE = 5;

export const LOCATE_PARAMS: Shape = params().required("path", TEXT).optional("shared", TEXT).optional("files", FILES);

export function locate(call: Call): void {
  const out = call.out;
  const parts = lastParts(call.params.field("path"), 4);
  const shared = call.params.given("shared");
  const files = call.params.given("files");
  const names = bundleFileNames();
  // Bundles lie at profiles/ID/VERSION, and the sets that they share at vectors/SET.
  const hasNeighbours = parts[2].is("profiles");
  out.key("names").texts(names).key("folders").beginList();
  writeFolder(out, Text.of("."), "", 0, true);
  writeFolder(out, Text.of("vectors"), OWN_FOLDER, 1, false);
  if (shared) writeFolder(out, shared, SHARED_FOLDER, 2, true);
  else if (hasNeighbours) writeFolder(out, Text.of("../../../vectors"), SHARED_FOLDER, 2, false);
  if (hasNeighbours) writeFolder(out, Text.of("../.."), NEIGHBOURS_FOLDER, 0, false);
  out.endList();
  if (files) out.key("isBundle").boolean(isBundle(files, names));
  if (!isYamlName(parts[0])) return;
  if (isAmong(parts[0], names)) writeHolders(out, "..", 0);
  else if (parts[2].is("vectors")) writeHolders(out, "../../..", 0);
  else if (parts[3].is("vectors")) writeHolders(out, "../../../../profiles", 2);
}

function writeFolder(out: JsonWriter, path: Text, prefix: string, depth: i32, isRequired: bool): void {
  out.beginObject().key("path").text(path).key("prefix").word(prefix).key("depth").integer(depth);
  out.key("required").boolean(isRequired).endObject();
}

function writeHolders(out: JsonWriter, path: string, depth: i32): void {
  out.key("holders").beginObject().key("path").word(path).key("depth").integer(depth).endObject();
}

export function isAmong(name: Text, names: Text[]): bool {
  for (let i = 0; i < names.length; i++) if (names[i].equals(name)) return true;
  return false;
}

/** Other tools have a profile.yaml or a behavior.yaml too, so with few of the files their content must tell. */
function isBundle(files: Value, names: Text[]): bool {
  let count = 0;
  for (let i = 0; i < names.length; i++) if (files.find(names[i])) count++;
  return (
    count >= BUNDLE_FILES_SURE ||
    isTelling(files.get("profile.yaml")) ||
    (count > 1 && isTelling(files.get("behavior.yaml")))
  );
}

function isTelling(file: Value | null): bool {
  if (!file) return false;
  const source = openDocumentLoosely(file);
  source.file = file.key;
  return isBehavior(source);
}

/** The last name in a path, the one before it, and so on; empty where the path is too short. */
export function lastParts(path: Text, count: i32): Text[] {
  const parts: Text[] = [];
  let end = path.length;
  while (parts.length < count) {
    while (end > 0 && isSeparator(path.byte(end - 1))) end--;
    let start = end;
    while (start > 0 && !isSeparator(path.byte(start - 1))) start--;
    parts.push(path.slice(start, end));
    end = start;
  }
  return parts;
}

function isSeparator(byte: i32): bool {
  return byte == Byte.Slash || byte == Byte.Backslash;
}
