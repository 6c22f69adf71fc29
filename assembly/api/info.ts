import { DIAGNOSTICS_MAX, MEMORY_BYTES_MAX, NESTING_MAX, REQUEST_BYTES_MAX, VALUES_MAX } from "../base/limits";
import { Call } from "../call/call";
import { VERSION } from "../generated/version";
import { METHODS } from "./registry";

export const ABI_VERSION = 1;

export function info(call: Call): void {
  const out = call.out;
  out.key("version").word(VERSION).key("abi").integer(ABI_VERSION);
  out.key("methods").beginList();
  for (let i = 0; i < METHODS.length; i++) out.text(METHODS[i].name);
  out.endList();
  out.key("limits").beginObject();
  out.key("requestBytes").integer(REQUEST_BYTES_MAX);
  out.key("nesting").integer(NESTING_MAX);
  out.key("values").integer(VALUES_MAX);
  out.key("diagnostics").integer(DIAGNOSTICS_MAX);
  out.key("memoryBytes").integer(MEMORY_BYTES_MAX);
  out.endObject();
}
