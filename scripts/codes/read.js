// Reads the codes from the comments in the core's codes.ts files, where each is declared once.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../files.js";

/**
 * @typedef {{ name: string, text: string }} ExampleFile
 * @typedef {object} CodeManual
 * @property {string} code
 * @property {string} area what it is found in
 * @property {string} summary the first sentence of `meaning`
 * @property {string} meaning
 * @property {string[]} severities
 * @property {Record<string, string>} reasons
 * @property {Record<string, string>} members
 * @property {Record<string, unknown>} params what both examples are checked with
 * @property {string} [method] what checks the examples, if it is no lint
 * @property {string} [encoding] what the wrong example is saved in, if not UTF-8
 * @property {ExampleFile[]} wrong
 * @property {ExampleFile[]} right
 */

const AREAS = {
  base: "Any file",
  chain: "Pipelines",
  intent: "Intents",
  behavior: "Behaviour profiles",
  conform: "Conformance suites",
};
const DECLARATION = /\/\*\*((?:(?!\*\/)[\s\S])*)\*\/(?:\s*export const \w+ = "(.+)";)?|export const \w+ = "(.+)";/g;

/** @param {string} text */
const unwrapped = (text) => text.trim().replace(/\s*\n\s*/g, " ");

/**
 * @param {CodeManual} manual
 * @param {string} tagged a tag without its `@`, and the lines below it
 */
function addTag(manual, tagged) {
  const [, tag, name = "", rest = ""] = /^(\w+) *(\S*)([\s\S]*)/.exec(tagged) ?? [];
  if (tag === "severity") manual.severities = unwrapped(name + rest).split(" ");
  else if (tag === "method" || tag === "encoding") manual[tag] = name;
  else if (tag === "params") manual.params = JSON.parse(name + rest);
  else if (tag === "reason" || tag === "member") {
    const meanings = manual[`${tag}s`];
    meanings[name] = [meanings[name], unwrapped(rest)].filter(Boolean).join(" ");
  } else if (tag === "wrong" || tag === "right") {
    manual[tag].push({
      name,
      text: `${rest
        .replace(/^ {1,2}/gm, "")
        .slice(1)
        .trimEnd()}\n`,
    });
  } else if (tag !== "extends") throw new Error(`The comment on ${manual.code} has the unknown tag @${tag}`);
}

/** @returns {CodeManual[]} in the order of their declarations */
export function readCodes() {
  /** @type {Map<string, CodeManual>} */
  const manuals = new Map();
  for (const [folder, area] of Object.entries(AREAS)) {
    const source = readFileSync(join(ROOT, "assembly", folder, "codes.ts"), "utf8");
    for (const [, comment = "", described, bare] of source.matchAll(DECLARATION)) {
      const [lead = "", ...tags] = comment.replace(/^ *\* ?|^ /gm, "").split(/^@/m);
      const extended = tags.find((tag) => tag.startsWith("extends "))?.split(/\s/)[1];
      const code = extended ?? described ?? bare;
      if (!code) continue;
      if (!extended) {
        const meaning = unwrapped(lead);
        const summary = meaning.split(/(?<=\.) (?=[A-Z`])/)[0] ?? "";
        const empty = { severities: [], reasons: {}, members: {}, params: {}, wrong: [], right: [] };
        manuals.set(code, { code, area, summary, meaning, ...empty });
      }
      const manual = manuals.get(code);
      if (!manual) throw new Error(`assembly/${folder}/codes.ts extends ${code}, which is not declared before it`);
      for (const tag of tags) addTag(manual, tag);
    }
  }
  return [...manuals.values()];
}
