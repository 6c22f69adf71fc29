// conform.report: from the records of a run to conformance-report.json.

import { Byte, isDigit } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { params } from "../call/method";
import { FILE } from "../document/document";
import { JsonWriter } from "../json/writer";
import { BOOLEAN, LIST, mapOf, record, TEXT, TEXTS, text } from "../shape";
import { idOf, jsonOfLines, KnownFailures } from "./known-failures";
import { Listing } from "./listing";
import { wordOutcome } from "./message";
import { hasFailed, knownMarkOf, RECORD, Status, statusOf } from "./record";
import { indexById } from "./suite";
import { Summary } from "./summary";
import { redeem, writeMember } from "./ticket";
import { DURATION } from "./verdict";
import { fitVersion } from "./version";

export const REPORT_PARAMS = params()
  .required("ticket", TEXT)
  .required("records", TEXTS)
  .required("sdk", TEXT)
  .required("timestamp", text().matching(isTimestamp, 'a time such as "2026-01-31T12:00:00Z"'))
  .optional("sdkVersion", TEXT)
  .optional("durationMs", DURATION)
  .optional("environment", mapOf(TEXT))
  .optional("interrupted", BOOLEAN)
  .optional("knownFailures", FILE);

const TICKET = record()
  .required("suite_version", TEXT)
  .required("schema_version", TEXT)
  .required("suites", LIST)
  .optional("problems", TEXTS)
  .optional("leftOut", TEXTS)
  .optional("known", TEXT)
  .optional("knownIsJson", BOOLEAN);

/** RFC 3339's layout. */
function isTimestamp(time: Text): bool {
  const layout = "0000-00-00T00:00:00";
  if (!fitsLayout(time, layout)) return false;
  let end = layout.length;
  if (fitsLayout(time.slice(end), ".0")) for (end++; end < time.length && isDigit(time.byte(end)); ) end++;
  const zone = time.slice(end);
  return zone.is("Z") || (zone.length == 6 && (fitsLayout(zone, "+00:00") || fitsLayout(zone, "-00:00")));
}

/** Whether the text starts as `layout` does, in which 0 is any digit. */
function fitsLayout(text: Text, layout: string): bool {
  if (text.length < layout.length) return false;
  for (let i = 0; i < layout.length; i++) {
    if ((isDigit(text.byte(i)) ? Byte.Zero : text.byte(i)) != layout.charCodeAt(i)) return false;
  }
  return true;
}

export function report(call: Call): void {
  const facts = call.params;
  const ticket = redeem(call, facts.field("ticket"), TICKET, "conform.plan");
  if (!ticket) return;
  const records = facts.field("records");
  const results = Value.create(Kind.List);
  for (let i = 0; i < records.count; i++) {
    const result = redeem(call, records.at(i), RECORD, "conform.judge");
    if (!result) return;
    result.field("id").source = null; // Its place in a record would mean nothing to the caller.
    results.push(result);
  }
  const diagnostics = new Diagnostics();
  const byId = indexById(results, diagnostics);
  if (!diagnostics.isOk) {
    call.refuseWith("A case has several records", diagnostics);
    return;
  }
  const list = facts.given("knownFailures");
  if (list && !markKnownFailures(list, results, ticket, diagnostics)) {
    call.refuseWith("The known failures cannot be read", diagnostics);
    return;
  }
  const summary = new Summary(results);
  const listed = ticket.get("problems");
  const problems = listed ? listed : Value.create(Kind.List);
  if (!summary.hasRun) problems.push(Value.ofString("No case ran"));
  const out = call.out;
  out.key("ok").boolean(summary.isClean && problems.count == 0 && !facts.flag("interrupted"));
  summary.write(out.key("problems").value(problems), facts.given("durationMs"));
  out.key("message").text(wordOutcome(results, problems));
  out.key("text").text(layOut(writeHead(facts, ticket, summary, problems), results));
  const known = ticket.get("known");
  if (!known) return;
  const lines = updateKnownFailures(known, results, byId);
  out.key("knownFailures").text(ticket.flag("knownIsJson") ? jsonOfLines(lines) : lines);
}

/** For a run whose ids are known only once it ends. False if the list cannot be read. */
function markKnownFailures(holder: Value, results: Value, ticket: Value, diagnostics: Diagnostics): bool {
  const listing = new Listing();
  for (let i = 0; i < results.count; i++) listing.addCase(results.at(i).field("id"));
  const leftOut = ticket.get("leftOut");
  for (let i = 0; leftOut && i < leftOut.count; i++) listing.addLeftOut(leftOut.at(i).toString());
  if (!listing.read(holder, diagnostics)) return false;
  listing.addTo(ticket);
  for (let i = 0; i < results.count; i++) {
    const result = results.at(i);
    const mark = knownMarkOf(statusOf(result));
    if (!mark || !listing.isKnown(result.field("id"))) continue;
    result.set(mark, Value.ofBoolean(true));
    const json = new JsonWriter().value(result).bytes.toText();
    result.withSpan(null, json.address, json.limit);
  }
  return true;
}

/** The report's members but for `results`, with the object left open. */
function writeHead(facts: Value, ticket: Value, summary: Summary, problems: Value): JsonWriter {
  const given = facts.given("sdkVersion");
  const version = fitVersion(given ? given : new Text(0, 0), 3, true);
  const head = new JsonWriter().beginObject();
  writeMember(head, facts, "sdk");
  head.key("sdk_version").text(version);
  if (given && !given.equals(version)) head.key("sdk_version_given").text(given);
  writeMember(head, ticket, "suite_version");
  writeMember(head, ticket, "schema_version");
  writeMember(head, facts, "timestamp");
  if (facts.flag("interrupted")) writeMember(head, facts, "interrupted");
  summary.write(head, facts.given("durationMs"));
  if (problems.count > 0) head.key("problems").value(problems);
  writeMember(head, facts, "environment");
  writeMember(head, ticket, "suites");
  return head;
}

/** A line for each result, so that two reports can be compared as text. */
function layOut(head: JsonWriter, results: Value): Text {
  const text: ByteBuilder = head.key("results").beginList().bytes;
  for (let i = 0; i < results.count; i++) {
    text.string(i > 0 ? ",\n" : "\n");
    text.range(results.at(i).start, results.at(i).end);
  }
  text.string("\n]}\n");
  return text.toText();
}

/** Keeps comments, and the entries of cases that still fail or did not run; then adds the new failures. */
function updateKnownFailures(known: Text, results: Value, byId: TextMap<Value>): Text {
  const list = new KnownFailures(known);
  while (list.advance()) {
    const result = byId.get(idOf(list.line));
    if (!result || statusOf(result) != Status.PASS) list.keep();
  }
  for (let i = 0; i < results.count; i++) {
    const result = results.at(i);
    if (hasFailed(statusOf(result)) && !result.flag("known_failure")) list.add(result.field("id"));
  }
  return list.kept.toText();
}
