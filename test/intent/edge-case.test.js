import { test } from "uvu";
import { expectLint, pair, section } from "./support.js";

for (const [item, scenario, behavior] of [
  ["**a: b** -> c: d", "a: b", "c: d"],
  ["**a ->** b", "a", "b"],
  ["**a**：b", "a", "b"],
  ["**a** — b", "a", "b"],
  ["**a: b**", "a", "b"],
  ["**\u00a0a**\u00a0: b", "a", "b"],
  ["__a__: b", "a", "b"],
  ["***a***: b", "*a*", "b"],
  ["**`**`**: b", "`**`", "b"],
  ["**a** and **b**: c", "**a** and **b**", "c"],
  ["**a: b** c", "a: b", "c"],
  ["**a -> b** c", "a -> b", "c"],
  ["**a: b** — c", "a: b", "c"],
  ["**a: b** again -> c", "**a: b** again", "c"],
  ["[MUST] **a:** b", "[MUST] **a**", "b"],
  ["_a:_ b", "_a_", "b"],
  ["a **b** read:* -> c", "a **b** read:*", "c"],
  [":warning: a -> b", ":warning: a", "b"],
  ["https://a.test→ b", "https://a.test", "b"],
  ["https://a.test--> b", "https://a.test", "b"],
  ["a: b -> c", "a", "b -> c"],
  ["a -> b: c", "a", "b: c"],
  ["a->b", "a", "b"],
  ["a→b", "a", "b"],
  ["a ==> b", "a", "b"],
  ["a — b -> c", "a — b", "c"],
  ["a – b — c", "a", "b — c"],
  ["a:b", "a", "b"],
  ["é:ü", "é", "ü"],
  ["build:quick fails — retry", "build:quick fails", "retry"],
  ["a <-> b: c", "a <-> b", "c"],
  ["a \\: b: c", "a \\: b", "c"],
  ["`a -> b` fails: c", "`a -> b` fails", "c"],
  ["https://a.test: retry", "https://a.test", "retry"],
  ["https://a.test/b->c:d fails — e", "https://a.test/b->c:d fails", "e"],
  ["[a](/b=>c) fails => d", "[a](/b=>c) fails", "d"],
  ["访问https://a.test失败：重试", "访问https://a.test失败", "重试"],
  ['It says "void: denied" -> b', 'It says "void: denied"', "b"],
  ["It says “a -> b”: c", "It says “a -> b”", "c"],
  ["It says 'don't: stop' — b", "It says 'don't: stop'", "b"],
  ["«a: b» 「c：d」 -> e", "«a: b» 「c：d」", "e"],
  ["The user's card: the bank's fault", "The user's card", "the bank's fault"],
  ['A 5" disk: take a 3" one', 'A 5" disk', 'take a 3" one'],
  ['An open " mark: b', 'An open " mark', "b"],
  ['"a: b', '"a', "b"],
  ["Scenario: a: b. Expected: c -> d", "a: b", "c -> d"],
  ["**Scenario:** a\n  **Expected behavior**: b", "a", "b"],
  ["_scenario_: a -> Expected result: b", "a", "b"],
  ['Scenario: it says "Expected: 1", Expected: b', 'it says "Expected: 1"', "b"],
  ["Scenario: a\n  - Expected: b", "a", "b"],
  ["Scenario: a\n- Expected: b", "a", "b"],
  ["Scenario: a -> b", "a", "b"],
  ["**Full disk**: Scenario: a. Expected: b", "**Full disk**: Scenario: a", "b"],
  ["Full disk. Scenario: a. Expected: b", "Full disk. Scenario: a", "b"],
  ["The disk is full. Expected: b", "The disk is full", "b"],
  ["Not As Expected: b", "Not As Expected", "b"],
  ["Later than expected: b", "Later than expected", "b"],
  ["[x] a <!-- b: --> c: d", "a c", "d"],
]) {
  test(`${item} is cut after ${scenario}`, () => {
    expectLint(section("Edge Cases", `- ${item}`), { edgeCases: [pair(scenario, behavior)] });
  });
}

// biome-ignore format: a table
for (const item of [
  "a", "a ->", "-> a", "a:", "**a**:", "a - b", "a—b", "std::vector", "3:1 odds", "`a: b`", "mailto:a@b.test fails",
  "www.a.test/b:c fails", "<tel:abc> fails", "**at 02:30** b", 'It says "a: b"', "Scenario: a",
]) {
  test(`${item} has no behaviour`, () => {
    expectLint(section("Edge Cases", `- ${item}`), { edgeCases: undefined }, ["10 warn ignored-content"]);
  });
}

test("an item that only leads in to nested ones draws no warning", () => {
  expectLint(section("Edge Cases", "- Network:\n  - a: b\n- **Disk**\n  - c: d"), {
    edgeCases: [pair("a", "b"), pair("c", "d")],
  });
});

test.run();
