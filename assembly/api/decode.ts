// data.decode: a file's text as a person sees it, for showing excerpts and changes.
import { Call } from "../call/call";
import { params } from "../call/method";
import { decodeBase64 } from "../document/base64";
import { decodeLeniently, withoutBom } from "../document/decode";
import { withDocument } from "../document/document";

export const DECODE_PARAMS = withDocument(params());

export function decode(call: Call): void {
  const text = call.params.given("text");
  call.out.key("text").text(withoutBom(text ? text : decodeLeniently(decodeBase64(call.params.field("base64")))));
}
