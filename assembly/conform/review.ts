// conform.review: reads a saved report, and lists what changed since an older one.
import { Diagnostics } from "../base/diagnostics";
import { spelledOut } from "../base/invisible";
import { TextMap } from "../base/text-map";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { params } from "../call/method";
import { openData } from "../document/data";
import { FILE } from "../document/document";
import { layOut } from "../json/layout";
import { JsonWriter } from "../json/writer";
import { BOOLEAN, listOf, record, TEXT, Unknown } from "../shape";
import { hasFailed, RECORD, Status, statusOf } from "./record";
import { indexById } from "./suite";
import { Summary } from "./summary";

export const REVIEW_PARAMS = params()
  .required("report", FILE)
  .optional("against", FILE)
  .optional("valuesAsText", BOOLEAN);

const VALUE_COLUMNS = 72;
const MISMATCH_VALUE_COLUMNS = 32;
const VALUE_NAMES = ["options", "expected", "expected_error", "actual", "actual_error"];

const REPORT = record(Unknown.Ignored).required("sdk", TEXT).required("results", listOf(RECORD));

class SavedReport {
  constructor(
    public root: Value,
    public results: Value,
    public byId: TextMap<Value>,
  ) {}
}

function readReport(holder: Value | null, diagnostics: Diagnostics): SavedReport | null {
  const root = holder ? openData(holder, diagnostics) : null;
  if (!root || !REPORT.check(root, diagnostics)) return null;
  const results = root.field("results");
  return new SavedReport(root, results, indexById(results, diagnostics));
}

export function review(call: Call): void {
  const diagnostics = new Diagnostics();
  const current = readReport(call.params.field("report"), diagnostics);
  const older = readReport(call.params.given("against"), diagnostics);
  call.writeVerdict(diagnostics);
  if (!current || !diagnostics.isOk) return;
  const stated = current.root.get("summary");
  const duration = stated ? stated.get("duration_ms") : null;
  new Summary(current.results).write(call.out, duration && duration.kind == Kind.Number ? duration : null);
  if (older) writeChanges(call.out, older, current);
  const results = current.results;
  if (call.params.flag("valuesAsText")) for (let i = 0; i < results.count; i++) layOutResult(results.at(i));
  call.out.key("report").value(current.root);
}

function layOutResult(result: Value): void {
  layOutValues(result, VALUE_COLUMNS);
  const mismatches = result.get("mismatches");
  if (mismatches) for (let i = 0; i < mismatches.count; i++) layOutValues(mismatches.at(i), MISMATCH_VALUE_COLUMNS);
}

/** Puts JSON for people to read in the place of each value, so that no host rounds a number on the way. */
function layOutValues(holder: Value, columns: i32): void {
  for (let i = 0; i < VALUE_NAMES.length; i++) {
    const value = holder.get(VALUE_NAMES[i]);
    if (value) holder.set(VALUE_NAMES[i], Value.ofText(spelledOut(layOut(value, columns))));
  }
}

function writeChanges(out: JsonWriter, older: SavedReport, current: SavedReport): void {
  let regressions = 0;
  out.key("changes").beginList();
  for (let i = 0; i < current.results.count; i++) {
    const after = current.results.at(i);
    const before = older.byId.get(after.field("id"));
    if (!before) writeChange(out, "added", null, after);
    else if (statusOf(before) != statusOf(after)) {
      // A case that is now skipped counts too: otherwise a change that skips everything would pass.
      const hasRegressed = statusOf(before) == Status.PASS;
      const isFixed = hasFailed(statusOf(before)) && statusOf(after) == Status.PASS;
      regressions += i32(hasRegressed);
      writeChange(out, hasRegressed ? "regressed" : isFixed ? "fixed" : "changed", before, after);
    }
  }
  for (let i = 0; i < older.results.count; i++) {
    const before = older.results.at(i);
    if (!current.byId.has(before.field("id"))) writeChange(out, "removed", before, null);
  }
  out.endList().key("regressions").integer(regressions);
}

function writeChange(out: JsonWriter, kind: string, before: Value | null, after: Value | null): void {
  const id = (after ? after : before!).field("id");
  out.beginObject().key("id").text(id).key("kind").word(kind);
  if (before) out.key("before").text(before.field("status"));
  if (after) out.key("after").text(after.field("status"));
  out.endObject();
}
