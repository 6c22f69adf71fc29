// conform.plan: from suites to the cases that a runner is to call or skip.
import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { excerpt, quote } from "../base/wording";
import { Call } from "../call/call";
import { params } from "../call/method";
import { FILE, openDocument, withDocument } from "../document/document";
import { JsonWriter } from "../json/writer";
import { either, listOf, record, TEXT, TEXTS } from "../shape";
import { Filters, matchesGlob } from "./filters";
import { FORMAT_NAMES } from "./foreign";
import { idOf, KnownFailures, linesOfJson } from "./known-failures";
import { readSuite, reportRepeatedId, Suite, shortenNames } from "./suite";
import { writeCarried, writeMember } from "./ticket";
import { fitVersion, isOlder, VERSION } from "./version";

// A report must fit in one request, however large its cases' values are.
const REPORT_DETAIL_BYTES = 9 << 20;
const CASE_DETAIL_BYTES_MAX = 128 << 10;
const STALE_SHOWN_MAX = 100;

export const PLAN_PARAMS = params()
  .required("suites", listOf(either(TEXT, withDocument(record().nullable().optional("fixturesDir", TEXT)))).atLeast(1))
  .optional("filters", TEXTS)
  .optional("features", TEXTS)
  .optional("schemaVersion", VERSION)
  .optional("knownFailures", FILE);

@unmanaged
class Case {
  /** Unique in the run. */
  id: Text;
  isShared: bool = false;
  isKnown: bool = false;

  constructor(
    public suite: Suite,
    public entry: Value,
  ) {
    this.id = entry.field("id");
  }
}

export function plan(call: Call): void {
  const diagnostics = new Diagnostics();
  const planner = new Planner(call.params, diagnostics);
  const ticket = planner.prepare();
  call.writeVerdict(diagnostics);
  call.out.key("cases").beginList();
  if (ticket) planner.writeCases(call.out);
  call.out.endList();
  if (ticket) writeCarried(call.out, "ticket", ticket);
}

class Planner {
  private suites: Suite[] = [];
  private cases: Case[] = [];
  private chosen: Case[] = [];
  private byId: TextMap<Case> = new TextMap<Case>();
  private features: TextMap<Value> = new TextMap<Value>();

  constructor(
    private params: Value,
    private diagnostics: Diagnostics,
  ) {}

  /** The run's ticket, still open; null after an error. */
  prepare(): JsonWriter | null {
    const holders = this.params.field("suites");
    for (let i = 0; i < holders.count; i++) {
      const suite = readSuite(holders.at(i), this.diagnostics);
      if (!suite) continue;
      this.suites.push(suite);
      for (let j = 0; j < suite.cases.count; j++) this.cases.push(new Case(suite, suite.cases.at(j)));
    }
    if (!this.diagnostics.isOk) return null;
    shortenNames(this.suites);
    this.nameCases();
    this.chooseCases();
    const features = this.params.given("features");
    if (features) for (let i = 0; i < features.count; i++) this.features.set(features.at(i), features);
    const ticket = this.describeSuites();
    const known = this.params.given("knownFailures");
    if (known) this.readKnownFailures(known, ticket);
    return this.diagnostics.isOk ? ticket : null;
  }

  /** An id that several suites share gets the suite's name before it. */
  private nameCases(): void {
    const cases = this.cases;
    const firsts = new TextMap<Case>();
    for (let i = 0; i < cases.length; i++) {
      const first = firsts.setIfAbsent(cases[i].id, cases[i]);
      if (first == cases[i]) continue;
      first.isShared = true;
      cases[i].isShared = true;
    }
    for (let i = 0; i < cases.length; i++) {
      const each = cases[i];
      if (each.isShared) each.id = join(each.suite.name, Byte.Colon, each.id);
      const first = this.byId.setIfAbsent(each.id, each);
      if (first != each) reportRepeatedId(each.entry.field("id"), first.entry.field("id"), this.diagnostics);
    }
  }

  private chooseCases(): void {
    const patterns = this.params.given("filters");
    const filters = new Filters(patterns ? patterns : Value.create(Kind.List));
    for (let i = 0; i < this.cases.length; i++) {
      const each = this.cases[i];
      if (filters.admits(each.id, each.entry.field("id"))) this.chosen.push(each);
    }
    filters.reportIdle(this.diagnostics);
  }

  /** The report's members that say what was run. Its schema knows only one suite, so the first stands for all. */
  private describeSuites(): JsonWriter {
    const first = this.suites[0];
    const ticket = new JsonWriter().beginObject();
    ticket.key("suite_version").text(fitVersion(first.content.field("version"), 3));
    ticket.key("schema_version").text(fitVersion(this.schemaVersionFor(first), 2));
    ticket.key("suites").beginList();
    for (let i = 0; i < this.suites.length; i++) {
      const suite = this.suites[i];
      ticket.beginObject().key("name").text(suite.name).key("format").word(FORMAT_NAMES[suite.format]);
      ticket
        .key("version")
        .text(fitVersion(suite.content.field("version"), 3))
        .endObject();
    }
    return ticket.endList();
  }

  private schemaVersionFor(suite: Suite): Text {
    const given = this.params.given("schemaVersion");
    return given ? given : suite.content.field("schema_version");
  }

  /** Marks the listed cases. The ticket gets the list without its stale entries, and a problem for each of those. */
  private readKnownFailures(holder: Value, ticket: JsonWriter): void {
    const source = openDocument(holder, this.diagnostics);
    if (!source) return;
    const lines = linesOfJson(source);
    const list = new KnownFailures(lines ? lines : source);
    const file = source.file ? excerpt(source.file!) : "the known failures";
    let staleCount = 0;
    ticket.key("problems").beginList();
    while (list.advance()) {
      const id = idOf(list.line);
      const listed = this.byId.get(id);
      if (listed) listed.isKnown = true;
      if (listed || id.length == 0) list.keep();
      else if (!this.expandGlob(id, list) && ++staleCount <= STALE_SHOWN_MAX) {
        ticket.string(
          `${lines ? "Item" : "Line"} ${list.lineNumber} of ${file} lists ${quote(id)}, which is no case. Remove it`,
        );
      }
    }
    if (staleCount > STALE_SHOWN_MAX) ticket.string(`So do ${staleCount - STALE_SHOWN_MAX} more lines`);
    ticket.endList().key("known").text(list.kept.toText());
    if (lines) ticket.key("knownIsJson").boolean(true);
  }

  /** Marks the cases that a pattern matches, if any. The list gets their ids, so that an update can remove some. */
  private expandGlob(glob: Text, list: KnownFailures): bool {
    if (glob.indexOf(Byte.Asterisk, 0) < 0 && glob.indexOf(Byte.Question, 0) < 0) return false;
    let hasMatched = false;
    for (let i = 0; i < this.cases.length; i++) {
      const each = this.cases[i];
      if (!matchesGlob(glob, each.id)) continue;
      if (!hasMatched) list.keepAsComment();
      if (!each.isKnown) list.add(each.id);
      each.isKnown = true;
      hasMatched = true;
    }
    return hasMatched;
  }

  writeCases(out: JsonWriter): void {
    for (let i = 0; i < this.chosen.length; i++) {
      const each = this.chosen[i];
      const options = each.entry.given("options");
      const timeout = options ? options.get("timeout") : null;
      const skip = this.reasonToSkip(each);
      out.beginObject().key("id").text(each.id);
      writeRequest(out, each, i + 1);
      if (timeout && timeout.kind == Kind.Number && Decimal.of(timeout).sign > 0) out.key("timeout").raw(timeout);
      if (skip) out.key("skip").text(skip);
      writeCarried(out, "ticket", this.ticketFor(each, i + 1, skip));
      out.endObject();
    }
  }

  private reasonToSkip(each: Case): Text | null {
    const reason = each.entry.given("skip_reason");
    if (reason) return reason.length > 0 ? reason : Text.of("The suite disables this case");
    const oldest = each.entry.given("min_schema_version");
    const version = this.schemaVersionFor(each.suite);
    if (oldest && isOlder(version, oldest)) {
      return Text.of(`This case needs schema version ${excerpt(oldest)}, not ${excerpt(version)}`);
    }
    const feature = each.entry.given("feature");
    if (!feature || !this.params.given("features") || this.features.has(feature)) return null;
    return Text.of(`This case needs the feature ${quote(feature)}`);
  }

  private ticketFor(each: Case, number: i32, skip: Text | null): JsonWriter {
    const ticket = new JsonWriter().beginObject().key("number").integer(number).key("id").text(each.id);
    ticket.key("format").integer(each.suite.format).key("known").boolean(each.isKnown);
    ticket.key("room").integer(min(REPORT_DETAIL_BYTES / this.chosen.length, CASE_DETAIL_BYTES_MAX));
    if (this.suites.length > 1) ticket.key("suite").text(each.suite.name);
    if (skip) ticket.key("skip").text(skip);
    ticket.key("expected").value(each.entry.get("expected"));
    writeMember(ticket, each.entry, "expected_error");
    writeMember(ticket, each.entry, "tolerances");
    return ticket;
  }
}

/** Writes `request`, which never holds the expectation, and `fixture` if that is a file. */
function writeRequest(out: JsonWriter, each: Case, number: i32): void {
  const entry = each.entry;
  const options = entry.given("options");
  const fixture = entry.given("fixture");
  const folder = each.suite.holder.given("fixturesDir");
  const request = new JsonWriter().beginObject().key("id").integer(number);
  request.key("method").text(entry.field("method"));
  request.key("params").value(options ? options : Value.create(Kind.Object));
  request.key("case").text(entry.field("id"));
  if (fixture) {
    const start = fixture.toLowerCase();
    const isUrl = start.startsWith("http://") || start.startsWith("https://");
    const place = folder && !isUrl && !fixture.startsWith("/") ? join(folder, Byte.Slash, fixture) : fixture;
    request.key("fixture").text(place);
    if (!isUrl) out.key("fixture").text(place);
  }
  writeMember(request, each.suite.holder, "fixturesDir");
  writeCarried(out, "request", request);
}

function join(left: Text, separator: i32, right: Text): Text {
  const joined = new ByteBuilder();
  joined.text(left);
  joined.byte(separator);
  joined.text(right);
  return joined.toText();
}
