// conform.probe: one step with one variant. It says what to ask next, until a disagreement is as small as it gets.
import { spelledOut } from "../../base/invisible";
import { hashOf } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { Call } from "../../call/call";
import { params } from "../../call/method";
import { JsonWriter } from "../../json/writer";
import { record, TEXT } from "../../shape";
import { oneForEach } from "../agreement";
import { Answer, withAttempt } from "../answer";
import { OWN_FORMAT } from "../foreign";
import { integerOf, jsonOf, redeem, writeCarried, writeMember } from "../ticket";
import { Disagreement, UNRELATED } from "./disagreement";
import { valueAt, withValueAt } from "./place";
import { Simpler } from "./simpler";
import { Tally } from "./tally";
import { VARIANT_TICKET, Variant } from "./variant";

const STEPS_MAX = 999;
const HANG_STEPS = 80; // What a step that hangs counts for, so that a shrinking waits for at most a dozen.

export const PROBE_PARAMS = params()
  .required("ticket", TEXT)
  .optional(
    "attempts",
    oneForEach(withAttempt(record().nullable().required("implementation", TEXT).optional("log", TEXT))),
  )
  .optional("tally", TEXT);

export function probe(call: Call): void {
  const ticket = redeem(call, call.params.field("ticket"), VARIANT_TICKET, "conform.vary");
  if (!ticket) return;
  const step = new Step(call, ticket, new Variant(ticket));
  const attempts = call.params.given("attempts");
  if (attempts) step.take(attempts);
  else step.begin();
}

class Step {
  constructor(
    private call: Call,
    private ticket: Value,
    private variant: Variant,
  ) {}

  begin(): void {
    const tally = Tally.of(this.call);
    if (!tally) return;
    if (tally.isDoomed(this.variant)) this.call.out.key("leftOut").boolean(true);
    else this.ask();
  }

  take(attempts: Value): void {
    const ticket = this.ticket;
    const options = ticket.field("options");
    const answers: Answer[] = [];
    for (let i = 0; i < attempts.count; i++)
      answers.push(Answer.read(attempts.at(i), ticket.field("request").field("id")));
    const seen = new Disagreement(answers, attempts, ticket.given("tolerances"), valueAt(options, this.variant.place));
    const parts = seen.examine();
    this.call.out.key("answered").integer(seen.answerCount);
    const best = ticket.given("best");
    if (!best) {
      if (parts) this.startShrinking(seen.toValue(options));
      return;
    }
    this.increase("steps", seen.isHang ? HANG_STEPS : 1);
    const pending = ticket.given("pending");
    if (pending) ticket.set("pending", Value.create(Kind.Null));
    if (pending && !parts) this.accept(pending.share());
    else if (pending || !parts || !this.isSameCause(seen, best)) this.increase("cursor", 1);
    else if (ticket.flag("isBeside") && !isUnchanged(seen, best)) {
      this.askControl(seen.toValue(options));
      return;
    } else if (!ticket.flag("isGamble") || isUnchanged(seen, best)) this.accept(seen.toValue(options));
    else this.increase("cursor", 1);
    this.shrink();
  }

  /** Asks the same with the case's own value back in the varied place. If they part there too, it is another cause. */
  private askControl(pending: Value): void {
    const variant = this.variant;
    this.ticket.set("pending", pending);
    this.ticket.set("options", withValueAt(pending.field("options"), variant.place, variant.originalValue).share());
    this.ask();
  }

  private startShrinking(best: Value): void {
    this.ticket.set("best", best);
    if (best.flag("isHang")) {
      const tally = Tally.of(this.call);
      if (!tally) return;
      if (tally.countsAsKnownHang(this.variant, best)) {
        this.write(tally);
        return;
      }
    }
    this.shrink();
  }

  private isSameCause(seen: Disagreement, best: Value): bool {
    if (!best.field("parties").is(seen.parties)) return false;
    // An answer may echo a value of the wrong type, and then differs in as many ways as there are types.
    if (this.variant.isRetypedIn(best.field("options")) && this.variant.isRetypedIn(this.ticket.field("options")))
      return true;
    if (best.field("contrast").toString() != seen.contrast) return false;
    const relation = best.field("relation");
    return relation.is(seen.relation) || relation.toString().includes(UNRELATED);
  }

  private accept(best: Value): void {
    const ticket = this.ticket;
    ticket.set("best", best);
    ticket.set("hasShrunk", Value.ofBoolean(true));
    if (this.variant.isOriginal || this.count("cursor") > 0) return;
    // The first step puts the case's own options back. As they fail too, the variant is not to blame.
    ticket.set("place", Value.create(Kind.List));
  }

  /** Goes through the simpler options in rounds, until one round finds none that fails. */
  private shrink(): void {
    const ticket = this.ticket;
    const best = ticket.field("best");
    const simpler = new Simpler(this.variant);
    let next = simpler.find(best.field("options"), this.count("cursor"));
    if (!next && ticket.flag("hasShrunk")) {
      ticket.set("cursor", Value.ofInteger(i32(!this.variant.isOriginal)));
      ticket.set("hasShrunk", Value.ofBoolean(false));
      next = simpler.find(best.field("options"), this.count("cursor"));
    }
    if (next && this.count("steps") < STEPS_MAX) {
      ticket.set("options", next.share());
      ticket.set("isGamble", Value.ofBoolean(simpler.isGamble));
      ticket.set("isBeside", Value.ofBoolean(simpler.isBeside));
      this.ask();
      return;
    }
    const tally = Tally.of(this.call);
    if (!tally) return;
    tally.add(this.variant, best);
    this.write(tally);
  }

  private count(name: string): i32 {
    const count = this.ticket.given(name);
    return count ? integerOf(count) : 0;
  }

  private increase(name: string, by: i32): void {
    this.ticket.set(name, Value.ofInteger(this.count(name) + by));
  }

  /** Writes the question as `conform.plan` writes a case, so that a runner asks it in the same way. */
  private ask(): void {
    const ticket = this.ticket;
    const out = this.call.out;
    const request = ticket.field("request");
    const original = request.field("params");
    request.set("params", ticket.field("options").share());
    // The id follows from the question, so that a reply to it is good whenever it comes again.
    request.set("id", Value.ofInteger(0));
    const number = Value.ofInteger(hashOf(jsonOf(request), 0));
    request.set("id", number);
    const line = jsonOf(request);
    request.set("params", original);
    out.key("ticket").text(jsonOf(ticket));
    out.key("ask").beginObject().key("id").text(ticket.field("id"));
    // Some languages' readers of lines also break them at U+0085 or U+2028.
    out.key("request").text(spelledOut(line));
    writeMember(out, ticket, "timeout");
    const judging = new JsonWriter().beginObject().key("number").value(number).key("id").text(ticket.field("id"));
    writeCarried(out, "ticket", judging.key("format").word(OWN_FORMAT).key("room").integer(0));
    out.endObject();
  }

  private write(tally: Tally): void {
    const reason = tally.reasonToStop;
    this.call.out.key("tally").text(jsonOf(tally.content));
    if (reason) this.call.out.key("stop").string(reason);
  }
}

function isUnchanged(seen: Disagreement, best: Value): bool {
  return seen.isTelling && best.field("digest").is(seen.digest);
}
