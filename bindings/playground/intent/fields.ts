// Shows the normalized object: the fields that every host reads.
import { byId, element } from "../dom.js";

/** JSON with its keys picked out. `JSON.stringify` would refuse a bigint. */
function* piecesOf(value: unknown, indent: string): Generator<Node | string> {
  if (typeof value !== "object" || value === null) {
    yield typeof value === "bigint" ? String(value) : JSON.stringify(value);
    return;
  }
  const isList = Array.isArray(value);
  const entries = Object.entries(value);
  yield isList ? "[" : "{";
  for (const [index, [key, member]] of entries.entries()) {
    yield `${index > 0 ? "," : ""}\n${indent}  `;
    if (!isList) yield* [element("span", "key", JSON.stringify(key)), ": "];
    yield* piecesOf(member, `${indent}  `);
  }
  yield `${entries.length > 0 ? `\n${indent}` : ""}${isList ? "]" : "}"}`;
}

export function showFields(intent: object | undefined): void {
  const shown = document.createDocumentFragment();
  for (const piece of intent ? piecesOf(intent, "") : ["Nothing, until the source can be read."]) shown.append(piece);
  byId("fields-view").replaceChildren(shown);
}
