// An adapter whose method says how to misbehave.
import { spawn } from "node:child_process";
import { appendFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

const FOR_EVER = ["-e", "setInterval(() => {}, 1000)"];
const print = (text) => process.stdout.write(text);

/** Notes its own pid and its children's: one in its process group and, where the runner can find it, one outside. */
function breed({ leavesGroup }) {
  const children = [spawn(process.execPath, FOR_EVER, { stdio: "inherit" })];
  if (leavesGroup) children.push(spawn(process.execPath, FOR_EVER, { stdio: "ignore", detached: true }));
  appendFileSync("pids", `${[process, ...children].map(({ pid }) => pid).join(" ")} `);
}

function flood(stream, text) {
  const chunk = Buffer.from(text.repeat(Math.ceil(65_536 / text.length)));
  const pour = () => stream.write(chunk, () => setImmediate(pour));
  pour();
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const { id, method, params } = request;
  const replyOf = (answer) => JSON.stringify({ id, ...answer });
  const reply = (answer = { result: params }) => print(`${replyOf(answer)}\n`);
  if (params.breeds) breed(params);
  const behaviours = {
    echo: reply,
    request: () => reply({ result: request }),
    digits: () => print(`{"id":${id},"result":${line}}\n`),
    reject: () => reply({ error: { code: "bad-request", message: "No" } }),
    skip: () => reply({ skip: "Not here" }),
    slow: () => setTimeout(reply, params.milliseconds),
    hang: () => writeSync(2, "thinking\n"),
    crash() {
      writeSync(2, "last words\n");
      process.exit(3);
    },
    kill: () => process.kill(process.pid, "SIGKILL"),
    leave() {
      writeSync(1, replyOf({ result: params }));
      process.exit(0);
    },
    noise() {
      writeSync(2, "on stderr\n");
      print(`starting\n\n[1]\n{"level":"info","id":${id},"msg":"hi"}\n{broken\n${line}\n`);
      print(Buffer.from([0xff, 0xfe, 0x0a]));
      print(`\ufeff${replyOf({ result: params })}\r\n`);
    },
    glued: () => print(`working...${replyOf({ result: params })}\n`),
    logged() {
      print(`Sending ${replyOf({ result: params })}\n`);
      setTimeout(reply, 100);
    },
    twice: () => print(`${replyOf({ result: params })}\n${replyOf({ result: "again" })}\n`),
    loud() {
      process.stderr.write("e".repeat(1 << 20));
      print(`${"o".repeat(1 << 20)}\n`);
      reply();
    },
    "flood-lines": () => flood(process.stdout, '{"id":0,"result":"stray"}\n'),
    "flood-stderr": () => flood(process.stderr, "more\n"),
    "flood-reply"() {
      print(`{"id":${id},"result":"`);
      flood(process.stdout, "x");
    },
    "wrong-id": () => print(`{"id":${id + 100},"result":{}}\n`),
    malformed: () => print(`{"id":${id},"result":NaN}\n`),
  };
  behaviours[method]();
}
if (!process.argv.includes("--linger")) process.exit(0);
setInterval(() => {}, 1000);
