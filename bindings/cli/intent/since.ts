// Pairs each intent on disk with the file that it was in a git revision.
import { resolve, sep } from "node:path";
import { core } from "../binding.js";
import { isEntry, isFolder } from "../files.js";
import { findIntents, intentTest, type SearchFlags } from "../lint/intents.js";
import type { Unchecked } from "../lint/outcome.js";
import { listed } from "../terminal.js";
import { Revision } from "./revision.js";

export interface Version {
  path: string;
  /** What findings call it. */
  name: string;
  bytes: Buffer;
}

/** It lacks `before` if the file was added, and `after` if it was removed. */
export interface Versions {
  name: string;
  before?: Version | undefined;
  after?: Version | undefined;
}

export function versionsSince(
  ref: string,
  operands: string[],
  flags: SearchFlags,
): { pairs: Versions[]; unchecked: Unchecked[]; skipped: number } {
  const paths = operands.length > 0 ? operands : ["."];
  const revisions = paths.map((path) => new Revision(ref, path));
  // A path that only the revision has was removed. One that neither has is left to the search to report.
  const present = paths.filter((path, index) => isEntry(path) || revisions[index]?.entries.length === 0);
  const named = present.filter((path) => !isFolder(path));
  const folders = present.filter(isFolder);
  // A folder may have lost its last intent, so to find none in it is no failure yet.
  const searches = [
    ...(named.length > 0 ? [findIntents(named, flags)] : []),
    ...(folders.length > 0 ? [findIntents(folders, { ...flags, "skip-unknown": true })] : []),
  ];
  const files = searches.flatMap((search) => search.files);
  const unchecked = searches.flatMap((search) => search.unchecked);
  const now = new Map(files.map((file): [string, Version] => [resolve(file.path), file]));
  const old = new Map<string, Version>();
  const isIntent = intentTest(flags);
  const gone = new Set(flags["skip-unknown"] ? [] : paths.map((path) => resolve(path)));
  const wasIntent = (path: string): boolean =>
    now.has(resolve(path)) || (!isEntry(path) && (gone.has(resolve(path)) || isIntent(path)));
  for (const revision of revisions) {
    const entries = revision.entries.filter(({ path, isFile }) => isFile && wasIntent(path));
    for (const [index, bytes] of revision.read(entries).entries()) {
      const path = entries[index]?.path ?? "";
      old.set(resolve(path), { path, name: `${ref}:${path}`, bytes });
    }
    // What lies behind a link or in a submodule was not added: the revision just does not hold it.
    for (const { path } of revision.entries.filter(({ isFile }) => !isFile)) {
      for (const key of now.keys()) if (`${key}${sep}`.startsWith(`${resolve(path)}${sep}`)) now.delete(key);
    }
  }
  if (old.size + now.size + unchecked.length === 0 && !flags["skip-unknown"]) {
    const places = operands.length > 0 ? listed(operands, "or") : "this folder";
    unchecked.push({
      file: paths[0] ?? ".",
      message: `Nothing to check: found no intents in ${places}, now or at ${ref}`,
    });
  }
  return { pairs: paired(old, now), unchecked, skipped: searches.reduce((sum, { skipped }) => sum + skipped, 0) };
}

function textField(name: string): (version: Version) => string | undefined {
  return ({ bytes }) => {
    const value = core().intent.normalize(bytes).intent?.[name];
    return value && typeof value !== "object" ? String(value) : undefined;
  };
}

/** Files are one intent if they have one path; else, as after a rename, one id, one title or one content. */
const IDENTITIES: ((version: Version) => string | undefined)[] = [
  ({ path }) => resolve(path),
  textField("id"),
  textField("title"),
  ({ bytes }) => bytes.toString("latin1").replaceAll("\r", ""),
];

function paired(old: Map<string, Version>, now: Map<string, Version>): Versions[] {
  const removed = new Set(old.values());
  const pairs = Array.from(now.values(), (after): Versions => ({ name: after.name, after }));
  for (const identityOf of IDENTITIES) {
    const candidates = new Map(Array.from(removed, (before) => [identityOf(before), before]));
    candidates.delete(undefined);
    for (const pair of candidates.size > 0 ? pairs : []) {
      const before = pair.after && !pair.before ? candidates.get(identityOf(pair.after)) : undefined;
      if (before && removed.delete(before)) pair.before = before;
    }
  }
  return [...pairs, ...Array.from(removed, (before) => ({ name: before.path, before }))];
}
