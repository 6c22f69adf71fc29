// chain.catalog: a catalog in its compact form.
import { Call } from "../call/call";
import { layOutWritten } from "../json/layout";
import { JsonWriter } from "../json/writer";
import { BOOLEAN } from "../shape";
import { catalogOf, catalogParams } from "./catalog";
import { CATALOG_VERSION } from "./catalog-shape";

const COLUMNS = 120;

export const CATALOG_PARAMS = catalogParams().optional("asText", BOOLEAN);

export function writeCatalog(call: Call): void {
  const catalog = catalogOf(call);
  if (!catalog) return;
  const out = new JsonWriter().beginObject().key("samewiseCatalog").integer(CATALOG_VERSION);
  for (let i = 0; i < catalog.data.count; i++) {
    const member = catalog.data.at(i);
    if (!member.key!.is("samewiseCatalog")) out.textKey(member.key!).value(member);
  }
  call.out.key("catalog").raw(out.endObject().bytes.toText());
  if (call.params.flag("asText")) call.out.key("text").text(layOutWritten(out, COLUMNS));
}
