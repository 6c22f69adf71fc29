// A failure, told as the starting state, the steps and the check that broke.
import { Value } from "../../base/value";
import { listed } from "../../base/wording";
import { JsonWriter } from "../../json/writer";
import { Term } from "../evaluate/term";
import { Breach } from "./cases";
import { Playback } from "./playback";
import { pathOf } from "./reads";
import { Results } from "./results";
import { itemsOf } from "./scenario";

/** `failed` has been cut short at the step that broke. `seed` is null for a vector. */
export function reportFailure(
  results: Results,
  id: string,
  failed: Playback,
  breach: Breach,
  seed: Value | null,
): void {
  const scenario = failed.scenario;
  const message = breach.message;
  const out = breach.isError ? results.error(id, message) : results.fail(id, message);
  out.key("check").string(breach.check);
  if (seed) out.key("seed").value(seed).key("start").value(scenario.start).key("steps").value(scenario.steps);
  out.key("story").beginList();
  tellStart(out, scenario.start);
  for (let i = 0; i < scenario.steps.count; i++) {
    out.string(`${i + 1}. ${tellStep(scenario.steps.at(i), i < failed.outcomes.count ? failed.outcomes.at(i) : null)}`);
  }
  if (breach.check.includes("/"))
    out.string(`The check ${breach.check} ${breach.isError ? "could not be made" : "broke"}`);
  if (seed) out.string(`Seed ${seed.toString()} repeats this`);
  out.endList();
  if (breach.log.length > 0) out.key("log").string(breach.log);
}

function tellStart(out: JsonWriter, start: Value): void {
  const balances = start.field("balances");
  const allowances = start.field("allowances");
  const isEmpty = balances.count + allowances.count == 0;
  out.string(`At ledger ${start.field("ledger").toString()}${isEmpty ? " nobody holds anything" : ":"}`);
  for (let i = 0; i < balances.count; i++)
    out.string(`  ${balances.at(i).key!.toString()} holds ${balances.at(i).toString()}`);
  for (let i = 0; i < allowances.count; i++) {
    const each = allowances.at(i);
    const grant = `${each.field("from").toString()} allows ${each.field("spender").toString()} ${each.field("amount").toString()}`;
    out.string(`  ${grant} until ledger ${each.field("live_until_ledger").toString()}`);
  }
}

/** `outcome` is null if the adapter did not get that far. */
function tellStep(step: Value, outcome: Value | null): string {
  const ledgers = step.get("advance");
  const ending = outcome ? outcome.toString() : "gets no answer";
  if (ledgers) return `The ledger advances by ${ledgers.toString()}${outcome ? `, ${ending}` : ""}`;
  const inputs = itemsOf(step.field("inputs")).map<string>(
    (input: Value): string => `${input.key!.toString()}: ${Term.of(input).toString()}`,
  );
  const signers = step.field("signers");
  const signing = signers.count == 0 ? "unsigned" : `signed by ${listed(pathOf(itemsOf(signers)), "and")}`;
  return `${step.field("method").toString()}(${inputs.join(", ")}), ${signing}, ${ending}`;
}
