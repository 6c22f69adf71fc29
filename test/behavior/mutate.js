// Small random changes to data, aimed at the edges of Estamora's schemas.

const LENGTHS = [0, 1, 2, 3, 4, 5, 9, 10, 14, 15, 19, 20, 39, 40, 64, 65, 96, 97, 120, 121, 128, 129, 160, 161];
const LONG_LENGTHS = [200, 201, 300, 301, 500, 501, 1000, 1001, 2000, 2001, 4000, 4001];
const SCALARS = [
  null,
  true,
  false,
  0,
  1,
  -1,
  1.5,
  7,
  8,
  256,
  257,
  1024,
  1025,
  "*",
  "",
  "0",
  "-0",
  "007",
  "1.0",
  "a@1.0",
];
const LETTERS = [..."aZ019-_./:@*+ \n%#[]é😀"];

/** Every [holder, key] within `data`. */
function placesIn(data, places = []) {
  for (const key of Object.keys(data)) {
    places.push([data, key]);
    if (typeof data[key] === "object" && data[key] !== null) placesIn(data[key], places);
  }
  return places;
}

/** What mutations draw from: each member of `documents`, and the `extra` [key, value] pairs. */
export function poolOf(documents, extra = []) {
  const members = documents.flatMap((data) => placesIn(data).map(([holder, key]) => [key, holder[key]]));
  const all = [...members, ...extra];
  const byKey = new Map();
  for (const [key, value] of all) byKey.set(key, (byKey.get(key) ?? new Map()).set(JSON.stringify(value), value));
  return byKey;
}

function editText(text, { below, pick }) {
  const at = below(text.length + 1);
  return text.slice(0, at) + (below(4) ? pick(LETTERS) : "") + text.slice(at + below(2));
}

/** Changes `data` in place. Each key is as likely to be hit as any other, however rare it is. */
export function mutate(data, pool, chance) {
  const { below, pick } = chance;
  const places = placesIn(data);
  if (places.length === 0) return;
  const aim = pick([...new Set(places.map(([, key]) => key))]);
  const [holder, key] = pick(places.filter((place) => place[1] === aim));
  const value = holder[key];
  const drawn = (name) => structuredClone(pick([...pool.get(pool.has(name) ? name : "0").values()]));
  const otherKey = pick([...pool.keys()]);
  const move = below(10);
  if (move === 0) Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key];
  else if (move === 1) holder[key] = pick(SCALARS);
  else if (move === 2) holder[key] = drawn(otherKey);
  else if (move <= 5) holder[key] = drawn(key);
  else if (typeof value === "string") {
    const length = pick(below(2) ? LENGTHS : LONG_LENGTHS);
    holder[key] = move <= 7 ? editText(value, chance).toWellFormed() : pick(["a", "a", "😀"]).repeat(length);
  } else if (Array.isArray(value)) {
    if (move <= 7) value.length = 0;
    else value.push(value.length > 0 ? structuredClone(pick(value)) : drawn("0"));
  } else if (typeof value === "object" && value !== null) value[otherKey] = drawn(otherKey);
  else holder[key] = typeof value === "boolean" ? !value : pick(SCALARS);
}
