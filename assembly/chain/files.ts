// Which files an operation takes.
import { Byte } from "../base/byte";
import { spend } from "../base/effort";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { BUILT_IN } from "./built-in";
import { Catalog, Format, includes, NONE, Operation } from "./model";

export enum Encryption {
  No,
  Yes,
  Unknown,
}

/** A member of the catalog's `files`; those of the built-in catalog stand in for a catalog that has none. */
export function fileFact(catalog: Catalog, name: string): Value | null {
  const own = catalog.data.given("files");
  return (own ? own : BUILT_IN.data.field("files")).given(name);
}

/** Whether a parameter only stands for the file that flows through the pipeline. */
export function isMarker(catalog: Catalog, name: Text): bool {
  const markers = fileFact(catalog, "markers");
  if (!markers) return false;
  spend(markers.count);
  for (let i = 0; i < markers.count; i++) if (markers.at(i).equals(name)) return true;
  return false;
}

/** Empty if there is no restriction. */
export function extensionsOf(operation: Operation): Text[] {
  if (operation.acceptsAny) return [];
  if (operation.inputExtensions) return operation.inputExtensions!;
  const all: Text[] = [];
  const seen = new TextMap<Text>();
  for (let i = 0; i < operation.accepts.length; i++) {
    const extensions = operation.accepts[i].extensions;
    spend(extensions.length * 10);
    for (let j = 0; j < extensions.length; j++) {
      if (!seen.has(extensions[j])) all.push(extensions[j]);
      seen.set(extensions[j], extensions[j]);
    }
  }
  return all;
}

/** In lower case; empty if the name has none. */
export function extensionOf(name: Text): Text {
  const base = name.afterLast(Byte.Slash);
  return base.indexOf(Byte.Dot) < 0 ? base.slice(0, 0) : base.afterLast(Byte.Dot).toLowerCase();
}

/** A file, as far as it is known without opening it. */
export class InputFile {
  private alias: Text | null = null;
  /** The format that its MIME type stands for. */
  private typed: Text | null = null;

  constructor(
    private catalog: Catalog,
    private extension: Text,
    mimeType: Text | null,
    private encryption: Encryption,
  ) {
    const aliases = fileFact(catalog, "extensionAliases");
    const types = fileFact(catalog, "mimeTypes");
    if (aliases) this.alias = aliases.find(extension);
    if (types && mimeType) this.typed = types.find(mimeType.trim().toLowerCase());
  }

  /** `operation` is null if it is undeclared. */
  isTakenBy(operation: Operation | null): bool {
    if (!operation) return this.encryption != Encryption.Yes;
    if (operation.acceptsAny) return true;
    let fits: bool = false;
    for (let i = 0; i < operation.accepts.length && !fits; i++) fits = this.canBe(operation.accepts[i]);
    if (!operation.inputExtensions || (this.encryption == Encryption.Yes && !fits)) return fits;
    return this.isAmong(operation.inputExtensions!);
  }

  private canBe(format: Format): bool {
    const encrypted = fileFact(this.catalog, "encryptedFormat");
    const isEncrypted = encrypted != null && encrypted.equals(format.name);
    if (this.encryption == Encryption.Yes) return isEncrypted;
    if (format == NONE || (isEncrypted && this.encryption == Encryption.No)) return false;
    if (this.typed) return this.typed!.equals(format.name);
    return format.extensions.length == 0 || this.isAmong(format.extensions);
  }

  private isAmong(extensions: Text[]): bool {
    spend(extensions.length + 10);
    return includes(extensions, this.extension) || (this.alias != null && includes(extensions, this.alias!));
  }
}
