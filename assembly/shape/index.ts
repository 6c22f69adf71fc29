// The vocabulary in which formats are described:
//
//     const STEP = record().required("operation", TEXT).optional("parameters", OBJECT);
//
// A shape that contains itself is declared first and given its fields afterwards.
import { Kind } from "../base/value";
import { ListShape, MapShape } from "./collections";
import { RecordShape, TaggedShape, Unknown } from "./record";
import { ChoiceShape, KindShape, NumberShape, TextShape } from "./scalars";
import { EitherShape, Shape } from "./shape";

export { ListShape, MapShape } from "./collections";
export { RecordShape, reportMissing, TaggedShape, Unknown } from "./record";
export { ChoiceShape, NumberShape, TextShape } from "./scalars";
export { reportBadValue, Shape } from "./shape";

// Shared by all formats: never add a rule or a hint to one of these.
export const ANYTHING = new Shape();
export const BOOLEAN: Shape = new KindShape(Kind.Boolean, "boolean", "true or false");
export const TEXT: Shape = new KindShape(Kind.String, "string", "text");
export const LIST: Shape = new KindShape(Kind.List, "array", "a list");
export const OBJECT: Shape = new KindShape(Kind.Object, "object", "an object");
export const TEXTS: Shape = listOf(TEXT);

export function text(shortest: i32 = 0, longest: i32 = i32.MAX_VALUE): TextShape {
  return new TextShape(shortest, longest);
}

export function oneOf(choices: string[]): ChoiceShape {
  return new ChoiceShape(choices);
}

export function number(): NumberShape {
  return new NumberShape(false);
}

export function integer(): NumberShape {
  return new NumberShape(true);
}

export function listOf(item: Shape): ListShape {
  return new ListShape(item);
}

export function mapOf(member: Shape): MapShape {
  return new MapShape(member);
}

export function record(unknown: Unknown = Unknown.Refused): RecordShape {
  return new RecordShape(unknown);
}

export function tagged(tagName: string): TaggedShape {
  return new TaggedShape(tagName);
}

export function either(first: Shape, second: Shape): Shape {
  return new EitherShape(first, second);
}
