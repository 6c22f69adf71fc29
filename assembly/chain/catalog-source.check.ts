// Takes the place of catalog-source.ts in the small core of `samewise/check`, which has no reader of documents.
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { Kind, Value } from "../base/value";
import { isTextMember } from "./catalog-shape";
import { isOpenApi } from "./openapi";

export function readCatalogSource(given: Value, diagnostics: Diagnostics): Value | null {
  const isDocument = given.kind == Kind.String || isTextMember(given, "text") || isTextMember(given, "base64");
  if (!isDocument && !isOpenApi(given)) return given;
  const message = "samewise/check takes a catalog only as an object. `samewise catalog FILE` prints one";
  diagnostics.error(Code.WRONG_TYPE, message).at(given);
  return null;
}
