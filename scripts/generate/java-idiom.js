// Java cannot add members to a class from another file, so the hand-written ones are copied into the generated class.
// A file of src/idiom has the class's name; a bare `class Name {` inside it holds the members of that nested type.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../files.js";
import { DeclarationError } from "./declarations.js";

const FOLDER = "bindings/java/src/idiom/java";

/**
 * @param {string} name of a top-level class
 * @param {string[]} known the qualified names of all generated types
 * @returns {{ path?: string, imports: string[], members: Map<string, string[]> }}
 */
export function readIdiom(name, known) {
  const path = `${FOLDER}/${name}.java`;
  const members = new Map();
  if (!existsSync(join(ROOT, path))) return { imports: [], members };
  const text = readFileSync(join(ROOT, path), "utf8");

  /**
   * @param {string} owner
   * @param {string} body
   */
  function add(owner, body) {
    if (!known.includes(owner)) throw new DeclarationError(path, `No declaration gives Java a type ${owner}`);
    const own = body.replace(/^ {4}/gm, "").replace(/^class (\w+) \{\n(.*?)^\}\n+/gms, (_, nested, inner) => {
      add(`${owner}.${nested}`, inner);
      return "";
    });
    if (own.trim()) members.set(owner, own.trim().split("\n"));
  }

  add(name, /^(?:class \w+|record \w+\(\)) \{\n(.*)^\}/ms.exec(text)?.[1] ?? "");
  return { path, imports: [...text.matchAll(/^import (.*);/gm)].map(([, imported = ""]) => imported), members };
}
