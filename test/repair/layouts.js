// The ways in which people's tools write and save one value.
import { Document, stringify, visit } from "yaml";

function commented(value) {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(role, node) {
      if (role !== "key") node.comment = " note";
    },
  });
  return document;
}

const yaml = (options) => (value) => stringify(value, { aliasDuplicateObjects: false, ...options });

/** Each is a file's name, and how its text is made. */
export const LAYOUTS = [
  ["a.json", (value) => JSON.stringify(value)],
  ["a.json", (value) => JSON.stringify(value, null, "\t").replaceAll("\n", "\r\n")],
  ["a.json", (value) => `\uFEFF${JSON.stringify(value, null, 4)}\n`],
  ["a.yaml", yaml({})],
  ["a.yaml", (value) => yaml({ indent: 4, indentSeq: false })(value).replaceAll("\n", "\r\n").replace(/\r\n$/, "")],
  ["a.yaml", yaml({ collectionStyle: "flow", lineWidth: 30 })],
  ["a.yaml", (value) => commented(value).toString()],
  ["a.yaml", (value) => commented(value).toString({ collectionStyle: "flow" })],
];

const marked = (text) => `\uFEFF${text.replace(/^\uFEFF/, "")}`;

/** From a text to the bytes that an editor saves. */
export const SAVINGS = [
  (text) => Buffer.from(marked(text)),
  (text) => Buffer.from(text.replace(/\r?\n/g, "\r\n")),
  (text) => Buffer.from(marked(text).replace(/\r?\n/g, "\r\n"), "utf16le"),
  (text) => Buffer.from(marked(text), "utf16le").swap16(),
];
