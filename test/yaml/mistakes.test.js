import assert from "node:assert/strict";
import { test } from "uvu";
import { expectFindings, expectSyntax, parse } from "./expect.js";

/** Expects one message for several texts, each given with its place. */
function expectEach(message, ...cases) {
  for (const [text, place] of cases) expectSyntax(text, place, message);
}

test("names a tab in indentation", () => {
  expectEach(
    "Replace this tab with spaces: YAML allows no tabs in indentation",
    ["a:\n\tb: 1", "2:1"],
    ["a:\n  b: 1\n\tc: 2", "3:1"],
    ["a: 1\n\tb: 2", "2:1"],
    ["a:\n  - x\n\t- y", "3:1"],
    ["a: |\n\tx", "2:1"],
    ["a: [\n\tx]", "2:1"],
    ["a: 'x\n\ty'", "2:1"],
  );
});

test("names an unquoted colon", () => {
  expectEach(
    'A ":" before a space or a line break starts a value. Put this text in quotes, or the key on a line of its own',
    ["a: Note: this", "1:8"],
    ["- a: b:\n- c", "1:7"],
    ["a: 1: 2", "1:5"],
  );
});

test("names a key under a value", () => {
  expectSyntax(
    "a: 1\n  b: 2",
    "2:3",
    "This key is indented under a line that has a value already. Line it up with the keys beside it. " +
      "If this is text, put the whole value in quotes",
  );
});

test("names indentation that matches nothing", () => {
  expectSyntax(
    "a:\n    b: 1\n  c: 2",
    "3:3",
    "This line is indented by 2 spaces and lines up with nothing above it. Indent it as its neighbours are",
  );
  expectSyntax(
    "a:\n  b: 'x'\n   c: 2",
    "3:4",
    "This line is indented by 3 spaces and lines up with nothing above it. Indent it as its neighbours are",
  );
  expectSyntax(
    "a:\n  - x\n - y",
    "3:2",
    "This line is indented by 1 space and lines up with nothing above it. Indent it as its neighbours are",
  );
});

test("names items mixed with keys", () => {
  expectSyntax("a: 1\n- b", "2:1", "This list item stands among keys. Put it under a key that has no other value");
  expectSyntax(
    "- a\nb: 1",
    "2:1",
    'This line stands among the items of a list. Start it with "- ", or change its indentation',
  );
  expectSyntax(
    "a: - b",
    "1:4",
    "A list must start on a line of its own. If this is text, put the whole value in quotes",
  );
  expectSyntax("a: [- x]", "1:5", 'Items in brackets take no "-". If this is text, put the whole value in quotes');
});

test("names a missing colon", () => {
  expectEach(
    'This line stands among keys but is no "key: value". Add the colon, or indent it to continue a value',
    ["a: 1\nb\nc: 2", "2:1"],
    ["a\nb: 1", "1:1"],
  );
});

test("names a missing space", () => {
  expectEach('Put a space after this ":"', ["a:1\nb: 2", "1:2"], ["a: 1\nb:2", "2:2"]);
  expectSyntax("a:\n- x\n-y", "3:1", 'Put a space after this "-"');
  expectSyntax("a: 'x'#c", "1:7", 'Put a space before the "#" that starts a comment');
});

test("names an unclosed quote", () => {
  expectEach(
    "This quote is not closed. Add the closing one, or indent the lines that belong to it",
    ['a: "x\nb: 2', "1:4"],
    ["a: 'x\nb: 'y'", "1:4"],
    ['a: "x', "1:4"],
    ['"a: 1\nb: "x"', "1:1"],
  );
});

test("names an unclosed bracket", () => {
  expectSyntax("a: [1, 2\nb: 3", "1:4", 'This "[" is not closed. Add the "]", or indent the lines that belong to it');
  expectSyntax("a: {b: 1", "1:4", 'This "{" is not closed. Add the "}", or indent the lines that belong to it');
  expectSyntax("a: [1}", "1:6", 'Expected "," or "]", not "}"');
});

test("names a stray or missing comma", () => {
  expectSyntax("[a,,b]", "1:4", "Remove this comma: no item comes before it");
  expectSyntax(
    '["a" "b"]',
    "1:6",
    'A comma or the closing "]" is missing before this. If this is text, put the whole value in quotes',
  );
  expectSyntax("a: 'x',\nb: 1", "1:7", "Remove this comma: only items in brackets take one");
});

test("names text after a quote or bracket", () => {
  expectSyntax(
    "a: 'it's'",
    "1:8",
    "This follows the closing quote. Put the whole value in quotes, and write a quote in it as ''",
  );
  expectSyntax(
    "a: [WIP] x",
    "1:10",
    'This follows a whole value that starts with "[". If this is text, put the whole value in quotes',
  );
});

test("names a bad escape", () => {
  expectSyntax('a: "C:\\dir"', "1:7", "This is no YAML escape. Write a backslash itself as \\\\, or use single quotes");
  expectSyntax(
    '"\\u12"',
    "1:2",
    "This escape needs a character's 4 hexadecimal digits. Write a backslash itself as \\\\, or use single quotes",
  );
  expectSyntax(
    '"\\U00110000"',
    "1:2",
    "This escape needs a character's 8 hexadecimal digits. Write a backslash itself as \\\\, or use single quotes",
  );
});

test("names text that starts with an indicator", () => {
  expectSyntax("a: @x", "1:4", 'A value cannot start with "@". If this is text, put the whole value in quotes');
  expectSyntax("a: `x`", "1:4", 'A value cannot start with "`". If this is text, put the whole value in quotes');
  expectSyntax(
    "a: *.js",
    "1:5",
    "No anchor &.js comes before this alias. If this is text, put the whole value in quotes",
  );
  expectSyntax(
    "a: > 5",
    "1:4",
    'After "|" or ">", the text starts on the next line. If the sign is part of the text, use quotes',
  );
  expectSyntax("a: & b", "1:4", 'A value cannot start with "&". If this is text, put the whole value in quotes');
});

test("names what was pasted from elsewhere", () => {
  expectSyntax("a:\n  * x", "2:3", 'A list item starts with "-", not with "*"');
  expectSyntax("```yaml\na: 1\n```", "1:1", "Remove this Markdown code fence: it is no YAML");
  expectSyntax("a:\u00a01\nb: 2", "1:3", "Replace the invisible character U+00A0 with a space: to YAML it is text");
  expectSyntax("a: 1\n<<<<<<< HEAD", "2:1", "This is a merge conflict. Keep one side of it, and remove the markers");
  expectSyntax("a: 1\n// c", "2:1", 'A comment starts with "#" in YAML');
  expectSyntax("a: 1\n\ufeffb: 2", "2:1", "Remove the invisible byte-order mark at the start of this line");
});

test("names a control character", () => {
  expectSyntax("a: b\u0001", "1:5", "Remove the control character U+0001, or write it as \\x01 in double quotes");
  expectSyntax("a: b # \u001b", "1:8", "Remove the control character U+001B, or write it as \\x1B in double quotes");
  expectEach(
    "Remove the control character U+0000, or write it as \\x00 in double quotes",
    ["a: \u0000b", "1:4"],
    ["a: '\u0000'", "1:5"],
  );
  expectSyntax("|\n a\u0007", "2:3", "Remove the control character U+0007, or write it as \\x07 in double quotes");
});

test("names a misspelt alias", () => {
  expectSyntax("a: &base 1\nb: *bsae", "2:5", 'No anchor &bsae comes before this alias. Did you mean "base"?');
  expectSyntax(
    "&a x\n--- *a",
    "2:6",
    "No anchor &a comes before this alias. If this is text, put the whole value in quotes",
  );
});

test("names misplaced anchors and tags", () => {
  expectSyntax("&x &y 1", "1:5", "A value can have only one anchor and one tag");
  expectSyntax("[&a 1, !!str *a]", "1:14", "An alias cannot have an anchor or a tag of its own");
  expectSyntax("!e!x y", "1:1", "No %TAG declares !e!. If this is text, put the whole value in quotes");
});

test("names misplaced directives and markers", () => {
  expectSyntax(
    "a: 1\n%YAML 1.2\n---",
    "2:1",
    'A directive must follow a line "..." that ends the document. If this is text, put it in quotes',
  );
  expectSyntax("%YAML 2.0\n---", "1:1", 'Write a directive as "%YAML 1.2" or "%TAG !name! prefix", and each only once');
  expectSyntax("%YAML 1.2\na", "1:1", 'A line "---" must follow the directives. If this is text, put it in quotes');
  expectSyntax("a\n... x", "2:5", 'Nothing may follow "..." on its line: it ends the document');
  expectSyntax(
    "[a]\n[b]",
    "2:1",
    'The document\'s value has ended above. Remove this, or start another document with "---"',
  );
});

test("warns of no-break spaces as indentation", () => {
  expectFindings(
    "a:\n\u00a0 b: 1",
    "2:1: warn syntax: Replace the invisible character U+00A0 with a space: to YAML it is text",
  );
});

test("a repeated key does not end the reading", () => {
  const { ok, documents, diagnostics } = parse("a: 1\n'a': {1: x, 0x1: y}\nb: @");
  assert.deepEqual([ok, documents], [false, []]);
  assert.deepEqual(
    diagnostics.map(({ code, line, column, endColumn, firstColumn }) => [code, line, column, endColumn, firstColumn]),
    [
      ["duplicate-key", 2, 1, 4, 1],
      ["duplicate-key", 2, 13, 16, 7],
      ["syntax", 3, 4, 5, undefined],
    ],
  );
});

test("a suggestion replaces the alias's name", () => {
  const [{ suggestion, alias, column, endColumn }] = parse("[&base 1, *bsae]").diagnostics;
  assert.deepEqual([suggestion, alias, column, endColumn], ["base", "bsae", 12, 16]);
});

test.run();
