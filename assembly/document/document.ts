// A document in a request: `text` or `base64`, and perhaps the file's `name`.
import { Byte, isAscii } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { either, RecordShape, record, Shape, TEXT, text } from "../shape";
import { decodeBase64, isBase64 } from "./base64";
import { reportConflict } from "./conflict";
import { sourceOfBytes, sourceOfText } from "./decode";

const BASE64 = text().matching(isBase64, "base64");

/** A file among several: its text, or `{text}` or `{base64}`. */
export const FILE: Shape = either(TEXT, withDocument(record().nullable()));

/** Adds a document's fields to `holder`, and demands exactly one of `text` and `base64`. */
export function withDocument(holder: RecordShape): RecordShape {
  holder.rule((value: Value, diagnostics: Diagnostics): void => demandOneInput(value, null, diagnostics));
  return withDocumentFields(holder);
}

/** Adds a document's fields only; give `holder` a rule that calls `demandOneInput`. */
export function withDocumentFields(holder: RecordShape): RecordShape {
  return holder.optional("text", TEXT).optional("base64", BASE64).optional("name", TEXT);
}

/** Demands a document, or else the field `alternative`, and not both. */
export function demandOneInput(holder: Value, alternative: string | null, diagnostics: Diagnostics): void {
  let count = i32(holder.given("text") != null) + i32(holder.given("base64") != null);
  if (alternative && holder.given(alternative)) count++;
  if (count == 1) return;
  const choices = alternative ? `"text", "base64" or "${alternative}"` : '"text" or "base64"';
  if (count == 0) diagnostics.error(Code.MISSING_FIELD, `Give ${choices}`).pathOf(holder, Text.of("text"));
  else diagnostics.error(Code.BAD_VALUE, `Give only one of ${choices}`).at(holder).reason("conflict");
}

/** Decodes a checked holder or `FILE`; null after `bad-encoding` or a merge conflict. Diagnostics name it `file`, or else its `name`. */
export function openDocument(holder: Value, diagnostics: Diagnostics, file: Text | null = null): Source | null {
  const source = decodeDocument(holder, diagnostics, file);
  return source && !reportConflict(source, diagnostics) ? source : null;
}

function decodeDocument(holder: Value, diagnostics: Diagnostics, file: Text | null): Source | null {
  const name = file ? file : holder.given("name");
  const plain = holder.kind == Kind.String ? holder : holder.given("text");
  return plain ? sourceOfText(plain, name) : sourceOfBytes(decodeBase64(holder.field("base64")), name, diagnostics);
}

/** Never fails: of bytes in an unknown encoding only the ASCII is kept, which is enough to tell what they are. */
export function openDocumentLoosely(holder: Value): Source {
  const source = decodeDocument(holder, new Diagnostics(), null);
  if (source) return source;
  const bytes = decodeBase64(holder.field("base64"));
  const ascii = new ByteBuilder(bytes.length);
  for (let i = 0; i < bytes.length; i++)
    if (isAscii(bytes.byte(i)) && bytes.byte(i) != Byte.Nul) ascii.byte(bytes.byte(i));
  return sourceOfText(ascii.toText(), holder.given("name"));
}
