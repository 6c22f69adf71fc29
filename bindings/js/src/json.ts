// JSON as the platform reads it, plus integers beyond 2^53.

/** An integer beyond 2^53 is a `bigint`. */
export type Json = null | boolean | number | bigint | string | Json[] | { [key: string]: Json };

const MAYBE_LONG_INTEGER = new RegExp("\\d".repeat(16)); // Spelt out, V8 scans for it eight times faster.
const QUOTE_OR_NUMBER = /"|-?\d[\d.eE+-]*/g;
const STRING_END_OR_ESCAPE = /["\\]/g;
const INTEGER = /^-?\d+$/;
const BIGINT_MARK = "\udc00"; // The second half of a pair, with which no string of the core's can start.

/** Reads a reply of the core. */
export function decodeJson(text: string): unknown {
  if (!MAYBE_LONG_INTEGER.test(text)) return JSON.parse(text);
  const marked = markLongIntegers(text);
  if (marked.length === text.length) return JSON.parse(text);
  return JSON.parse(marked, (_key, value) =>
    typeof value === "string" && value.startsWith(BIGINT_MARK) ? BigInt(value.slice(1)) : value,
  );
}

function markLongIntegers(text: string): string {
  let marked = "";
  let copied = 0;
  QUOTE_OR_NUMBER.lastIndex = 0;
  for (let token = QUOTE_OR_NUMBER.exec(text); token; token = QUOTE_OR_NUMBER.exec(text)) {
    if (token[0] === '"') QUOTE_OR_NUMBER.lastIndex = endOfString(text, token.index + 1);
    else if (INTEGER.test(token[0]) && !Number.isSafeInteger(Number(token[0]))) {
      marked += `${text.slice(copied, token.index)}"${BIGINT_MARK}${token[0]}"`;
      copied = QUOTE_OR_NUMBER.lastIndex;
    }
  }
  return marked + text.slice(copied);
}

function endOfString(text: string, start: number): number {
  STRING_END_OR_ESCAPE.lastIndex = start;
  while (STRING_END_OR_ESCAPE.exec(text)?.[0] === "\\") STRING_END_OR_ESCAPE.lastIndex++;
  return STRING_END_OR_ESCAPE.lastIndex;
}
