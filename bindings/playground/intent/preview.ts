// Shows the rendered page, in which all that reaches no field looks different from what does.
import { byId, element, fill } from "../dom.js";
import type { Page } from "./render.js";

const HEADING_TAGS = ["h3", "h4", "h5", "h6"] as const; // Below the panel's own heading.
const TEXT_BLOCKS = "p, pre, table, h3, h4, h5, h6";

const BLANK = {
  unreadable: "The page is drawn once the source can be read. The findings say what stands in the way.",
  "too-long": "This file is too long to preview. It is checked in full.",
  empty: "The file is empty.",
  frontmatter: 'This file is all frontmatter, so it renders as a blank page. "Fields" shows what it says.',
  hidden: "The page is blank, because its body holds only comments or link definitions.",
};

/** By the core's reason. */
const TAGS: Readonly<Record<string, string>> = {
  ignored: "▲ lost",
  overridden: "▲ overridden",
  free: "free text, in no field",
  frame: "label",
  example: "code, in no field",
};

/** Text that was meant for a field is lost; the rest only has none. Both the page and the editor use these classes. */
export function classOfUnread(reason: string): string {
  return `unread ${reason === "ignored" || reason === "overridden" ? "lost" : "free"}`;
}

export function showPage(page: Page | undefined): void {
  const shown = page && "html" in page ? contentOf(page.html) : undefined;
  const isBlank = !shown?.textContent.trim() && !shown?.querySelector("hr, li");
  const reason = !page ? "unreadable" : "blank" in page ? page.blank : "hidden";
  fill(byId("page-view"), isBlank ? element("p", "note", BLANK[reason]) : shown);
}

function contentOf(html: string): DocumentFragment {
  // A template loads nothing, so an image is gone before it could be fetched.
  const template = document.createElement("template");
  template.innerHTML = html;
  const page = template.content;
  for (const image of page.querySelectorAll("img")) image.replaceWith(`[image: ${image.alt}]`);
  for (const link of page.querySelectorAll('a:not([href^="#"])'))
    Object.assign(link, { target: "_blank", rel: "noreferrer" });
  for (const box of page.querySelectorAll("input")) {
    box.ariaLabel = box.checked ? "Done" : "To do";
    box.closest("li")?.classList.add("task");
  }
  for (const heading of page.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
    heading.replaceWith(element(HEADING_TAGS[Number(heading.tagName[1]) - 1] ?? "h6", "", ...heading.childNodes));
  }
  for (const item of page.querySelectorAll("li")) wrapOwnText(item);
  markUnread(page);
  return page;
}

/** An item of a tight list has no paragraph. It gets one, so that its text can be marked apart from its nested items. */
function wrapOwnText(item: HTMLElement): void {
  const nodes = [...item.childNodes];
  const isBlock = (node: Node) => node instanceof Element && node.matches(`ul, ol, blockquote, hr, ${TEXT_BLOCKS}`);
  const end = nodes.findIndex(isBlock);
  const own = end < 0 ? nodes : nodes.slice(0, end);
  if (own.some((node) => node.textContent?.trim())) item.prepend(element("p", "", ...own));
}

function isAllUnread(block: Element): boolean {
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.nodeValue?.trim() && !text.parentElement?.closest("[data-unread]")) return false;
  }
  return true;
}

/** Marks a block as a whole if none of it is read, and else its pieces. Each stretch is named once, at its start. */
function markUnread(page: DocumentFragment): void {
  const wholes = new Map<Element, boolean>();
  const tagged = new Set<string>();
  for (const piece of page.querySelectorAll<HTMLElement>("[data-unread]")) {
    if (!piece.textContent.trim()) continue;
    const { unread: reason = "", stretch = "" } = piece.dataset;
    const block = piece.closest(TEXT_BLOCKS) ?? piece.querySelector(TEXT_BLOCKS) ?? piece;
    if (!wholes.has(block)) wholes.set(block, isAllUnread(block));
    (wholes.get(block) ? block : piece).className = classOfUnread(reason);
    if (tagged.has(stretch)) continue;
    tagged.add(stretch);
    const tag = element("small", "tag", TAGS[reason] ?? "in no field");
    if (!wholes.get(block)) piece.append(tag);
    else if (block instanceof HTMLTableElement) block.createCaption().append(tag);
    else block.prepend(tag);
  }
}
