// The four hosts, through their adapters.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { HOST_NAMES, loadHost } from "../../scripts/hosts/index.js";

const LINE_FEED = 0x0a;
const NEWLINE = Buffer.from("\n");
const DATA_KIB_MAX = 3 << 20;

/** Each is `{name, missing, command()}`, where `missing` names a toolchain that this machine lacks. */
export const HOSTS = await Promise.all(
  HOST_NAMES.map(async (name) => {
    const host = await loadHost(name);
    const command = () => {
      host.prepare();
      return host.adapter();
    };
    return { name, missing: host.missing(), command };
  }),
);

/** A running adapter, which may take 3 GiB where the system can hold it to that. */
export class Adapter {
  #child;
  #errors = "";
  #unfinished = [];
  #replies = [];
  #onChange = () => {};

  constructor(host) {
    this.name = host.name;
    const cap = process.platform === "linux" ? ["sh", "-c", `ulimit -d ${DATA_KIB_MAX} && exec "$@"`, "sh"] : [];
    const [program, ...args] = [...cap, ...host.command()];
    this.#child = spawn(program, args);
    this.#child.stdin.on("error", () => {}); // `ask` reports an adapter that has gone.
    this.#child.stderr.on("data", (chunk) => (this.#errors += chunk));
    this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
    this.closed = once(this.#child, "close");
  }

  #receive(chunk) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      this.#replies.push(Buffer.concat([...this.#unfinished.splice(0), chunk.subarray(start, end)]));
      start = end + 1;
    }
    this.#unfinished.push(chunk.subarray(start));
    this.#onChange();
  }

  /** The reply to each line, as bytes. Rejects if the adapter ends or stalls, with the unanswered line's `index`. */
  ask(lines, seconds = 180) {
    this.#child.stdin.write(Buffer.concat(lines.flatMap((line) => [Buffer.from(line), NEWLINE])));
    return new Promise((resolve, reject) => {
      const fail = (what) => {
        clearTimeout(timer);
        const index = this.#replies.length;
        reject(Object.assign(new Error(`${this.name} ${what} at line ${index}\n${this.#errors}`), { index }));
      };
      const timer = setTimeout(() => fail(`gave no reply in ${seconds} s`), seconds * 1000);
      const onClose = () => fail("ended");
      this.#child.once("close", onClose);
      this.#onChange = () => {
        if (this.#replies.length < lines.length) return;
        clearTimeout(timer);
        this.#child.off("close", onClose);
        resolve(this.#replies.splice(0));
      };
    });
  }

  async close() {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill(), 5000);
    await this.closed;
    clearTimeout(timer);
  }
}

export async function withAdapter(host, work) {
  const adapter = new Adapter(host);
  try {
    return await work(adapter);
  } finally {
    await adapter.close();
  }
}
