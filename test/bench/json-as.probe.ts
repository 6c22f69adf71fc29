import { JSON } from "json-as";

function count(value: JSON.Value): i32 {
  if (value.type == JSON.Types.String) return value.get<string>().length;
  let items: JSON.Value[] = [];
  if (value.type == JSON.Types.Object) items = value.get<JSON.Obj>().values();
  if (value.type == JSON.Types.Array) items = value.get<JSON.Value[]>();
  let total = 1;
  for (let i = 0; i < items.length; i++) total += count(items[i]);
  return total;
}

/** Visits every value, since json-as reads them only when they are asked for. */
export function read(text: string): i32 {
  return count(JSON.parse<JSON.Value>(text));
}
