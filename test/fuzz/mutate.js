// Small changes to text and to values.

// biome-ignore format: a table
const TOKENS = [
  "\n", "\n\n", "\r", "\r\n", "\t", " ", "  ", "\n  ", "\0", "\ufeff", "\u00a0", "\u2028", "\ud800", "é", "😀", "Σ", "→", "：",
  '"', "'", "\\", "\\u", "\\ud83d", "{", "}", "[", "]", ",", ":", ": ", "- ", "? ", "#", " #", "|", ">", "|+2", ">-", "&a ",
  "*a", "<<: ", "!!int ", "!!str ", "!x ", "%YAML 1.2\n", "---\n", "...\n", "~", "null", "true", "0", "-1", "1.5", "1e999",
  "0x1F", ".inf", "170141183460469231731687303715884105728", "## ", "# ", "===", "```", "~~~", "`", "**", "_", "<!--", "-->",
  "<div>", "1. ", "> ", "[ ] ", "[a]: b", "->", "## Outcomes\n", "## Edge Cases\n", "## Scope\n", "*", ".", "/", "[*]", "$",
];

// biome-ignore format: a table
const ODD_VALUES = [
  null, true, false, 0, -1, 1, 2.5, 1e21, 1e-7, 1e308, 2 ** 31, 2 ** 53, "", " ", "0", "-170141183460469231731687303715884105728",
  "ANY", "NONE", "*", "__proto__", "a.b[0]", "length", [], {}, [[]], [null], [{}], { "": "" }, { text: "" }, { min: 1 },
];

export function mutateText(random, text, donor) {
  const at = random.below(text.length + 1);
  const span = 1 + random.below(random.pick([2, 8, 40]));
  const lines = text.split("\n");
  const line = random.below(lines.length);
  const from = random.below(donor.length);
  const edits = [
    () => text.slice(0, at) + random.pick(TOKENS) + text.slice(at),
    () => text.slice(0, at) + random.pick(TOKENS) + text.slice(at + span),
    () => text.slice(0, at) + random.pick(TOKENS).repeat(random.pick([2, 9, 130])) + text.slice(at),
    () => text.slice(0, at) + text.slice(at + span),
    () => text.slice(0, at) + donor.slice(from, from + 4 * span) + text.slice(at),
    () => text.slice(0, at),
    () => lines.toSpliced(line, 1 + random.below(3)).join("\n"),
    () => lines.toSpliced(line, 0, random.pick(lines)).join("\n"),
    () => lines.with(line, random.pick(["", " ", "    ", "- "]) + lines[line].trimStart()).join("\n"),
    // These two mostly keep a document well formed, and so reach the checks behind the readers.
    () => replaceWord(random, text, () => random.pick(text.match(WORD))),
    () => replaceWord(random, text, () => JSON.stringify(random.pick(ODD_VALUES))),
  ];
  return edits[Math.min(random.below(edits.length + 4), edits.length - 1 - random.below(2))]();
}

const WORD = /[\w-]+/g;

function replaceWord(random, text, replacement) {
  WORD.lastIndex = random.below(text.length);
  const word = WORD.exec(text);
  return word ? text.slice(0, word.index) + replacement() + text.slice(word.index + word[0].length) : text;
}

/** Every member and item inside `value`, as `[holder, key]`. */
function placesIn(value, places = []) {
  if (typeof value !== "object" || value === null) return places;
  for (const key of Object.keys(value)) {
    places.push([value, key]);
    placesIn(value[key], places);
  }
  return places;
}

function anyPartOf(random, value) {
  const [holder, key] = random.pick(placesIn(value)) ?? [{ value }, "value"];
  return [key, structuredClone(holder[key])];
}

/** Changes one place inside `value`, perhaps with a part of `donor`. */
export function mutateValue(random, value, donor) {
  const places = placesIn(value);
  const documents = places.filter(([holder, key]) => typeof holder[key] === "string" && holder[key].length > 40);
  const place = random.pick(documents.length > 0 && !random.oneIn(3) ? documents : places);
  const [donorKey, donorPart] = anyPartOf(random, random.oneIn(2) ? donor : value);
  if (!place) return Object.assign(value, { [donorKey]: donorPart });
  const [holder, key] = place;
  if (typeof holder[key] === "string" && !random.oneIn(8)) {
    holder[key] = mutateInside(random, holder[key], donor);
    return value;
  }
  const edits = [
    () => Object.assign(holder, { [key]: structuredClone(random.pick(ODD_VALUES)) }),
    () => Object.assign(holder, { [key]: donorPart }),
    () => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
    () =>
      Array.isArray(holder)
        ? holder.push(structuredClone(holder[key]))
        : Object.assign(holder, { [donorKey]: donorPart }),
    () => Object.assign(holder, { [key]: [holder[key]] }),
  ];
  random.pick(edits)();
  return value;
}

/** Text that holds JSON is sometimes changed as a value. */
function mutateInside(random, text, donor) {
  if (text.startsWith("{") && random.oneIn(2)) {
    try {
      return JSON.stringify(mutateValue(random, JSON.parse(text), donor));
    } catch {
      // Not JSON after all.
    }
  }
  return mutateText(random, text, anyText(random, donor));
}

function anyText(random, value) {
  const texts = placesIn(value).flatMap(([holder, key]) => (typeof holder[key] === "string" ? [holder[key]] : []));
  return random.pick(texts) ?? "";
}

/** Text made of the readers' tokens alone. */
export function generateText(random) {
  const piece = () => (random.oneIn(3) ? random.pick(["a", "b: ", "id"]) : random.pick(TOKENS));
  return Array.from({ length: random.below(24) }, piece).join("");
}
