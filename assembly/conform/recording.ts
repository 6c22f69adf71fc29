// conform.record: writes an implementation's answers into the `agree` cases of suites, as their expectations.
import { Diagnostics } from "../base/diagnostics";
import { identityOf } from "../base/equality";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { Call } from "../call/call";
import { draft } from "../repair/draft";
import { Round } from "../repair/round";
import { listOf, record, TEXT } from "../shape";
import { Answer, Outcome, withAttempt } from "./answer";
import { EXACT } from "./expectation";
import { objectOf } from "./mismatch";
import { roomAfter } from "./room";
import { Case, Selection, selectionParams } from "./selection";
import { nameOf } from "./suite";
import { redeem } from "./ticket";
import { CASE_TICKET } from "./verdict";

export const RECORDING_PARAMS = selectionParams().required(
  "attempts",
  listOf(withAttempt(record().nullable().required("ticket", TEXT))),
);

export function recordAnswers(call: Call): void {
  const diagnostics = new Diagnostics();
  const selection = new Selection();
  const holders = call.params.field("suites");
  const recorder = new Recorder(holders);
  const attempts = call.params.field("attempts");
  const isRead = selection.read(call.params, diagnostics);
  for (let i = 0; i < attempts.count && isRead; i++) {
    const ticket = redeem(call, attempts.at(i).field("ticket"), CASE_TICKET, "conform.plan");
    if (!ticket) return;
    const each = selection.byId.get(ticket.field("id"));
    if (!each || !each.entry.flag("agree")) {
      call.refuse(`Item ${i + 1} of "attempts" is for no "agree" case of these suites`);
      return;
    }
    const answer = Answer.read(attempts.at(i), ticket.field("number"));
    const skip = ticket.get("skip");
    if (skip) recorder.note(each, "skipped", skip);
    else recorder.take(each, answer);
  }
  call.writeVerdict(diagnostics);
  call.out.key("cases").value(recorder.notes).key("suites").value(recorder.changedSuites());
}

class Recorder {
  /** What became of each case. */
  notes: Value = Value.create(Kind.List);
  /** For each of the request's suites. */
  private rounds: (Round | null)[];

  constructor(private holders: Value) {
    this.rounds = new Array<Round | null>(holders.count);
  }

  note(each: Case, outcome: string, reason: Text | null = null): void {
    const note = objectOf("id", Value.ofText(each.id));
    note.set("outcome", Value.ofString(outcome));
    if (reason) note.set("reason", Value.ofText(reason));
    this.notes.push(note);
  }

  take(each: Case, answer: Answer): void {
    const result = answer.outcome == Outcome.RESULT ? answer.value : null;
    const old = demandOf(each.entry);
    if (answer.outcome == Outcome.SKIP) this.note(each, "skipped", answer.explanation);
    else if (!answer.value || answer.isBreakdown) this.note(each, "failed", answer.explanation);
    else if (old && !wasRecorded(old)) this.note(each, "skipped", Text.of("It has an expectation of its own"));
    else if (result && roomAfter(result, i32.MAX_VALUE) < 0)
      this.note(each, "failed", Text.of("The result is nested too deeply"));
    // Any two errors agree, so no more is asked of one than that it is an error.
    else if (result) this.write(each, old, "expected", objectOf(EXACT, result.share()));
    else this.write(each, old, "expected_error", Value.ofBoolean(true));
  }

  private write(each: Case, old: Value | null, key: string, demand: Value): void {
    const entry = each.entry;
    const same = entry.get(key);
    if (same && identityOf(same).equals(identityOf(demand))) {
      this.note(each, "unchanged");
      return;
    }
    const repair = Repair.safe("Record the answer");
    if (old && old != same) repair.remove(old);
    if (same) repair.replace(same, demand);
    else repair.add(entry, Text.of(key), demand);
    // It is no longer safe if an alias would repeat it in another case.
    if (draft(repair, entry.source!) && repair.isSafe && this.roundOf(each).offer(repair)) this.note(each, "recorded");
    else
      this.note(
        each,
        "failed",
        Text.of("The case is written in a way that cannot be edited, such as through an alias"),
      );
  }

  private roundOf(each: Case): Round {
    const position = each.suite.holder.position;
    if (!this.rounds[position]) this.rounds[position] = new Round(each.entry.source!);
    return this.rounds[position]!;
  }

  changedSuites(): Value {
    const changed = Value.create(Kind.List);
    for (let i = 0; i < this.rounds.length; i++) {
      const round = this.rounds[i];
      if (!round) continue;
      const suite = round.apply(this.holders.at(i));
      suite.set("name", Value.ofText(nameOf(this.holders.at(i))));
      changed.push(suite);
    }
    return changed;
  }
}

function demandOf(entry: Value): Value | null {
  const error = entry.given("expected_error");
  return error ? error : entry.get("expected");
}

/** Anything else is a person's work, which is not overwritten. */
function wasRecorded(demand: Value): bool {
  return demand.key!.is("expected") ? demand.get(EXACT) != null : demand.isTrue;
}
