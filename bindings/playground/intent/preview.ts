// Shows the rendered page and the normalized object.
import { byId, element } from "../dom.js";
import { labelOf } from "../findings.js";
import { IGNORED_SIGN } from "./sign.js";

const HEADING_TAGS = ["h3", "h4", "h5", "h6"] as const; // Below the panel's own heading.

/** `html` is micromark's, in which users' HTML is escaped and unsafe addresses are empty. */
export function showPage(html: string): void {
  // A template loads nothing, so an image is gone before it could be fetched.
  const template = document.createElement("template");
  template.innerHTML = html;
  const page = template.content;
  for (const image of page.querySelectorAll("img")) image.replaceWith(`[image: ${image.alt}]`);
  for (const link of page.querySelectorAll("a")) Object.assign(link, { target: "_blank", rel: "noreferrer" });
  for (const heading of page.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
    heading.replaceWith(element(HEADING_TAGS[Number(heading.tagName[1]) - 1] ?? "h6", "", ...heading.childNodes));
  }
  markIgnored(page);
  byId("page").replaceChildren(page);
}

function markIgnored(page: DocumentFragment): void {
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.nodeValue?.includes(IGNORED_SIGN)) continue;
    text.nodeValue = text.nodeValue.replaceAll(`${IGNORED_SIGN} `, "");
    const block = text.parentElement?.closest("p, li, pre");
    if (!block || block.classList.contains("ignored")) continue;
    block.classList.add("ignored");
    block.prepend(labelOf({ severity: "WARN", code: "ignored" }));
  }
}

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

export function showObject(intent: object | undefined): void {
  const shown = document.createDocumentFragment();
  for (const piece of intent ? piecesOf(intent, "") : ["Nothing, until the source can be read."]) shown.append(piece);
  byId("object").replaceChildren(shown);
}
