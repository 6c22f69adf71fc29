// The core words its findings for a file and the command. The page has names for steps, and advice of its own.
import type { CatalogData, ChainDiagnostic } from "samewise";
import { titleOf } from "./names.js";

const CATALOG_AGE = " The built-in catalog is from ";
const PATH = /"(\/[^\s"]+)"|(?<=^| )(\/[^\s",]+)/g;

/** Calls each operation of the catalog what its step is called. */
export function withTitles(text: string, { operations }: CatalogData): string {
  return text.replace(PATH, (written, quoted?: string, bare?: string) => {
    const path = quoted ?? bare ?? "";
    return Object.hasOwn(operations, path) ? `"${titleOf(path)}"` : written;
  });
}

/** Paths stay in a finding that is about how one is written. */
export function rewording(code: string, catalog: CatalogData): (text: string) => string {
  return (text) => (code === "unknown-operation" ? text : withTitles(text, catalog));
}

export function inPageWords(diagnostic: ChainDiagnostic, catalog: CatalogData): ChainDiagnostic {
  const { code, message, repair, catalogAsOf } = diagnostic;
  const reword = rewording(code, catalog);
  // The list of findings gives the age once, at its end.
  const ageAt = catalogAsOf === undefined ? -1 : message.lastIndexOf(CATALOG_AGE);
  return {
    ...diagnostic,
    message: reword(ageAt < 0 ? message : message.slice(0, ageAt)),
    repair: repair && { ...repair, title: reword(repair.title) },
  };
}
