// The `conform` section of samewise.yaml.
import { Byte, isDigit, isLetter } from "../base/byte";
import { Text } from "../base/text";
import { either, listOf, mapOf, record, Shape, TEXT, TEXTS, text } from "../shape";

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

const IMPLEMENTATION = record()
  .required(
    "command",
    listOf(TEXT).atLeast(1).hint("Give the program and each argument as an item: [node, adapter.js]"),
  )
  .optional("cwd", PATH)
  .optional("features", TEXTS)
  .optional("knownFailures", PATH)
  .nullable();

const NAME = text().matching(isImplementationName, "a letter or digit, then letters, digits and . _ + -");

export const CONFORM_SECTION: Shape = record()
  .required("suites", either(PATH, listOf(PATH).atLeast(1)))
  .required("implementations", mapOf(IMPLEMENTATION).keys(NAME));
