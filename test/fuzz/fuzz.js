// Sends generated requests to several hosts, and checks that each is answered, without a trap, and alike by all.
import { isUtf8 } from "node:buffer";
import { samewise } from "../support/core.js";
import { Adapter } from "../support/hosts.js";
import { Random } from "./random.js";
import { generateRequest } from "./requests.js";

const ROUND_SIZE = 2000;
const FAULTS_MAX = 20;

function faultOf(reference, replies) {
  if (!isUtf8(reference)) return "the reply is not UTF-8";
  const text = Buffer.from(reference).toString();
  try {
    if (JSON.parse(text).error?.code === "internal") return "the core trapped";
  } catch {
    return "the reply is not JSON";
  }
  const differing = replies.find(({ reply }) => !reply.equals(reference));
  return differing && `${differing.name} answers ${differing.reply}\n  and not ${text}`;
}

/**
 * Returns the faults, and how the requests were answered. The reference replies come from this process, which takes
 * each round backwards: so a reply that depended on earlier calls would differ from the adapters' too.
 */
export async function fuzz({ seed, count, hosts, onProgress = () => {} }) {
  const random = new Random(seed);
  const adapters = hosts.map((host) => new Adapter(host));
  const faults = [];
  const outcomes = { results: 0, errors: 0 };
  try {
    for (let done = 0; done < count && faults.length < FAULTS_MAX; done += ROUND_SIZE) {
      const lines = Array.from({ length: Math.min(ROUND_SIZE, count - done) }, (_, i) =>
        generateRequest(random, done + i),
      );
      // The adapters go first, since they can be given up on if a request hangs.
      const answers = await Promise.all(adapters.map((adapter) => adapter.ask(lines))).catch((error) => {
        throw new Error(`${error.message}\nThe line: ${lines[error.index]}`);
      });
      for (let i = lines.length - 1; i >= 0; i--) {
        const reference = samewise.send(lines[i]);
        const replies = adapters.map(({ name }, host) => ({ name, reply: answers[host][i] }));
        const fault = faultOf(reference, replies);
        if (fault) faults.push({ fault, request: lines[i].toString() });
        outcomes[Buffer.from(reference.subarray(0, 40)).includes('"result"') ? "results" : "errors"]++;
      }
      onProgress(done + lines.length);
    }
  } finally {
    await Promise.all(adapters.map((adapter) => adapter.close()));
  }
  return { faults, outcomes };
}
