// Indented JSON that is safe for a terminal.
import { escapeUnprintable } from "./terminal.js";

const INDENT = "  ";

/** For JSON that is laid out already: the same value, with an escape for whatever a terminal would obey. */
export function printableJson(json: string): string {
  return json.replace(/[^\n]+/g, escapeUnprintable);
}

/** As `JSON.stringify` lays a value out, which cannot write a `bigint`. */
export function jsonText(value: unknown, indent = ""): string {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return escapeUnprintable(JSON.stringify(value));
  const inner = indent + INDENT;
  const isList = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `\n${inner}${isList ? "" : `${jsonText(key)}: `}${jsonText(item, inner)}`);
  const body = lines.length > 0 ? `${lines.join(",")}\n${indent}` : "";
  return isList ? `[${body}]` : `{${body}}`;
}
