// From a request's suites and filters to the cases that it is about.
import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Code } from "../base/codes";
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { params } from "../call/method";
import { openData } from "../document/data";
import { withDocument } from "../document/document";
import { BOOLEAN, either, listOf, RecordShape, record, TEXT } from "../shape";
import { Filters } from "./filters";
import { objectOf } from "./mismatch";
import { isSomethingElse, nameOf, readSuite, reportRepeatedId, Suite, shortenNames } from "./suite";

const SUITE_FILE = either(
  TEXT,
  withDocument(record().nullable().optional("fixturesDir", TEXT).optional("found", BOOLEAN)),
);

/** Add `filters` for a method that takes them. */
export function selectionParams(): RecordShape {
  return params().required("suites", listOf(SUITE_FILE).atLeast(1));
}

@unmanaged
export class Case {
  /** Unique in the run. */
  id: Text;
  isShared: bool = false;

  constructor(
    public suite: Suite,
    public entry: Value,
  ) {
    this.id = entry.field("id");
  }

  get options(): Value {
    const options = this.entry.given("options");
    return options ? options : Value.create(Kind.Object);
  }

  /** Its own time limit, in seconds. */
  get timeout(): Value | null {
    const timeout = this.options.get("timeout");
    return timeout && timeout.kind == Kind.Number && Decimal.of(timeout).sign > 0 ? timeout : null;
  }

  /** The path of its fixture, if that is a file. */
  get fixtureFile(): Text | null {
    const fixture = this.entry.given("fixture");
    if (!fixture) return null;
    const start = fixture.toLowerCase();
    if (start.startsWith("http://") || start.startsWith("https://")) return null;
    const folder = this.suite.holder.given("fixturesDir");
    return folder && !fixture.startsWith("/") ? join(folder, Byte.Slash, fixture) : fixture;
  }

  /** What an adapter is sent, which never holds the expectation. */
  request(number: i32): Value {
    const fixture = this.entry.given("fixture");
    const file = this.fixtureFile;
    const folder = this.suite.holder.given("fixturesDir");
    const request = objectOf("id", Value.ofInteger(number));
    request.set("method", this.entry.field("method").share());
    request.set("params", this.options.share());
    request.set("case", this.entry.field("id").share());
    if (fixture) request.set("fixture", Value.ofText(file ? file : fixture));
    if (folder) request.set("fixturesDir", folder.share());
    return request;
  }
}

export class Selection {
  suites: Suite[] = [];
  /** The names of the files that were found in a folder, and are no suites. */
  leftOut: Text[] = [];
  cases: Case[] = [];
  /** Those that the filters admit. */
  chosen: Case[] = [];
  byId: TextMap<Case> = new TextMap<Case>();

  /** False if a suite cannot be used. */
  read(given: Value, diagnostics: Diagnostics): bool {
    const holders = given.field("suites");
    for (let i = 0; i < holders.count; i++) this.add(holders.at(i), diagnostics);
    if (this.leftOut.length == holders.count) {
      const cases = Text.of("cases");
      diagnostics.error(Code.MISSING_FIELD, 'No file is a suite: none has "cases"').withText("field", cases);
    }
    if (!diagnostics.isOk) return false;
    shortenNames(this.suites);
    this.nameCases(diagnostics);
    this.choose(given.given("filters"), diagnostics);
    return true;
  }

  private add(holder: Value, diagnostics: Diagnostics): void {
    const root = openData(holder, diagnostics);
    if (!root) return;
    if (holder.flag("found") && isSomethingElse(root)) {
      this.leftOut.push(nameOf(holder));
      return;
    }
    const suite = readSuite(holder, root, diagnostics);
    if (!suite) return;
    this.suites.push(suite);
    for (let i = 0; i < suite.cases.count; i++) this.cases.push(new Case(suite, suite.cases.at(i)));
  }

  /** An id that several suites share gets the suite's name before it. */
  private nameCases(diagnostics: Diagnostics): void {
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
      if (first != each) reportRepeatedId(each.entry.field("id"), first.entry.field("id"), diagnostics);
    }
  }

  private choose(patterns: Value | null, diagnostics: Diagnostics): void {
    const filters = new Filters(patterns ? patterns : Value.create(Kind.List));
    for (let i = 0; i < this.cases.length; i++) {
      const each = this.cases[i];
      if (filters.admits(each.id, each.entry.field("id"))) this.chosen.push(each);
    }
    filters.reportIdle(diagnostics);
  }
}

function join(left: Text, separator: i32, right: Text): Text {
  const joined = new ByteBuilder();
  joined.text(left);
  joined.byte(separator);
  joined.text(right);
  return joined.toText();
}
