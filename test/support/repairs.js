// What every repair promises, checked by applying it and linting again.
import assert from "node:assert/strict";
import { call, show } from "./core.js";

const REPAIRS_TRIED_MAX = 12;
const READING_CODES = ["syntax", "bad-encoding", "duplicate-key", "limit-exceeded"];
const KINDS = { "chain.lint": "pipeline", "intent.lint": "intent", "behavior.lint": "behavior" };

/** The text with edits made, by this file's own count of lines and code points. */
export function applyEdits(text, edits) {
  const mark = text.startsWith("\uFEFF") ? 1 : 0;
  const lineEnds = [...text.matchAll(/\r\n|\r|\n/g)];
  const starts = [mark, ...lineEnds.map(({ 0: end, index }) => index + end.length)];
  const offset = (line, column) => {
    const start = starts[line - 1];
    return start + [...text.slice(start, start + 2 * column)].slice(0, column - 1).join("").length;
  };
  return edits.reduceRight(
    (mended, edit) =>
      mended.slice(0, offset(edit.line, edit.column)) +
      edit.text.replaceAll("\n", lineEnds[0]?.[0] ?? "\n") +
      mended.slice(offset(edit.endLine, edit.endColumn)),
    text,
  );
}

const errors = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === "ERROR");
const isReadable = (result) => !errors(result).some(({ code }) => READING_CODES.includes(code));
const textOf = (file) => (typeof file === "string" ? file : call("data.decode", file).text);

function withRepair({ base64, text, ...params }, { file, repair }) {
  if (!params.files) return { ...params, text: applyEdits(textOf(text ?? { base64 }), repair.edits) };
  return { ...params, files: { ...params.files, [file]: applyEdits(textOf(params.files[file]), repair.edits) } };
}

function assertNoWorse(method, params, result, finding) {
  const { repair } = finding;
  const mended = withRepair(params, finding);
  const after = call(method, mended);
  const story = `"${repair.title}" for ${show(finding)} gives\n${mended.text ?? mended.files[finding.file]}\n`;
  if (isReadable(result)) assert.ok(isReadable(after), story + errors(after).map(show).join("\n"));
  if (!repair.safe || !isReadable(result) || result.omitted) return;
  const [{ line, column }] = repair.edits;
  const isOwn = (each) => each.file === finding.file && each.line === line && each.column === column;
  const isOld = (each) => errors(result).some((old) => old !== finding && old.code === each.code && old.line === line);
  assert.deepEqual(
    errors(after)
      .filter((each) => isOwn(each) && !isOld(each))
      .map(show),
    [],
    story,
  );
}

/** No repair of a lint's `result` makes its file worse, and `core.fix` leaves none of them. */
export function assertRepairsHold(method, params, result) {
  const repairable = result.diagnostics.filter(({ repair }) => repair);
  if (repairable.length === 0) return;
  for (const finding of repairable.slice(0, REPAIRS_TRIED_MAX)) assertNoWorse(method, params, result, finding);
  if (!KINDS[method]) return;
  for (const unsafe of [false, true]) {
    const fixed = call("core.fix", { ...params, kind: KINDS[method], unsafe });
    const left = fixed.diagnostics.filter(({ repair }) => repair && (repair.safe || unsafe));
    assert.deepEqual(left.map(show), [], `core.fix left repairs in\n${fixed.text ?? JSON.stringify(fixed.files)}`);
    if (isReadable(result)) assert.ok(isReadable(fixed), `core.fix broke the file:\n${fixed.text}`);
  }
}
