// The core's blocks and micromark's, each as an outline with one line a block: kind, lines, and text.
import { parse, postprocess, preprocess } from "micromark";
import { loadProbe } from "../support/probe.js";

const probe = await loadProbe("test/markdown/probe.ts");
const ask = (name, text) => probe.__getString(probe[name](probe.__newString(text)));

export const blocks = (markdown) => JSON.parse(ask("blocks", markdown));
export const uncommented = (paragraph) => ask("uncommented", paragraph);

function row(depth, { kind, level, first, last, opensList, isUnclosed, text }) {
  const notes = [level, opensList && "opens", isUnclosed && "unclosed", text && JSON.stringify(text)];
  return [`${"  ".repeat(depth)}${kind}`, last ? `${first}-${last}` : first, ...notes.filter(Boolean)].join(" ");
}

export function ourOutline(markdown) {
  const bytes = Buffer.from(markdown);
  const lineAt = (offset) => bytes.subarray(0, offset).toString().split("\n").length;
  const rows = (list, depth) =>
    list.flatMap(({ kind, size, start, end, opensList, isUnclosed, text, children }) => [
      row(depth, {
        kind,
        opensList,
        text,
        level: kind === "heading" && size,
        first: lineAt(start),
        last: kind !== "quote" && kind !== "item" && lineAt(end),
        isUnclosed: kind === "fence" && isUnclosed,
      }),
      ...rows(children, depth + 1),
    ]);
  return rows(blocks(markdown), 0);
}

const LEAVES = {
  paragraph: "paragraph",
  atxHeading: "heading",
  setextHeading: "heading",
  thematicBreak: "rule",
  codeIndented: "code",
  codeFenced: "fence",
  htmlFlow: "html",
  definition: "definition",
};
const PREFIXES = new Set(["blockQuotePrefix", "listItemIndent", "linePrefix"]);
const TEXTS = new Set(["paragraph", "atxHeadingText", "setextHeadingText", "htmlFlow"]);

export function micromarkEvents(markdown) {
  return postprocess(
    parse()
      .document()
      .write(preprocess()(markdown, undefined, true)),
  );
}

export function micromarkOutline(markdown) {
  const events = micromarkEvents(markdown);
  const tokens = events.filter(([step]) => step === "enter").map(([, token]) => token);
  const characters = markdown.split("");
  for (const { type, start, end } of tokens) if (PREFIXES.has(type)) characters.fill(" ", start.offset, end.offset);
  const linesOf = ({ start, end }) =>
    characters
      .slice(start.offset, end.offset)
      .join("")
      .split("\n")
      .map((line) => line.replace(/^[ \t]+|[ \t]+$/g, ""));
  const within = (leaf, isWanted) =>
    tokens.filter(
      ({ type, start, end }) => isWanted(type) && start.offset >= leaf.start.offset && end.offset <= leaf.end.offset,
    );

  function leafRow(depth, token) {
    const kind = LEAVES[token.type];
    const [text] = within(token, (type) => TEXTS.has(type));
    const [marks] = within(token, (type) => type === "atxHeadingSequence" || type === "setextHeadingLineSequence");
    const source = marks && markdown.slice(marks.start.offset, marks.end.offset);
    const lines = linesOf(token);
    // micromark starts a setext heading at the definitions before it.
    const first = (token.type === "setextHeading" ? text : token).start.line;
    return row(depth, {
      kind,
      first,
      last: token.start.line + lines.findLastIndex(Boolean),
      level: source && ({ "=": 1, "-": 2 }[source[0]] ?? source.length),
      isUnclosed: kind === "fence" && within(token, (type) => type === "codeFencedFence").length < 2,
      text: text && linesOf(text).filter(Boolean).join("\n"),
    });
  }

  const rows = [];
  let depth = 0;
  let opensList = false;
  for (const [step, token] of events) {
    const isList = token.type === "listOrdered" || token.type === "listUnordered";
    if (step === "exit") depth -= Number(isList || token.type === "blockQuote");
    else if (isList) [depth, opensList] = [depth + 1, true];
    else if (token.type === "blockQuote") rows.push(row(depth++, { kind: "quote", first: token.start.line }));
    else if (token.type in LEAVES) rows.push(leafRow(depth, token));
    else if (token.type === "listItemPrefix") {
      rows.push(row(depth - 1, { kind: "item", first: token.start.line, opensList }));
      opensList = false;
    }
  }
  return rows;
}
