// conform.plan: from suites to the cases that a runner is to call or skip.
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { excerpt, quote } from "../base/wording";
import { Call } from "../call/call";
import { FILE } from "../document/document";
import { JsonWriter } from "../json/writer";
import { BOOLEAN, TEXTS } from "../shape";
import { Features } from "./features";
import { Listing } from "./listing";
import { objectOf } from "./mismatch";
import { Budget, CASE_BYTES_MAX, roomAfter } from "./room";
import { Scratch } from "./scratch";
import { Case, Selection, selectionParams } from "./selection";
import { Suite } from "./suite";
import { jsonOf, writeCarried, writeMember } from "./ticket";
import { ALONE, shown } from "./verdict";
import { fitVersion, isOlder, VERSION } from "./version";

export const PLAN_PARAMS = selectionParams()
  .optional("filters", TEXTS)
  .optional("features", TEXTS)
  .optional("schemaVersion", VERSION)
  .optional("knownFailures", FILE)
  .optional("sideBySide", BOOLEAN);

export function plan(call: Call): void {
  const diagnostics = new Diagnostics();
  const planner = new Planner(call.params, diagnostics);
  const ticket = planner.prepare();
  call.writeVerdict(diagnostics);
  call.out.key("cases").beginList();
  if (ticket) planner.writeCases(call.out);
  call.out.endList();
  if (ticket) call.out.key("ticket").text(ticket);
  if (planner.selection.leftOut.length > 0) call.out.key("leftOut").texts(planner.selection.leftOut);
}

class Planner {
  selection: Selection = new Selection();
  private features: Features;
  private listing: Listing = new Listing();
  /** The bytes that each case's record has for details. */
  private room: i32 = 0;

  constructor(
    private params: Value,
    private diagnostics: Diagnostics,
  ) {
    this.features = new Features(params.given("features"));
  }

  /** The run's ticket; null after an error. */
  prepare(): Text | null {
    const selection = this.selection;
    if (!selection.read(this.params, this.diagnostics)) return null;
    this.features.reportNearMisses(selection, this.diagnostics);
    const ticket = this.describeSuites();
    const known = this.params.given("knownFailures");
    if (known) {
      for (let i = 0; i < selection.cases.length; i++) this.listing.addCase(selection.cases[i].id);
      if (this.listing.read(known, this.diagnostics)) this.listing.addTo(ticket);
    }
    const json = jsonOf(ticket);
    this.shareRoom(json, ticket.field("suites"));
    return this.diagnostics.isOk ? json : null;
  }

  /** The report's members that say what was run. Its schema knows only one suite, so the first stands for all. */
  private describeSuites(): Value {
    const suites = this.selection.suites;
    const described = Value.create(Kind.List);
    for (let i = 0; i < suites.length; i++) {
      const entry = objectOf("name", Value.ofText(suites[i].name));
      entry.set("format", Value.ofString(suites[i].format));
      entry.set("version", Value.ofText(fitVersion(suites[i].content.field("version"), 3)));
      described.push(entry);
    }
    const ticket = objectOf("suite_version", described.at(0).field("version").share());
    ticket.set("schema_version", Value.ofText(fitVersion(this.schemaVersionFor(suites[0]), 2)));
    ticket.set("suites", described);
    return ticket;
  }

  private shareRoom(ticket: Text, suites: Value): void {
    const chosen = this.selection.chosen;
    const budget = new Budget();
    for (let i = 0; i < chosen.length; i++) {
      budget.addCase(chosen[i].id, this.suiteNameOf(chosen[i]), this.listing.isKnown(chosen[i].id));
    }
    this.room = budget.roomPerCase(ticket, suites);
    if (this.room > 0) return;
    const message = `The report of ${chosen.length} cases would be too large to open. Run them in parts, with a filter`;
    this.diagnostics.error(Code.LIMIT_EXCEEDED, message).reason("report");
  }

  private suiteNameOf(each: Case): Text | null {
    return this.selection.suites.length > 1 ? each.suite.name : null;
  }

  private schemaVersionFor(suite: Suite): Text {
    const given = this.params.given("schemaVersion");
    return given ? given : suite.content.field("schema_version");
  }

  writeCases(out: JsonWriter): void {
    const chosen = this.selection.chosen;
    for (let i = 0; i < chosen.length; i++) {
      const scratch = new Scratch(out);
      this.writeCase(out, chosen[i], i + 1);
      scratch.free();
    }
  }

  private writeCase(out: JsonWriter, each: Case, number: i32): void {
    const fixture = each.fixtureFile;
    const timeout = each.timeout;
    const skip = this.reasonToSkip(each);
    out.beginObject().key("id").text(each.id);
    if (fixture) out.key("fixture").text(fixture);
    out.key("request").text(jsonOf(each.request(number)));
    if (timeout) out.key("timeout").raw(timeout);
    if (skip) out.key("skip").text(skip);
    if (each.entry.flag("agree")) out.key("agree").boolean(true);
    writeCarried(out, "ticket", this.ticketFor(each, number, skip));
    out.endObject();
  }

  private reasonToSkip(each: Case): Text | null {
    const entry = each.entry;
    const reason = entry.given("skip_reason");
    if (reason) return reason.length > 0 ? reason : Text.of("The suite disables this case");
    const oldest = entry.given("min_schema_version");
    const version = this.schemaVersionFor(each.suite);
    if (oldest && isOlder(version, oldest)) {
      return Text.of(`This case needs schema version ${excerpt(oldest)}, not ${excerpt(version)}`);
    }
    const feature = entry.given("feature");
    if (feature && !this.features.has(feature)) return Text.of(`This case needs the feature ${quote(feature)}`);
    const hasDemand = entry.get("expected") != null || entry.given("expected_error") != null;
    return hasDemand || this.params.flag("sideBySide") ? null : Text.of(ALONE);
  }

  private ticketFor(each: Case, number: i32, skip: Text | null): JsonWriter {
    const suite = this.suiteNameOf(each);
    const expected = each.entry.get("expected");
    const options = each.options;
    const ticket = new JsonWriter().beginObject().key("number").integer(number).key("id").text(each.id);
    ticket.key("format").word(each.suite.format).key("room").integer(this.room);
    if (this.listing.isKnown(each.id)) ticket.key("known").boolean(true);
    if (suite) ticket.key("suite").text(suite);
    if (skip) ticket.key("skip").text(skip);
    if (expected) ticket.key("expected").value(expected);
    writeMember(ticket, each.entry, "expected_error");
    writeMember(ticket, each.entry, "tolerances");
    if (roomAfter(options, CASE_BYTES_MAX) < 0) ticket.key("options").text(shown(options));
    else if (options.count > 0) ticket.key("options").value(options);
    return ticket;
  }
}
