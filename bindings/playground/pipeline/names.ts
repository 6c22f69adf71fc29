// What the page calls operations, parameters and formats.
import { element } from "../dom.js";

const ABBREVIATIONS = /\b(?:pdf[as]?|ocr|html|xml|csv|svg|cb[rz]|epub|eml|url|xlsx|ua|api|dpi|mb|toc|tsa|ai)\b/g;

export function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** `ownerPassword` is "Owner password", and `ocr-pdf` is "OCR PDF". */
export function inWords(name: string): string {
  const words = wordsOf(name)
    .join(" ")
    .replace(/\bimg\b/g, "image");
  const phrase = words.replace(ABBREVIATIONS, (word) =>
    word.toUpperCase().replace("PDFA", "PDF/A").replace("PDFS", "PDFs"),
  );
  return phrase.charAt(0).toUpperCase() + phrase.slice(1) || name;
}

/** `/api/v1/misc/repair` is "Repair", and `/api/v1/convert/pdf/img` is "PDF to image". */
export function titleOf(operation: string): string {
  const [, from, to] = /\/convert\/([^/]+)\/(.+)/.exec(operation) ?? [];
  return inWords(from ? `${from} to ${to}` : operation.slice(operation.lastIndexOf("/") + 1)) || operation;
}

export function titleOfAll(steps: readonly { operation: string }[]): string {
  return steps.map(({ operation }) => titleOf(operation)).join(", then ");
}

/** The first folder of a path, such as "Security". A plain name has none. */
export function groupOf(operation: string): string {
  return inWords(/^\/(?:api\/)?(?:v\d+\/)?([^/]+)\//.exec(operation)?.[1] ?? "");
}

export function formatsInWords(formats: readonly string[]): string {
  return formats.map((format) => ({ NONE: "no file", ANY: "anything" })[format] ?? format).join(" or ");
}

export function drawFormats(formats: readonly string[]): HTMLElement {
  return element("span", "format", formatsInWords(formats));
}
