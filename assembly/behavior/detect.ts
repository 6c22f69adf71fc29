import { Byte } from "../base/byte";
import { Source } from "../base/source";
import { Text } from "../base/text";

/**
 * Whether this is a behavior.yaml or a bundle's profile.yaml. It goes by words, without parsing, so that a broken one
 * is recognized too.
 */
export function isBehavior(source: Source): bool {
  const file = source.file;
  const name = file ? file.afterLast(Byte.Slash).afterLast(Byte.Backslash) : null;
  if (name && name.indexOf(Byte.Dot) >= 0 && !name.endsWith(".yaml") && !name.endsWith(".yml")) return false;
  if (hasKey(source, "estamora_spec_version", true)) return true;
  if (hasKey(source, "profile", true) && hasKey(source, "shared_vectors", false)) return true;
  // Other tools have a top-level `behaviors` too, so it takes a second sign.
  const hasRuleField = hasKey(source, "postconditions", false) || hasKey(source, "expect_failures", false);
  const isNamed = name != null && name.is("behavior.yaml");
  if (!hasKey(source, "behaviors", true)) return isNamed && hasRuleField;
  return isNamed || hasRuleField || hasKey(source, "id", false);
}

/** Whether a line opens with `key` and a colon, perhaps in quotes or after a brace. */
function hasKey(source: Text, key: string, isTopLevel: bool): bool {
  const line = source.slice(0); // Moved along, since a view for each line would fill the arena.
  while (line.length > 0) {
    let indent = 0;
    while (isTopLevel ? isOpener(line.byte(indent)) : isOpener(line.byte(indent)) || isIndent(line.byte(indent)))
      indent++;
    advance(line, indent);
    if (line.startsWith(key) && (line.byte(key.length) == Byte.Colon || isOpener(line.byte(key.length)))) return true;
    const end = line.indexOf(Byte.LineFeed);
    advance(line, end < 0 ? line.length : end + 1);
  }
  return false;
}

function isOpener(byte: i32): bool {
  return byte == Byte.Quote || byte == Byte.Apostrophe || byte == Byte.LeftBrace;
}

function isIndent(byte: i32): bool {
  return byte == Byte.Space || byte == Byte.Tab || byte == Byte.Hyphen;
}

function advance(text: Text, count: i32): void {
  text.address += count;
  text.length -= count;
}
