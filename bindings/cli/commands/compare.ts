import type { CompareResult } from "../../js/src/conform.js";
import { documentParams } from "../../js/src/document.js";
import { type CallError, SamewiseError } from "../../js/src/error.js";
import { loadSync } from "../../js/src/node.js";
import type { Samewise } from "../../js/src/samewise.js";
import { defineCommand, Exit } from "../command.js";
import { Digits, type Exact, exactMember } from "../exact-json.js";
import { displayName, readBytes, STDIN } from "../files.js";
import { print } from "../output.js";
import { mismatchText } from "../report/text.js";
import { counted, errorStyle, escapeUnprintable, printable, style } from "../terminal.js";
import { Trouble, UsageError } from "../trouble.js";

export const command = defineCommand({
  operands: "ACTUAL EXPECTED",
  details: [
    "EXPECTED is written as a case's expected is: members, paths such as pages[0].width, and constraints such as " +
      "min and contains. The files are JSON or YAML, and one of them may be - for standard input.",
  ],
  flags: {
    tolerances: { value: "FILE", help: "Path patterns, each with its abs and rel" },
    format: { choices: ["text", "json"], default: "text", help: "How to print the mismatches" },
  },
  examples: ["samewise compare output.json expected.json --tolerances tolerances.json"],
  run({ flags, operands: [actual, expected] }) {
    const paths = { actual, expected, tolerances: flags.tolerances };
    if (Object.values(paths).filter((path) => path === STDIN).length > 1) {
      throw new UsageError("Only one file can be standard input");
    }
    const samewise = loadSync();
    const given = Object.entries(paths).flatMap(([name, path]) =>
      path === undefined ? [] : [[name, read(samewise, path)] as const],
    );
    const request = `{"method":"conform.compare","params":${compact(new Map(given))}}`;
    const reply = Buffer.from(samewise.send(Buffer.from(request))).toString();
    const { result, error } = JSON.parse(reply) as { result: CompareResult; error?: CallError };
    if (error) throw refusalOf(error, paths);
    // The result as the core wrote it, with every digit.
    if (flags.format === "json") print(escapeUnprintable(reply.slice(reply.indexOf("{", 1), -1)));
    else printText(result);
    return result.ok ? Exit.Clean : Exit.Findings;
  },
});

function read(samewise: Samewise, path: string): Exact {
  const [bytes, name] = [readBytes(path), displayName(path)];
  const params = { ...documentParams(bytes), name };
  const documents = exactMember(samewise, "data.parse", params, "documents") as Exact[];
  if (documents.length === 1) return documents[0] as Exact;
  const parsed = samewise.data.parse(bytes, { name });
  const reason = parsed.ok ? `it holds ${counted(documents.length, "document")}, not one` : "it is not JSON or YAML";
  throw new Trouble(`Cannot read ${name}: ${reason}`, { ...parsed, sources: new Map([[name, bytes]]) });
}

/** The core names its own parameters, where the user knows files. */
function refusalOf(error: CallError, paths: Record<string, string | undefined>): Error {
  const causes = (error.diagnostics ?? []).flatMap(({ path = "", message }) => {
    const [, parameter = "", ...steps] = path.split("/");
    const file = paths[parameter];
    const place = steps.length > 0 ? ` at /${steps.join("/")}` : "";
    return file === undefined ? [] : [`Cannot use ${displayName(file)}${place}: ${message}`];
  });
  if (causes.length === 0) return new SamewiseError(error);
  return new Trouble(`${causes[0]}${causes.length > 1 ? ` (and ${causes.length - 1} more)` : ""}`);
}

function compact(value: Exact): string {
  if (value instanceof Digits) return value.text;
  if (value instanceof Map) return `{${Array.from(value, ([key, item]) => `${JSON.stringify(key)}:${compact(item)}`)}}`;
  return Array.isArray(value) ? `[${value.map(compact)}]` : JSON.stringify(value);
}

function printText({ ok, mismatches, omittedMismatches = 0, diagnostics }: CompareResult): void {
  for (const { message } of diagnostics) console.error("%s %s", errorStyle().yellow("warning:"), printable(message));
  for (const mismatch of mismatches) print(mismatchText(mismatch));
  const count = counted(mismatches.length + omittedMismatches, "mismatch", "mismatches");
  const listed = omittedMismatches > 0 ? `, of which the first ${mismatches.length} are listed` : "";
  print(ok ? style.green("No mismatch") : style.red(count + listed));
}
