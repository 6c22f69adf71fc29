import { JSON as Json } from "json-as";

function count(value: Json.Value): i32 {
  if (value.type == Json.Types.String) return value.get<string>().length;
  let items: Json.Value[] = [];
  if (value.type == Json.Types.Object) items = value.get<Json.Obj>().values();
  if (value.type == Json.Types.Array) {
    const list = value.get<Json.Arr>();
    for (let i = 0; i < list.length; i++) items.push(list.at(i));
  }
  let total = 1;
  for (let i = 0; i < items.length; i++) total += count(items[i]);
  return total;
}

/** Visits every value, since json-as reads them only when they are asked for. */
export function read(text: string): i32 {
  return count(Json.parse<Json.Value>(text));
}
