// How many cells of a terminal text takes.

const ASCII = /^[ -~]*$/;
const WIDE_SCRIPTS =
  /^[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

/** Of printable text. */
export function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  let width = 0;
  for (const { segment } of graphemes().segment(text)) width += clusterWidth(segment);
  return width;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

let segmenter: Intl.Segmenter | undefined;

function graphemes(): Intl.Segmenter {
  segmenter ??= new Intl.Segmenter("en");
  return segmenter;
}

// As literals, these would have their Unicode tables loaded whenever the command starts.
const INVISIBLE = String.raw`^[\p{Mn}\p{Me}\p{Cf}]+$`;
const EMOJI = String.raw`^\p{Emoji_Presentation}|^\p{Emoji}\ufe0f`;

function clusterWidth(cluster: string): number {
  if (new RegExp(INVISIBLE, "u").test(cluster)) return 0;
  return WIDE_SCRIPTS.test(cluster) || new RegExp(EMOJI, "u").test(cluster) ? 2 : 1;
}
