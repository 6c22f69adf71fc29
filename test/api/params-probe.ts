import "../../assembly/api/methods";
import { METHODS } from "../../assembly/api/registry";
import { ChoiceShape, ListShape, MapShape, RecordShape, Shape } from "../../assembly/shape";
import { EitherShape } from "../../assembly/shape/shape";

const DEPTH_MAX = 5; // A shape may contain itself.

/** The shape of each method's parameters, as JSON. */
export function describeMethods(): string {
  const members: string[] = [];
  for (let i = 0; i < METHODS.length; i++) {
    members.push(`"${METHODS[i].name.toString()}":${describe(METHODS[i].params, 0)}`);
  }
  return `{${members.join(",")}}`;
}

function describe(shape: Shape, depth: i32): string {
  return `{"type":"${shape.type}"${depth < DEPTH_MAX ? parts(shape, depth + 1) : ""}}`;
}

function parts(shape: Shape, depth: i32): string {
  const items: string[] = [];
  if (shape instanceof ListShape) return `,"item":${describe((shape as ListShape).item, depth)}`;
  if (shape instanceof MapShape) return `,"item":${describe((shape as MapShape).member, depth)}`;
  if (shape instanceof EitherShape) {
    const either = shape as EitherShape;
    return `,"options":[${describe(either.first, depth)},${describe(either.second, depth)}]`;
  }
  if (shape instanceof ChoiceShape) {
    const choices = (shape as ChoiceShape).choices;
    for (let i = 0; i < choices.length; i++) items.push(`"${choices[i].toString()}"`);
    return `,"choices":[${items.join(",")}]`;
  }
  if (!(shape instanceof RecordShape)) return "";
  const fields = (shape as RecordShape).fields;
  for (let i = 0; i < fields.length; i++) {
    const field = fields[i];
    items.push(
      `{"name":"${field.name.toString()}","isRequired":${field.isRequired},"shape":${describe(field.shape, depth)}}`,
    );
  }
  return `,"fields":[${items.join(",")}]`;
}
