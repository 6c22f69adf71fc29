// Renders an intent's body, with a mark around each piece of text that reaches no field.
import { compile, type Options, parse, postprocess, preprocess } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import type { IntentReading } from "samewise";
import { type Range, rangesIn } from "../positions.js";

type Event = ReturnType<typeof postprocess>[number];
type HtmlExtension = NonNullable<Options["htmlExtensions"]>[number];
type Handle = NonNullable<NonNullable<HtmlExtension["enter"]>["data"]>;
type Unread = Range & { reason: string; index: number };

/** Either its HTML, or why there is none. */
export type Page = { html: string } | { blank: "too-long" | "empty" | "frontmatter" };

const RENDERED_LENGTH_MAX = 200_000; // The renderer takes seconds on more, and the next check would wait for it.
const ENCODED_COMMENT = /&lt;!--(?:-?&gt;|[\s\S]*?(?:--&gt;|$))/g;

/** The tokens that are shown as one piece of text. A mark goes around one, never inside. */
const PIECES = new Set(
  "data characterEscape characterReference codeText codeFlowValue autolink literalAutolink image htmlText htmlFlow".split(
    " ",
  ),
);

/** The tokens whose text goes into an attribute, or nowhere. */
const UNSHOWN = new Set(
  "resource reference definition codeFencedFence gfmFootnoteCall gfmFootnoteDefinitionLabel".split(" "),
);

/** Shows raw HTML as text, less its comments. */
function rawHtml(tag: string): Handle {
  return function () {
    const text = this.resume().replace(ENCODED_COMMENT, "");
    if (text.trim() !== "") this.raw(`<${tag}>${text}</${tag}>`);
  };
}

const buffer: Handle = function () {
  this.buffer();
};

const PREVIEW_HTML = {
  enter: {
    htmlFlow: buffer,
    htmlText: buffer,
    unread(token) {
      const { reason, index } = token as unknown as Unread;
      this.tag(`<span data-unread="${reason}" data-stretch="${index}">`);
    },
  },
  exit: {
    htmlFlow: rawHtml("pre"),
    htmlText: rawHtml("code"),
    unread() {
      this.tag("</span>");
    },
  },
} satisfies Record<string, Record<string, Handle>>;

/** Both lists are in the order of the text, so one pass pairs them. */
function withMarks(events: readonly Event[], unread: readonly Unread[]): Event[] {
  const marked: Event[] = [];
  let next = 0;
  let inside: { token: Event[1]; mark: Event[1] | undefined } | undefined;
  for (const event of events) {
    const [side, token, context] = event;
    if (!inside && side === "enter" && (PIECES.has(token.type) || UNSHOWN.has(token.type))) {
      while ((unread[next]?.to ?? Infinity) <= token.start.offset) next++;
      const isMarked = PIECES.has(token.type) && (unread[next]?.from ?? Infinity) < token.end.offset;
      inside = { token, mark: isMarked ? ({ ...unread[next], type: "unread" } as unknown as Event[1]) : undefined };
      if (inside.mark) marked.push(["enter", inside.mark, context]);
    }
    marked.push(event);
    if (side !== "exit" || inside?.token !== token) continue;
    if (inside.mark) marked.push(["exit", inside.mark, context]);
    inside = undefined;
  }
  return marked;
}

/** In the HTML, users' own is escaped, and unsafe addresses are empty. */
export function renderPage(text: string, { unread: spans = [], bodyLine = 1 }: IntentReading): Page {
  if (text.length > RENDERED_LENGTH_MAX) return { blank: "too-long" };
  const rangeOf = rangesIn(text);
  const start = rangeOf({ line: bodyLine }).from;
  const body = text.slice(start);
  if (body.trim() === "") return { blank: bodyLine > 1 ? "frontmatter" : "empty" };
  const unread = spans.map((span, index) => {
    const { from, to } = rangeOf(span);
    return { from: from - start, to: to - start, reason: span.reason, index };
  });
  const options = { extensions: [gfm()], htmlExtensions: [gfmHtml(), PREVIEW_HTML] };
  const events = postprocess(
    parse(options)
      .document()
      .write(preprocess()(body, undefined, true)),
  );
  return { html: compile(options)(withMarks(events, unread)) };
}
