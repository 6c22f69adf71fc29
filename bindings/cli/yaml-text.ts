import { Document, type ScalarTag, visit } from "yaml";
import { Digits, type Exact } from "./exact-json.js";
import { escapeUnprintable, printable } from "./terminal.js";

const DIGITS: ScalarTag = {
  tag: "tag:yaml.org,2002:float",
  default: true,
  identify: (value) => value instanceof Digits,
  resolve: (text) => new Digits(text),
  stringify: ({ value }) => (value as Digits).text,
};

/** YAML that is safe for a terminal. Text that YAML 1.1 would misread, such as `no` or a date, is quoted. */
export function yamlText(value: Exact): string {
  const document = new Document(value, { customTags: [DIGITS], compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, scalar) {
      const text = typeof scalar.value === "string" ? scalar.value.replaceAll("\n", "") : "";
      if (printable(text) !== text || text === "=") scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).replace(/[^\n]+/g, escapeUnprintable);
}
