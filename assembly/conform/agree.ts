// conform.agree: the verdicts on one case that several implementations answered.
import { Text } from "../base/text";
import { listed } from "../base/wording";
import { Call } from "../call/call";
import { params } from "../call/method";
import { record, TEXT } from "../shape";
import { Agreement, bitOf, firstDifference, oneForEach } from "./agreement";
import { Answer, Outcome } from "./answer";
import { Status } from "./record";
import { redeem } from "./ticket";
import { CASE_TICKET, shown, Verdict, withJudgedAttempt } from "./verdict";

const ATTEMPT = withJudgedAttempt(record().nullable().required("implementation", TEXT));

export const AGREE_PARAMS = params().required("attempts", oneForEach(ATTEMPT));

class Voter {
  constructor(
    public name: Text,
    public verdict: Verdict,
  ) {}
}

export function agree(call: Call): void {
  const attempts = call.params.field("attempts");
  const verdicts: Verdict[] = [];
  const voters: Voter[] = [];
  for (let i = 0; i < attempts.count; i++) {
    const ticket = redeem(call, attempts.at(i).field("ticket"), CASE_TICKET, "conform.plan");
    if (!ticket) return;
    if (i > 0 && !ticket.field("id").equals(verdicts[0].ticket.field("id"))) {
      call.refuse("The attempts must all be at the same case");
      return;
    }
    const verdict = new Verdict(ticket, attempts.at(i)).decide();
    verdicts.push(verdict);
    if (verdict.hasVote) voters.push(new Voter(attempts.at(i).field("implementation"), verdict));
  }
  if (voters.length > 1) vote(voters);
  call.out.key("verdicts").beginList();
  for (let i = 0; i < verdicts.length; i++) {
    verdicts[i].write(call.out.beginObject());
    call.out.endObject();
  }
  call.out.endList();
}

function vote(voters: Voter[]): void {
  const answers = voters.map<Answer>((voter: Voter): Answer => voter.verdict.answer);
  const agreement = new Agreement(answers, voters[0].verdict.ticket.get("tolerances"));
  const majority = agreement.majority();
  for (let i = 0; i < voters.length; i++) {
    if (majority & bitOf(i)) voters[i].verdict.settle(Status.PASS, new Text(0, 0));
    else voters[i].verdict.settle(Status.FAIL, Text.of(explainDissent(voters, i, agreement, majority)));
  }
}

/** Sets the answer against that of the majority, or else of the first implementation that gave another. */
function explainDissent(voters: Voter[], position: i32, agreement: Agreement, majority: u64): string {
  const opponents = ~agreement.alliesOf(position);
  const rival = i32(ctz(opponents & majority ? opponents & majority : opponents));
  if (rival >= voters.length) return "There is no majority";
  const names: Text[] = [];
  for (let i = 0; i < voters.length; i++)
    if (agreement.alliesOf(rival) & opponents & bitOf(i)) names.push(voters[i].name);
  const head = `${majority ? "Outvoted by" : "There is no majority, and this differs from"} ${listed(names, "and")}`;
  const own = voters[position].verdict;
  const other = voters[rival].verdict.answer;
  if (own.answer.outcome == Outcome.ERROR) {
    return `${head}: Expected ${shown(other.value!).toString()}. ${own.answer.explanation.toString()}`;
  }
  if (other.outcome == Outcome.ERROR) return `${head}: Expected an error, got ${shown(own.answer.value!).toString()}`;
  const difference = firstDifference(own.answer.value!, other.value!, voters[0].verdict.ticket.get("tolerances"));
  return difference ? `${head}: ${difference.toString()}` : head;
}
