// JSON for people to read, with every number's digits and every key's place kept.
import { checkpoint, release } from "../base/arena";
import { Byte } from "../base/byte";
import { ByteBuilder } from "../base/byte-builder";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { WORD_BYTES } from "../base/word";
import { JsonReader } from "./reader";
import { JsonWriter } from "./writer";

const INDENT = 2;
const INDENT_MAX = 64; // What lies deeper goes on one line, or the spaces could outweigh the values a hundredfold.

/** Indented by two. A list or an object goes on one line if that line stays within `columns`. */
export function layOut(value: Value, columns: i32 = 0): Text {
  const layout = new Layout(columns);
  layout.add(value, 0, 0);
  return layout.bytes.toText();
}

/** As `layOut`, for the one whole value that `json` holds. */
export function layOutWritten(json: JsonWriter, columns: i32 = 0): Text {
  store<u64>(json.bytes.reserve(WORD_BYTES), 0); // The reader stops at a NUL.
  return layOut(new JsonReader(json.bytes.toText(), null, new Diagnostics()).read()!, columns);
}

/** On one line, with a space after each comma and colon. */
export function oneLine(value: Value): Text {
  return layOut(value, i32.MAX_VALUE);
}

@unmanaged
class Layout {
  bytes: ByteBuilder = new ByteBuilder();

  constructor(private columns: i32) {}

  /** `indent` is that of the line on which the value starts, at `column`. */
  add(value: Value, indent: i32, column: i32): void {
    const bytes = this.bytes;
    if (!value.isCollection) bytes.text(scalarOf(value));
    else if (value.count == 0 || indent >= INDENT_MAX || roomAfter(value, this.columns - column - 1) >= 0) {
      this.addFlat(value);
    } else {
      bytes.byte(value.kind == Kind.List ? Byte.LeftBracket : Byte.LeftBrace);
      for (let i = 0; i < value.count; i++) {
        if (i > 0) bytes.byte(Byte.Comma);
        this.breakLine(indent + INDENT);
        this.addKey(value, i);
        this.add(value.at(i), indent + INDENT, indent + INDENT + keyWidth(value, i));
      }
      this.breakLine(indent);
      bytes.byte(value.kind == Kind.List ? Byte.RightBracket : Byte.RightBrace);
    }
  }

  private addFlat(value: Value): void {
    this.bytes.byte(value.kind == Kind.List ? Byte.LeftBracket : Byte.LeftBrace);
    for (let i = 0; i < value.count; i++) {
      if (i > 0) this.bytes.string(", ");
      this.addKey(value, i);
      this.add(value.at(i), INDENT_MAX, 0);
    }
    this.bytes.byte(value.kind == Kind.List ? Byte.RightBracket : Byte.RightBrace);
  }

  private addKey(collection: Value, position: i32): void {
    if (collection.kind != Kind.Object) return;
    this.bytes.text(scalarOf(collection.at(position).key!));
    this.bytes.string(": ");
  }

  private breakLine(indent: i32): void {
    this.bytes.byte(Byte.LineFeed);
    for (let i = 0; i < indent; i++) this.bytes.byte(Byte.Space);
  }
}

function scalarOf(value: Value): Text {
  return value.kind == Kind.Number ? value : new JsonWriter(value.length + 8).value(value).bytes.toText();
}

function widthOf(scalar: Value): i32 {
  const start = checkpoint();
  const width = scalarOf(scalar).countCodePoints();
  release(start);
  return width;
}

function keyWidth(collection: Value, position: i32): i32 {
  return collection.kind == Kind.Object ? widthOf(collection.at(position).key!) + ": ".length : 0;
}

/** What is left of `room` after the value on one line; negative if it does not fit. */
function roomAfter(value: Value, room: i32): i32 {
  if (!value.isCollection) return room - widthOf(value);
  let left = room - max(value.count, 1) * ", ".length; // The brackets stand for the first separator.
  for (let i = 0; i < value.count && left >= 0; i++) left = roomAfter(value.at(i), left - keyWidth(value, i));
  return left;
}
