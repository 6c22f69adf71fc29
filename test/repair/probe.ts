// Makes any changes to a document, which no lint would ask for.
import { Diagnostics } from "../../assembly/base/diagnostics";
import { Repair } from "../../assembly/base/repair";
import { Text } from "../../assembly/base/text";
import { Kind, Value } from "../../assembly/base/value";
import { openData } from "../../assembly/document/data";
import { sourceOfText } from "../../assembly/document/decode";
import { readJson } from "../../assembly/json/reader";
import { JsonWriter } from "../../assembly/json/writer";
import { Round } from "../../assembly/repair/round";
import { YamlOptions } from "../../assembly/yaml";

/** Takes a document and `repairs`, each a list of changes. Gives the document, and `made`: how each repair fared. */
export function change(json: string): string {
  const diagnostics = new Diagnostics();
  const request = readJson(sourceOfText(Text.of(json), null), diagnostics)!;
  const options = new YamlOptions();
  options.merges = true;
  const root = openData(request, diagnostics, options)!;
  const round = new Round(root.source!);
  const repairs = request.field("repairs");
  const out = new JsonWriter().beginObject().key("made").beginList();
  for (let i = 0; i < repairs.count; i++) {
    const repair = Repair.safe("");
    for (let j = 0; j < repairs.at(i).count; j++) addChange(repair, root, repairs.at(i).at(j));
    out.word(!round.offer(repair) ? "refused" : repair.isSafe ? "safe" : "unsafe");
  }
  const mended = round.apply(request).at(0);
  return out.endList().textKey(mended.key!).value(mended).endObject().bytes.toText().toString();
}

function addChange(repair: Repair, root: Value, change: Value): void {
  const path = change.field("path");
  let target = root;
  for (let i = 0; i < path.count; i++) {
    target = target.kind == Kind.List ? target.at(i32.parse(path.at(i).toString())) : target.find(path.at(i))!;
  }
  const action = change.field("action");
  const position = change.get("position") ? i32.parse(change.field("position").toString()) : target.count;
  if (action.is("replace")) repair.replace(target, change.field("value"));
  else if (action.is("rename")) repair.rename(target, change.field("key"));
  else if (action.is("remove")) repair.remove(target);
  else if (action.is("add")) repair.add(target, change.field("key"), change.field("value"), position);
  else if (action.is("insert")) repair.insert(target, change.field("value"), position);
  else repair.move(target, position);
}
