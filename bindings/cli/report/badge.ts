// An SVG badge with how many of the cases that ran passed, in all the reports together.
import { type Markup, markup } from "./markup.js";
import { isClean, type Report } from "./model.js";

const LABEL = "conformance";
const CHARACTER_WIDTH = 6.6; // Near the mean of Verdana at 11px. `textLength` makes any font fit it.
const PADDING = 7;

// Each is dark enough for white text.
const COLOURS = { label: "#444c56", clean: "#1a7f37", known: "#9a6700", failing: "#cf222e", empty: "#6e7781" };

const widthOf = (text: string): number => Math.round(text.length * CHARACTER_WIDTH) + 2 * PADDING;

function half(text: string, left: number, colour: string): Markup {
  const width = widthOf(text);
  return markup`<rect x="${left}" width="${width}" height="20" fill="${colour}"/>
<text x="${left + PADDING}" y="14" textLength="${width - 2 * PADDING}" fill="#fff">${text}</text>`;
}

function verdictOf(reports: readonly Report[]): [text: string, colour: string] {
  const passed = reports.reduce((sum, { summary }) => sum + summary.passed, 0);
  const ran = reports.reduce((sum, { summary }) => sum + summary.total - summary.skipped, 0);
  if (ran === 0) return ["no case ran", COLOURS.empty];
  const colour = passed === ran ? COLOURS.clean : COLOURS.known;
  return [`${passed}/${ran} passed`, reports.every(isClean) ? colour : COLOURS.failing];
}

export function badge(reports: readonly Report[]): string {
  const [text, colour] = verdictOf(reports);
  const width = widthOf(LABEL) + widthOf(text);
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="20" role="img">
<title>${LABEL} of ${reports.map(({ name }) => name).join(", ")}: ${text}</title>
<clipPath id="corners"><rect width="${width}" height="20" rx="3"/></clipPath>
<g clip-path="url(#corners)" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
${half(LABEL, 0, COLOURS.label)}
${half(text, widthOf(LABEL), colour)}
</g>
</svg>\n`.source;
}
