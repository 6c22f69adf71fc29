// The `rules` parameter: which names it may have, and what it makes of a finding.
import { Byte } from "../base/byte";
import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { closest } from "../base/suggestion";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { listed, quote } from "../base/wording";
import { RULE_NAMES_ADDRESS, RULE_NAMES_LENGTH } from "../generated/rule-names";
import { mapOf, oneOf, Shape } from "../shape";

export function rulesShape(): Shape {
  return mapOf(oneOf(["off", "info", "warn", "error"])).rule(checkRules);
}

/** Every `code` and `code/reason`. */
export function ruleNames(): Text[] {
  return new Text(RULE_NAMES_ADDRESS, RULE_NAMES_LENGTH).split(Byte.LineFeed);
}

/** Reports the keys that name no code or reason. */
export function checkRules(rules: Value, diagnostics: Diagnostics): void {
  const names = ruleNames();
  for (let i = 0; i < rules.count; i++) {
    const rule = rules.at(i);
    const name = rule.key!;
    if (name.isAmong(names) || diagnostics.omit(Severity.Error)) continue;
    const meant = closest(name, names);
    const diagnostic = diagnostics.error(Code.UNKNOWN_FIELD, explainUnknownRule(name, names, meant));
    diagnostic.atKey(rule).withText("field", name).suggest(meant);
    if (meant) diagnostic.repair(Repair.unsafe(`Write ${quote(meant)}`).rename(rule, meant));
  }
}

export function explainUnknownRule(name: Text, names: Text[], meant: Text | null): string {
  const slash = name.indexOf(Byte.Slash);
  const code = slash < 0 ? name : name.slice(0, slash);
  if (!code.isAmong(names)) return `There is no code ${quote(code)}`;
  const reasons: Text[] = [];
  for (let i = 0; i < names.length; i++) {
    if (names[i].sharedLength(name) > slash) reasons.push(names[i].slice(slash + 1));
  }
  const choices = meant || reasons.length == 0 ? "" : `. Use ${listed(reasons)}`;
  return `The code ${quote(code)} has no reason ${quote(name.slice(slash + 1))}${choices}`;
}

/** Whether `name` is the finding's `code`, or its `code/reason`. */
export function namesFinding(name: Text, diagnostic: Diagnostic): bool {
  const reason = diagnostic.cause;
  return name.is(diagnostic.code) || (reason != null && name.is(`${diagnostic.code}/${reason}`));
}

/** Gives the finding the severity that the rules ask for, and returns false if they turn it off. */
export function applyRules(rules: Value, diagnostic: Diagnostic): bool {
  const reason = diagnostic.cause;
  let level: Value | null = reason ? rules.get(`${diagnostic.code}/${reason}`) : null;
  if (!level) level = rules.get(diagnostic.code);
  if (!level || diagnostic.isBinding) return true;
  diagnostic.severity = level.is("error") ? Severity.Error : level.is("warn") ? Severity.Warn : Severity.Info;
  return !level.is("off");
}
