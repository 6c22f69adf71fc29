// What a catalog says about its server as a whole. A catalog of the built-in one's server inherits what it leaves out.
import { Byte } from "../base/byte";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { Binding } from "./binding";
import { BUILT_IN, describesBuiltInServer } from "./built-in";
import { Editor } from "./editor";
import { fileFact } from "./files";
import { Catalog, Format, isTemplate, Operation } from "./model";

export class Server {
  inherits: bool;
  editor: Editor | null;
  binding: Binding | null = null;
  /** The format of a file that has a password. */
  lockedFormat: Format | null;

  /** Whether the editor runs the steps, a request each, and not the server's own runner. */
  isRunByEditor: bool = false;

  constructor(public catalog: Catalog) {
    const inherits = !catalog.isBuiltIn && describesBuiltInServer(catalog);
    const editor = factOf(catalog.data, inherits ? BUILT_IN.data : null, "editor");
    const locked = fileFact(catalog, "encryptedFormat");
    this.inherits = inherits;
    this.editor = editor ? new Editor(editor) : null;
    this.lockedFormat = locked ? catalog.formatsByName.get(locked) : null;
    this.binding = new Binding(this.fact("binding"));
  }

  fact(name: string): Value | null {
    return factOf(this.catalog.data.given("server"), this.inherits ? BUILT_IN.data.given("server") : null, name);
  }

  flag(name: string): bool {
    const fact = this.fact(name);
    return fact != null && fact.isTrue;
  }

  /** Whether it is of another version than the observed one, so that its declarations count for more. */
  get mayNotUnpack(): bool {
    const unpacks = this.fact("unpacks");
    return unpacks != null && unpacks.is("maybe");
  }

  isArchive(format: Format): bool {
    const archive = this.fact("archive");
    return archive != null && archive.equals(format.name);
  }

  canCall(name: Text): bool {
    const prefixes = this.fact("callable");
    if (!prefixes) return true;
    spend(prefixes.count);
    for (let i = 0; i < prefixes.count; i++)
      if (name.sharedLength(prefixes.at(i)) == prefixes.at(i).length) return true;
    return false;
  }

  /** Whether a step can name it as it stands. */
  canName(operation: Operation): bool {
    return this.canCall(operation.name) && !(isTemplate(operation.name) && this.flag("exactNames"));
  }

  /** The operation of that name, or else the first whose path has variables that make it so. */
  operationNamed(name: Text): Operation | null {
    const exact = this.catalog.operationsByName.get(name);
    if (exact || !name.startsWith("/") || this.flag("exactNames")) return exact;
    const templates = this.catalog.templates;
    for (let i = 0; i < templates.length; i++) if (fills(name, templates[i].name)) return templates[i];
    return null;
  }

  /** The formats that have the extension, without the locked one. */
  formatsWith(extension: Text): Format[] {
    const formats: Format[] = [];
    const all = this.catalog.formats;
    for (let i = 0; i < all.length; i++) if (all[i] != this.lockedFormat && all[i].has(extension)) formats.push(all[i]);
    return formats;
  }
}

export function factOf(own: Value | null, inherited: Value | null, name: string): Value | null {
  const fact = own ? own.given(name) : null;
  return fact ? fact : inherited ? inherited.given(name) : null;
}

/** A variable stands for one byte or more of a segment, up to the next byte that the template spells out. */
function fills(path: Text, template: Text): bool {
  spend(template.length);
  let at = 0;
  for (let i = 0; i < template.length; i++) {
    const close = template.byte(i) == Byte.LeftBrace ? template.indexOf(Byte.RightBrace, i) : -1;
    if (at == path.length || (close < 0 ? path.byte(at) != template.byte(i) : path.byte(at) == Byte.Slash))
      return false;
    at++;
    if (close < 0) continue;
    i = close;
    const next = close + 1 < template.length ? template.byte(close + 1) : Byte.Slash;
    for (; at < path.length && path.byte(at) != next && path.byte(at) != Byte.Slash; at++) spend(1);
  }
  return at == path.length;
}
