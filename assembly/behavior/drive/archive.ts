// A run's state between two turns. The core keeps nothing, so the host carries it, as a JSON list inside a string.
import { Byte, byteAt } from "../../base/byte";
import { ByteBuilder } from "../../base/byte-builder";
import { Diagnostics } from "../../base/diagnostics";
import { Text } from "../../base/text";
import { hashOf } from "../../base/text-map";
import { Kind, Value } from "../../base/value";
import { hex } from "../../base/wording";
import { sourceOfText } from "../../document/decode";
import { readJson } from "../../json/reader";
import { JsonWriter } from "../../json/writer";
import { I128 } from "../evaluate/i128";

const SEAL_LENGTH = 8;

/** Stores or restores, so that a class lists its fields only once: `this.count = archive.integer(this.count)`. */
export class Archive {
  private out: JsonWriter = new JsonWriter().beginList();
  private position: i32 = 0;

  /** Without `items` it stores. */
  constructor(private items: Value | null = null) {}

  /** Null unless `state` is what `seal` gave for this `key`. Its content can then be trusted. */
  static open(state: Text, key: i32): Archive | null {
    if (state.length <= SEAL_LENGTH) return null;
    const content = state.slice(SEAL_LENGTH);
    if (!state.startsWith(sealOf(content, key))) return null;
    const json = sourceOfText(content, null);
    withQuotesSwapped(json);
    const items = readJson(json, new Diagnostics());
    return items ? new Archive(items) : null;
  }

  seal(key: i32): Text {
    const content = withQuotesSwapped(this.out.endList().bytes.toText());
    const sealed = new ByteBuilder(SEAL_LENGTH + content.length);
    sealed.string(sealOf(content, key));
    sealed.text(content);
    return sealed.toText();
  }

  value(value: Value): Value {
    if (this.items) return this.items!.at(this.position++);
    this.out.value(value);
    return value;
  }

  optional(value: Value | null): Value | null {
    const kept = this.value(value ? value : Value.create(Kind.Null));
    return kept.kind == Kind.Null ? null : kept;
  }

  integer(integer: i32): i32 {
    if (this.items) return i32(I128.parse(this.items!.at(this.position++))!.low);
    this.out.integer(integer);
    return integer;
  }

  flag(flag: bool): bool {
    return this.integer(i32(flag)) != 0;
  }

  string(text: string): string {
    if (this.items) return this.items!.at(this.position++).toString();
    this.out.string(text);
    return text;
  }
}

function sealOf(content: Text, key: i32): string {
  return hex((hashOf(content, 0) ^ key) & i32.MAX_VALUE, SEAL_LENGTH);
}

/** The state travels inside a JSON string, where each quotation mark would cost every host an escape. In place. */
function withQuotesSwapped(text: Text): Text {
  for (let at = text.address; at < text.limit; at++) {
    const byte = byteAt(at);
    if (byte == Byte.Quote || byte == Byte.Apostrophe) store<u8>(at, byte ^ Byte.Quote ^ Byte.Apostrophe);
  }
  return text;
}
