// A document as the user saved it. Edits count in the decoded text, and must leave every other byte as it was.
import { Byte, byteAt } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Edit } from "../base/repair";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { codePointAt, sequenceLength } from "../base/utf8";
import { Kind, Value } from "../base/value";
import { decodeBase64, encodeBase64 } from "../document/base64";
import { isBigEndian, isUtf16, unitAt, withoutBom } from "../document/decode";

const BYTE_ORDER_MARK = 0xfeff;
const ASTRAL_MIN = 0x10000;

/** `{text}` or `{base64}`, like the checked `holder` from which `source` was opened, with `edits` made. */
export function withEdits(holder: Value, source: Source, edits: Edit[]): Value {
  const text = holder.kind == Kind.String ? holder : holder.given("text");
  const copier = new Copier(text ? text : decodeBase64(holder.field("base64")), text == null, source);
  for (let i = 0; i < edits.length; i++) copier.edit(edits[i]);
  const bytes = copier.finish();
  const mended = Value.create(Kind.Object);
  mended.set(text ? "text" : "base64", Value.ofText(text ? bytes : encodeBase64(bytes)));
  return mended;
}

/** Walks the saved bytes and the source side by side. */
class Copier {
  private out: ByteBuilder;
  private unitBytes: i32;
  private isBig: bool;
  /** In the saved bytes: how far they were walked, and how far copied. */
  private at: i32;
  private copied: i32;
  /** The address in the source that matches `at`. */
  private reached: i32;
  /** The line end that was passed last, or else the file's first. */
  private lineEnd: string = "\n";

  constructor(
    private saved: Text,
    mayBeUtf16: bool,
    source: Source,
  ) {
    this.out = new ByteBuilder(saved.length);
    this.unitBytes = mayBeUtf16 && isUtf16(saved) ? 2 : 1;
    this.isBig = isBigEndian(saved);
    this.copied = saved.address;
    this.reached = source.address;
    this.at = this.unitBytes == 1 ? withoutBom(saved).address : saved.address + 2;
    if (this.unitBytes == 2 && this.unit(this.at) == BYTE_ORDER_MARK) this.at += 2;
    let first = this.at;
    while (first < saved.limit && this.unit(first) != Byte.LineFeed && this.unit(first) != Byte.Return) {
      first += this.unitBytes;
    }
    if (first < saved.limit) this.lineEnd = this.lineEndAt(first);
  }

  edit(edit: Edit): void {
    this.advance(edit.start);
    this.out.range(this.copied, this.at);
    for (let at = edit.text.address; at < edit.text.limit; at += sequenceLength(byteAt(at))) {
      if (byteAt(at) != Byte.LineFeed) this.write(codePointAt(at));
      else for (let i = 0; i < this.lineEnd.length; i++) this.write(this.lineEnd.charCodeAt(i));
    }
    this.advance(edit.end);
    this.copied = this.at;
  }

  finish(): Text {
    this.out.range(this.copied, this.saved.limit);
    return this.out.toText();
  }

  private unit(at: i32): i32 {
    if (at >= this.saved.limit) return -1;
    return this.unitBytes == 1 ? byteAt(at) : unitAt(at, this.isBig);
  }

  private lineEndAt(at: i32): string {
    if (this.unit(at) == Byte.LineFeed) return "\n";
    return this.unit(at + this.unitBytes) == Byte.LineFeed ? "\r\n" : "\r";
  }

  private advance(address: i32): void {
    while (this.reached < address) {
      const length = sequenceLength(byteAt(this.reached));
      if (byteAt(this.reached) == Byte.LineFeed) {
        this.lineEnd = this.lineEndAt(this.at);
        this.at += this.lineEnd.length * this.unitBytes;
      } else if (this.unitBytes == 1) this.at += length;
      else this.at += codePointAt(this.reached) < ASTRAL_MIN ? 2 : 4;
      this.reached += length;
    }
  }

  private write(code: i32): void {
    if (this.unitBytes == 1) {
      this.out.codePoint(code);
      return;
    }
    const units = String.fromCodePoint(code);
    for (let i = 0; i < units.length; i++) {
      const unit = units.charCodeAt(i);
      this.out.byte(this.isBig ? unit >> 8 : unit);
      this.out.byte(this.isBig ? unit : unit >> 8);
    }
  }
}
