import { parseDocument, type ScalarTag, visit } from "yaml";
import { escapeUnprintable, printable } from "./terminal.js";

/** A number as it was written. */
class Digits {
  constructor(readonly text: string) {}
}

const DIGITS: ScalarTag = {
  tag: "tag:yaml.org,2002:float",
  default: true,
  identify: (value) => value instanceof Digits,
  resolve: (text) => new Digits(text),
  stringify: ({ value }) => (value as Digits).text,
};

/** JSON as YAML that is safe for a terminal. Text that YAML 1.1 would misread, such as `no` or a date, is quoted. */
export function yamlText(json: string): string {
  const document = parseDocument(json, { customTags: [DIGITS], compat: "yaml-1.1", uniqueKeys: false });
  visit(document, {
    Collection(_key, collection) {
      collection.flow = false;
    },
    Scalar(_key, scalar) {
      const { value, source = "" } = scalar;
      if (typeof value === "number") scalar.value = new Digits(source);
      const text = typeof value === "string" ? value.replaceAll("\n", "") : "";
      if (printable(text) === text && text !== "=") delete scalar.type;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).replace(/[^\n]+/g, escapeUnprintable);
}
