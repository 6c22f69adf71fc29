// The `conform` section of samewise.yaml.
import { Byte, isDigit, isLetter } from "../base/byte";
import { Decimal } from "../base/decimal";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { TextMap } from "../base/text-map";
import { Value } from "../base/value";
import { quote } from "../base/wording";
import { either, listOf, mapOf, number, record, reportBadValue, Shape, TEXT, TEXTS, text } from "../shape";

const PATH = text(1);

/** An implementation's report is saved under its name, so the name must be safe as a file's. */
function isImplementationName(name: Text): bool {
  for (let i = 0; i < name.length; i++) {
    const byte = name.byte(i);
    const isMark = byte == Byte.Hyphen || byte == Byte.Underscore || byte == Byte.Dot || byte == Byte.Plus;
    if (!isLetter(byte) && !isDigit(byte) && !(isMark && i > 0)) return false;
  }
  return name.length > 0;
}

function demandTime(seconds: Value, diagnostics: Diagnostics): void {
  if (Decimal.of(seconds).isZero) reportBadValue(diagnostics, seconds, "range", "must be more than 0");
}

/** Many file systems take two names that differ only in case for one. */
function demandDistinctNames(implementations: Value, diagnostics: Diagnostics): void {
  if (implementations.count == 0) reportBadValue(diagnostics, implementations, "count", "must name at least one");
  const firsts = new TextMap<Value>();
  for (let i = 0; i < implementations.count; i++) {
    const each = implementations.at(i);
    const first = firsts.setIfAbsent(each.key!.toLowerCase(), each);
    if (first == each) continue;
    reportBadValue(diagnostics, each, "repeated", `would share its report with ${quote(first.key!)}. Rename it`).atKey(
      each,
    );
  }
}

const IMPLEMENTATION = record()
  .required(
    "command",
    listOf(TEXT).atLeast(1).hint("Give the program and each argument as an item: [node, adapter.js]"),
  )
  .optional("cwd", PATH)
  .optional("features", TEXTS)
  .optional("knownFailures", PATH)
  .optional("env", mapOf(TEXT))
  .optional("version", TEXT)
  .optional("schemaVersion", TEXT)
  .optional("timeout", number().atLeast(0).rule(demandTime))
  .optional("startup", number().atLeast(0))
  .nullable();

const NAME = text().matching(isImplementationName, "a letter or digit, then letters, digits and . _ + -");

export const CONFORM_SECTION: Shape = record()
  .required("suites", either(PATH, listOf(PATH).atLeast(1)))
  .required("implementations", mapOf(IMPLEMENTATION).keys(NAME).rule(demandDistinctNames));
