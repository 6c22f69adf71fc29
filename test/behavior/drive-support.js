import { driveContract } from "../../build/node.js";
import { samewise } from "../support/core.js";

/** A whole run, with the report's results by id, and those that did not pass as `status id`. */
export async function driven(profile, contract, options) {
  const outcome = await driveContract(profile, contract, options);
  const { results } = JSON.parse(outcome.report);
  const amiss = results.filter(({ status }) => status !== "pass").map(({ status, id }) => `${status} ${id}`);
  return { ...outcome, results: new Map(results.map((result) => [result.id, result])), amiss };
}

/** The turns of a run, each with the request that the contract then got. */
export function* turnsOf(profile, contract, options) {
  let turn = profile.drive(options);
  for (; turn.next; ) {
    const request = JSON.parse(turn.next.request);
    yield { turn, request };
    const answer = contract[request.method.replace("contract.", "")]?.bind(contract);
    turn = profile.drive({
      state: turn.next.state,
      reply: answer ? { result: answer(request.params) ?? {} } : { skip: "No" },
    });
  }
  yield { turn };
}

/** The parameters of each request of one method. */
export function asked(method, files, contract, options) {
  const turns = [...turnsOf(samewise.profile(files), contract, options)];
  return turns.filter(({ request }) => request?.method === method).map(({ request }) => request.params);
}
