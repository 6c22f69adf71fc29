// From a catalog as it was given, perhaps a document or an OpenAPI description, to its plain data.
import { Byte } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostics } from "../base/diagnostics";
import { closest } from "../base/suggestion";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { quote } from "../base/wording";
import { openData } from "../document/data";
import { FILE } from "../document/document";
import { YamlOptions } from "../yaml";
import { isTextMember } from "./catalog-shape";
import { importOpenApi, isOpenApi } from "./openapi";

/** Not yet checked. Null after reporting why it cannot be read. */
export function readCatalogSource(given: Value, diagnostics: Diagnostics): Value | null {
  let data: Value | null = given;
  if (given.kind == Kind.String && given.indexOf(Byte.Colon) < 0 && given.indexOf(Byte.LeftBrace) < 0) {
    const message = `${quote(given)} is no catalog. Give "stirling", or a file's content rather than its name`;
    const diagnostic = diagnostics.error(Code.BAD_VALUE, message).at(given).reason("choice");
    diagnostic.suggest(closest(given, [Text.of("stirling")]));
    return null;
  }
  if (given.kind == Kind.String || isTextMember(given, "text") || isTextMember(given, "base64")) {
    const yaml = new YamlOptions();
    yaml.merges = true; // Descriptions are written for readers that merge at `<<`.
    data = FILE.check(given, diagnostics) ? openData(given, diagnostics, yaml) : null;
  }
  return data && isOpenApi(data) ? importOpenApi(data, diagnostics) : data;
}
