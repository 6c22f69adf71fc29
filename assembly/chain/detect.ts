// Tells a pipeline, even a broken one, from other JSON and YAML files.
import { Byte, byteAt, isLetter, isSpaceOrTab } from "../base/byte";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { closestKey } from "../base/suggestion";
import { spells, Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { findByte } from "../base/word";
import { readData } from "../document/data";
import { BUILT_IN } from "./built-in";
import { Form, STEP_KEYS } from "./pipeline";

const OPERATION = Text.of("operation");

export function isPipeline(source: Source): bool {
  if (source.file) {
    const name = source.file!.toLowerCase();
    if (name.endsWith(".automate.json") || name.endsWith(".folder-scan.json")) return true;
    const hasExtension = name.afterLast(Byte.Slash).indexOf(Byte.Dot) >= 0;
    if (hasExtension && !name.endsWith(".json") && !name.endsWith(".yaml") && !name.endsWith(".yml")) return false;
  }
  let hasStepKey = false;
  for (let i = 0; i < STEP_KEYS.length; i++) if (hasKey(source, STEP_KEYS[i])) hasStepKey = true;
  const hasOperation = hasKey(source, "operation");
  if (!hasStepKey && !hasOperation) return false;
  const root = readData(source, new Diagnostics());
  if (!root) return hasStepKey && hasOperation;
  for (let form = 0; form < STEP_KEYS.length; form++) {
    const steps = root.get(STEP_KEYS[form]);
    if (!steps) {
      const misspelt = root.kind == Kind.Object ? closestKey(Text.of(STEP_KEYS[form]), root) : null;
      const list = misspelt ? root.find(misspelt) : null;
      if (list && list.count > 0 && namesBuiltIn(list.at(0).get("operation"))) return true;
      continue;
    }
    if (steps.kind == Kind.List ? steps.count == 0 && form != Form.Policy && root.get("name") : isStep(steps))
      return true;
    for (let i = 0; steps.kind == Kind.List && i < steps.count; i++) if (isStep(steps.at(i))) return true;
  }
  return false;
}

/** Other programs' steps have an `operator` or an `iteration`, so a misspelt key needs a second sign. */
function isStep(value: Value): bool {
  if (value.kind != Kind.Object) return BUILT_IN.operationsByName.has(value);
  if (value.get("operation")) return true;
  const misspelt = closestKey(OPERATION, value);
  const name = misspelt ? value.find(misspelt) : null;
  return name != null && (value.get("parameters") != null || name.startsWith("/") || namesBuiltIn(name));
}

function namesBuiltIn(name: Value | null): bool {
  return (
    name != null &&
    (BUILT_IN.operationsByName.has(name) || BUILT_IN.data.field("editor").field("tools").find(name) != null)
  );
}

/** Whether the word stands anywhere before a colon, in quotes or not. */
function hasKey(source: Source, key: string): bool {
  const initial = key.charCodeAt(0);
  const end = source.limit;
  for (let at = findByte(source.address, end, initial); at < end; at = findByte(at + 1, end, initial)) {
    if (!spells(at, key) || (at > source.address && isLetter(byteAt(at - 1)))) continue;
    let after = at + key.length;
    if (byteAt(after) == Byte.Quote || byteAt(after) == Byte.Apostrophe) after++;
    while (isSpaceOrTab(byteAt(after))) after++;
    if (byteAt(after) == Byte.Colon) return true;
  }
  return false;
}
