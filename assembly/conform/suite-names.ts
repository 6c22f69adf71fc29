// conform.suiteNames: which of a folder's files are worth reading as suites.
import { Byte } from "../base/byte";
import { Text } from "../base/text";
import { Call } from "../call/call";
import { params } from "../call/method";
import { TEXTS } from "../shape";

export const SUITE_NAMES_PARAMS = params().required("names", TEXTS);

// Other tools' files, which have a `version` or comments, and so would pass for suites with a slip in them.
const OTHER_NAMES = [
  "package.json",
  "package-lock.json",
  "composer.json",
  "tsconfig.json",
  "samewise.yaml",
  "samewise.yml",
];

export function suiteNames(call: Call): void {
  const given = call.params.field("names");
  const names: Text[] = [];
  for (let i = 0; i < given.count; i++)
    if (maySuit(given.at(i).afterLast(Byte.Slash).toLowerCase())) names.push(given.at(i));
  call.out.key("names").texts(names.sort((left: Text, right: Text): i32 => left.compare(right)));
}

function maySuit(name: Text): bool {
  if (name.startsWith("._")) return false; // What macOS leaves beside a file.
  for (let i = 0; i < OTHER_NAMES.length; i++) if (name.is(OTHER_NAMES[i])) return false;
  return name.endsWith(".json") || name.endsWith(".yaml") || name.endsWith(".yml");
}
