// Finds operations by ordinary words: their names, what else people call them, and the files that they take and give.
import type { CatalogData, Declaration } from "samewise";
import { titleOf, wordsOf } from "./names.js";

/** Words that find each other. */
const KINDRED = [
  "image img picture photo",
  "compress shrink reduce smaller optimize optimise",
  "merge combine join concatenate",
  "split separate divide",
  "rotate turn straighten",
  "remove delete strip erase",
  "add insert put",
  "rearrange reorder sort order reverse",
  "scale resize",
  "crop trim",
  "repair fix mend",
  "redact censor blackout",
  "sanitize sanitise clean",
  "ocr searchable recognize recognise",
  "stamp logo",
  "sign signature cert certificate",
  "metadata properties title author",
  "blank empty",
  "presentation ppt powerpoint slide",
  "excel spreadsheet",
  "email eml mail",
  "ebook book kindle",
  "url website web link",
  "pdfa archive",
  "bookmark content toc outline",
].map((line) => wordsOf(line).map(stemOf));

/** What people say, and what the catalog says for it. */
const PHRASES: ReadonlyMap<string, string> = new Map([
  ...["encrypt", "lock", "protect", "secure"].map((word) => [word, "add password"] as const),
  ...["decrypt", "unlock", "unprotect"].map((word) => [word, "remove password"] as const),
  ["extract page", "rearrange pages"],
  ["blank page", "blanks"],
  ["black white", "grayscale"],
  ["greyscale", "grayscale"],
  ["black out", "redact"],
  ["turn page", "rotate"],
  ["rotate page", "rotate"],
  ["scan text", "ocr"],
  ["remove javascript", "sanitize"],
  ["2 up", "multi page layout"],
]);

const FILLERS = new Set(wordsOf("a an the my all of from to into as in on with and make convert file files document"));

const LIKE_START_LENGTH = 4; // With fewer letters, unrelated words start alike.
const RELATED_MAX = 6;

/** How well a word fits. A name that has it comes before an operation that only handles such files. */
const Fit = {
  Name: 8,
  ConvertsByName: 7,
  Kindred: 6,
  NameStart: 5,
  Converts: 3,
  PathOrParameter: 2,
  Handles: 1,
  None: 0,
} as const;

function stemOf(word: string): string {
  return word.length > 3 ? word.replace(/(?<!s)s$/, "") : word;
}

const plainWordsOf = (text: string): string[] => wordsOf(text.replace(/pdf\/a\b/gi, "pdfa"));
const stemsOf = (text: string): string[] => plainWordsOf(text).map(stemOf);
const kindredOf = (stem: string): string[] => KINDRED.find((words) => words.includes(stem)) ?? [stem];
const meaningfulIn = (text: string): string[] =>
  plainWordsOf(text)
    .filter((word) => !FILLERS.has(word))
    .map(stemOf);

/** The formats that a word names: "word" and "docx" name WORD. Those of that very name come first. */
function formatsNamed(stem: string, { formats = {} }: CatalogData): string[] {
  const names = Object.keys(formats);
  const byName = names.filter((name) => kindredOf(stem).includes(stemOf(name.toLowerCase())));
  // An extension stands for the format that lists it soonest: EBOOK also has "docx", at its end.
  const placeIn = (name: string) => formats[name]?.map(stemOf).indexOf(stem) ?? -1;
  const byExtension = names.filter((name) => placeIn(name) >= 0).sort((a, b) => placeIn(a) - placeIn(b));
  return [...byName, ...byExtension.slice(0, 1)];
}

function inCatalogWords(stems: readonly string[]): string[] {
  let text = ` ${stems.join(" ")} `;
  for (const [said, meant] of PHRASES) text = text.replace(` ${said} `, ` ${meant} `);
  return stemsOf(text);
}

function outputsOf({ produces, cases = [] }: Declaration): string[] {
  return [...(produces ? [produces] : []), ...cases.map((each) => each.produces)];
}

class Candidate {
  readonly name: string[];
  /** For "PDF to image", the words before and after "to". */
  private readonly sides: string[][];
  private readonly inputs: readonly string[];
  private readonly outputs: string[];
  private readonly parameters: string[];

  constructor(
    readonly operation: string,
    private readonly catalog: CatalogData,
  ) {
    const declaration = catalog.operations[operation] ?? {};
    const title = titleOf(operation);
    this.name = stemsOf(title);
    this.sides = title.includes(" to ") ? title.split(" to ").map(stemsOf) : [];
    this.inputs = declaration.accepts ?? [];
    this.outputs = outputsOf(declaration);
    this.parameters = Object.entries(declaration.parameters ?? {})
      .flatMap(([name, { values = [] }]) => [name, ...values.filter((value) => typeof value === "string")])
      .flatMap(stemsOf);
  }

  /** How well a word fits some words of the name, and the formats that go with them. */
  private fitOf(stem: string, words: readonly string[], own: readonly string[]): number {
    if (words.includes(stem)) return Fit.Name;
    const formats = formatsNamed(stem, this.catalog);
    const has = (side: readonly string[]) => side.some((format) => formats.includes(format));
    const kindred = [stem, ...formats.map((format) => stemOf(format.toLowerCase()))].flatMap(kindredOf);
    const isNamed = kindred.some((word) => words.includes(word));
    if (isNamed && has(own)) return this.sides.length > 0 ? Fit.ConvertsByName : Fit.Kindred;
    if (isNamed && formats.length === 0) return Fit.Kindred;
    if (words.some((word) => word.startsWith(stem))) return Fit.NameStart;
    if (has(own) && has(this.inputs) !== has(this.outputs)) return Fit.Converts;
    return has(own) || isNamed ? Fit.Handles : Fit.None;
  }

  /** Whether it converts files of any format, and so those that the word names. */
  private convertsAny(stem: string): boolean {
    return this.sides.length > 0 && this.inputs.includes("ANY") && formatsNamed(stem, this.catalog).length > 0;
  }

  /** The mean fit, so that a phrase and the words that it stands for compare. 0 unless every word fits. */
  scoreOf(stems: readonly string[]): number {
    const path = stemsOf(this.operation);
    const fits = stems.map((stem) =>
      Math.max(
        this.fitOf(stem, this.name, [...this.inputs, ...this.outputs]),
        this.convertsAny(stem) ? Fit.Converts : Fit.None,
        path.some((word) => word.startsWith(stem)) || this.parameters.includes(stem) ? Fit.PathOrParameter : Fit.None,
      ),
    );
    return fits.includes(Fit.None) ? 0 : fits.reduce((sum, fit) => sum + fit / fits.length, 0);
  }

  hasWordLike(stem: string): boolean {
    const start = stem.slice(0, LIKE_START_LENGTH);
    return this.name.some((word) => word.slice(0, LIKE_START_LENGTH) === start || kindredOf(stem).includes(word));
  }

  /** 0 unless it turns the one into the other, by its name or by its formats. One of the two may be "", for any. */
  conversionScoreOf(from: string, to: string): number {
    const [before = [], after = []] = this.sides;
    const open = this.sides.length > 0 ? Fit.Handles : Fit.None;
    const taking = Math.max(this.fitOf(from, before, this.inputs), this.convertsAny(from) ? Fit.Handles : Fit.None);
    return (from ? taking : open) * (to ? this.fitOf(to, after, this.outputs) : open);
  }
}

const candidatesIn = (catalog: CatalogData): Candidate[] =>
  Object.keys(catalog.operations).map((operation) => new Candidate(operation, catalog));

/** The two sides of "images to PDF", "from word into jpg" or "pdf2word". In "to PDF" the first is "". */
function sidesOf(query: string): [from: string, to: string] | undefined {
  const sides = ` ${query} `.split(/\s(?:to|into|as)\s|->|→|(?<=[a-z]{3})2(?=[a-z]{3})/i);
  const [from = "", to = ""] = sides.map((side) => meaningfulIn(side).at(-1));
  return sides.length === 2 && (from || to) ? [from, to] : undefined;
}

/** The operations that fit, best first; all of them for an empty query. */
export function search(query: string, catalog: CatalogData): string[] {
  const candidates = candidatesIn(catalog);
  const stems = meaningfulIn(query).length > 0 ? meaningfulIn(query) : stemsOf(query);
  if (query.trim() === "") return candidates.map(({ operation }) => operation);
  const spelledOut = inCatalogWords(stems);
  const ranked = (scoreOf: (candidate: Candidate) => number) =>
    candidates
      .map((candidate) => ({ candidate, score: scoreOf(candidate) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || a.candidate.name.length - b.candidate.name.length)
      .map(({ candidate }) => candidate.operation);
  const sides = sidesOf(query);
  const converters = sides ? ranked((candidate) => candidate.conversionScoreOf(...sides)) : [];
  if (converters.length > 0) return converters;
  const byWords = ranked((candidate) => Math.max(candidate.scoreOf(stems), candidate.scoreOf(spelledOut)));
  // "convert/pdf/img" has the same words as "convert/img/pdf".
  const byPath = byWords.filter((operation) => query.includes("/") && operation.endsWith(query.trim()));
  return [...new Set([...byPath, ...byWords])];
}

/** For a query that `search` cannot answer: operations that fit some of its words, or a misspelt one. */
export function related(query: string, catalog: CatalogData): string[] {
  const candidates = candidatesIn(catalog);
  const scores = new Map<string, number>();
  for (const stem of meaningfulIn(query)) {
    const alike = candidates.filter((candidate) => candidate.hasWordLike(stem));
    // A rare word says more than a common one.
    for (const { operation } of alike) scores.set(operation, (scores.get(operation) ?? 0) + 1 / alike.length);
  }
  const ranked = [...scores].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, RELATED_MAX).map(([operation]) => operation);
}

/** The formats or extensions between which the query asks for a route, if it does. */
export function routeAskedBy(query: string, catalog: CatalogData): [from: string, to: string] | undefined {
  const extensions = Object.values(catalog.formats ?? {}).flat();
  const endOf = (stem: string) => extensions.find((each) => stemOf(each) === stem) ?? formatsNamed(stem, catalog)[0];
  const [from, to] = sidesOf(query)?.map(endOf) ?? [];
  return from && to ? [from, to] : undefined;
}
