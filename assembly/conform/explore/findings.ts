// conform.findings: what exploring found, to show and to save.
import { Byte } from "../../base/byte";
import { ByteBuilder } from "../../base/byte-builder";
import { spelledOut } from "../../base/invisible";
import { Text } from "../../base/text";
import { hashOf } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { hex } from "../../base/wording";
import { Call } from "../../call/call";
import { params } from "../../call/method";
import { layOut } from "../../json/layout";
import { JsonWriter } from "../../json/writer";
import { TEXT } from "../../shape";
import { objectOf } from "../mismatch";
import { jsonOf, writeMember } from "../ticket";
import { shown } from "../verdict";
import { isOlder } from "../version";
import { append } from "./place";
import { Tally } from "./tally";

const SUITE_COLUMNS = 120;

export const FINDINGS_PARAMS = params().required("tally", TEXT);

export function findings(call: Call): void {
  const tally = Tally.of(call);
  if (!tally) return;
  const found = tally.findings;
  call.out.key("findings").beginList();
  for (let i = 0; i < found.count; i++) writeFinding(call.out, found.at(i));
  call.out.endList().key("suite").text(suiteOf(found));
}

function writeFinding(out: JsonWriter, finding: Value): void {
  const difference = finding.get("difference");
  out.beginObject().key("id").text(finding.field("id"));
  writeMember(out, finding, "method");
  out.key("input").text(shown(finding.field("options")));
  writeMember(out, finding, "answers");
  if (difference && difference.length > 0) out.key("difference").text(difference);
  writeMember(out, finding, "hits");
  writeMember(out, finding, "similar");
  out.endObject();
}

/** JSON, which is YAML too. */
function suiteOf(found: Value): Text {
  const suite = objectOf("version", Value.ofString("1.0.0"));
  const cases = Value.create(Kind.List);
  let schemaVersion: Text = Text.of("1.0");
  for (let i = 0; i < found.count; i++) {
    cases.push(caseOf(found.at(i)));
    const version = found.at(i).field("schemaVersion");
    if (i == 0 || isOlder(schemaVersion, version)) schemaVersion = version;
  }
  suite.set("schema_version", Value.ofText(schemaVersion));
  suite.set("cases", cases);
  const text = new ByteBuilder();
  text.text(spelledOut(layOut(suite, SUITE_COLUMNS)));
  text.byte(Byte.LineFeed);
  return text.toText();
}

/** Its id follows from its input, so that two runs give one input the same id. */
function caseOf(finding: Value): Value {
  const kept = finding.field("kept");
  const entry = objectOf("id", Value.create(Kind.Null));
  entry.set("method", finding.field("method").share());
  entry.set("options", finding.field("options").share());
  const digest = Text.of(hex(hashOf(jsonOf(entry), 0), 8)).toLowerCase();
  entry.set("id", Value.ofString(`drift-${digest.toString()}`));
  entry.set("agree", Value.ofBoolean(true));
  for (let i = 0; i < kept.count; i++) append(entry, kept.at(i), kept.at(i).key);
  return entry;
}
