// conform.judge: the verdict on one case.
import { Call } from "../call/call";
import { params } from "../call/method";
import { Outcome } from "./answer";
import { redeem } from "./ticket";
import { CASE_TICKET, Verdict, withJudgedAttempt } from "./verdict";

export const JUDGE_PARAMS = withJudgedAttempt(params());

export function judge(call: Call): void {
  const ticket = redeem(call, call.params.field("ticket"), CASE_TICKET, "conform.plan");
  if (!ticket) return;
  const verdict = new Verdict(ticket, call.params);
  const answer = verdict.answer;
  if (answer.outcome != Outcome.NOISE || ticket.get("skip")) verdict.decide().write(call.out);
  else {
    call.out.key("ok").boolean(true).key("message").text(answer.explanation);
    if (answer.reply!.isStray) call.out.key("stray").boolean(true);
  }
}
