// The manual of each code, which the build reads from the core's source.

export interface ExampleFile {
  name: string;
  text: string;
}

export interface CodeManual {
  code: string;
  /** What it is found in, such as "Pipelines". */
  area: string;
  /** The first sentence of `meaning`. */
  summary: string;
  meaning: string;
  severities: ("error" | "warn" | "info")[];
  /** The meaning of each. */
  reasons: Record<string, string>;
  members: Record<string, string>;
  /** What both examples are checked with. */
  params: Record<string, unknown>;
  /** What the wrong example is saved in, if not UTF-8. */
  encoding?: string;
  wrong: ExampleFile[];
  right: ExampleFile[];
  markdown: string;
}

// A file of its own, which a command that explains nothing need not read.
export const CODES: ReadonlyMap<string, CodeManual> = new Map(
  (require("./codes.json") as CodeManual[]).map((manual) => [manual.code, manual]),
);

/** A code's manual as Markdown, without a heading. Empty for what is no code. */
export function explanation(code: string): string {
  return CODES.get(code)?.markdown ?? "";
}
