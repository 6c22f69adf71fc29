// The findings about the value of a parameter that the operation has.
import { Byte, isDigit } from "../base/byte";
import { Decimal } from "../base/decimal";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Repair } from "../base/repair";
import { Text } from "../base/text";
import { Kind, Value } from "../base/value";
import { describe, excerpt, quote } from "../base/wording";
import { fieldsOf, joined, jsonTextOf } from "./binding";
import { ParameterType } from "./catalog-shape";
import { ChainCode } from "./codes";
import { Match, numberOf, Parameter } from "./parameter";
import { meantName } from "./resemblance";
import { dateCatalog, Step } from "./step";
import { Fault, findListed, itemsOf, typeFault, ValueJudge } from "./value-fault";

export const FILE_ADVICE = 'only a policy can send a file, in "fileParameters"';
const ISO_DATE = "0000-00-00T00:00:00";

export class ValueCheck {
  private judge: ValueJudge;

  constructor(
    private step: Step,
    private member: Value,
    private parameter: Parameter,
    private diagnostics: Diagnostics,
  ) {
    this.judge = new ValueJudge(step.facts!, parameter, step.parameters);
  }

  run(): void {
    const member = this.member;
    const parameter = this.parameter;
    const fields = fieldsOf(member);
    const isOneText = parameter.type == ParameterType.String && !parameter.isList && parameter.binding.sendsText;
    if (fields.length == 0 || this.checkEditorValue()) return;
    if (parameter.takesFirst) {
      if (this.check(fields[0], fields[0]) && fields.length > 1) this.reportRest(fields[0]);
    } else if (isOneText || parameter.ruled("json")) this.check(joined(fields), member);
    else if (fields.length > 1 && !parameter.isList && parameter.type > ParameterType.String) {
      this.report(typeFault(parameter), member, member);
    } else for (let i = 0; i < fields.length; i++) this.checkPieces(fields[i]);
  }

  /** A server cuts text at its commas where it wants a list. */
  private checkPieces(field: Value): void {
    const choices = this.parameter.choices;
    const isListed = choices != null && findListed(choices, field, null, Match.AnyCase) != null;
    if (field.kind != Kind.String || !this.parameter.isList || isListed || field.indexOf(Byte.Comma) < 0) {
      this.check(field, field);
      return;
    }
    for (let from = 0; from <= field.length; ) {
      const comma = field.indexOf(Byte.Comma, from);
      const to = comma < 0 ? field.length : comma;
      if (!this.check(Value.ofText(field.slice(from, to).trim()), field)) return;
      from = to + 1;
    }
  }

  /** `value` is what the server makes of `written`. Returns whether it is sound. */
  private check(value: Value, written: Value): bool {
    const fault = this.judge.faultOf(value);
    if (fault) this.report(fault, value, written);
    return !fault;
  }

  private get isSecret(): bool {
    return this.step.isSecret(this.member) || this.parameter.type == ParameterType.File;
  }

  private report(fault: Fault, value: Value, written: Value): void {
    const isFile = fault.reason == "file";
    const isIgnored = isFile && this.parameter.flag("ignoresText");
    const severity = fault.isEnforced && !isIgnored ? Severity.Error : Severity.Warn;
    if (this.diagnostics.omit(severity)) return;
    const found = fault.reason == "empty" ? ", not empty" : this.isSecret ? "" : `, not ${describe(written)}`;
    const cure = isFile ? `. Remove it: ${FILE_ADVICE}` : "";
    const demand = `${fault.isEnforced ? "must" : "should"} be ${fault.demand}${found}${cure}`;
    const diagnostic = this.finding(severity, fault.reason, demand, written);
    if (fault.member) diagnostic.withValue(fault.memberName, fault.member!);
    if (isFile || fault.reason == "empty") this.offerRemoval(diagnostic, written);
    else if (fault.reason == "json") this.offerJsonText(diagnostic, written);
    else if (!this.isSecret && value == written) this.offerValue(diagnostic, written, fault);
    if (!fault.isEnforced) dateCatalog(diagnostic, this.step.facts!.server.catalog);
  }

  /** A number that is left out gets a default, which is a guess. */
  private offerRemoval(diagnostic: Diagnostic, written: Value): void {
    const isSafe = written.length == 0 && !written.isCollection && !this.parameter.isNumeric;
    diagnostic.repair(new Repair(`Remove ${quote(this.parameter.name)}`, isSafe).remove(this.member));
  }

  private offerJsonText(diagnostic: Diagnostic, written: Value): void {
    const text = written.isCollection ? Value.ofText(jsonTextOf(written)) : null;
    if (text && this.judge.passes(text)) diagnostic.repair(Repair.safe("Write it as JSON text").replace(written, text));
  }

  private offerValue(diagnostic: Diagnostic, written: Value, fault: Fault): void {
    const respelt = this.judge.respelt(written);
    const choices = this.parameter.choices;
    const near = !respelt && choices && !Decimal.parse(written) ? meantName(written, itemsOf(choices)) : null;
    const bound = fault.reason == "range" && fault.isEnforced ? fault.member : null;
    const nearest = near ? Value.ofText(near) : bound && !this.judge.faultOf(bound) ? bound.share() : null;
    const meant = respelt ? respelt : nearest;
    if (!meant) return;
    const isText = meant.kind == Kind.String;
    if (isText) diagnostic.suggest(meant);
    const title = `Write ${isText ? quote(meant) : excerpt(meant)}`;
    diagnostic.repair(new Repair(title, respelt != null).replace(written, meant));
  }

  private reportRest(first: Value): void {
    if (this.diagnostics.omit(Severity.Warn)) return;
    const diagnostic = this.finding(Severity.Warn, "list", "takes one value, so only the first is read", this.member);
    diagnostic.repair(Repair.unsafe("Keep the first value").replace(this.member, first.share()));
  }

  /** Returns whether the value is in the editor's form, and reports that. */
  private checkEditorValue(): bool {
    const form = this.parameter.fact("editorWrites");
    const isPercent = form != null && form.is("percent");
    const meant: Value | null = !form ? null : isPercent ? fractionOf(this.member) : plainDateOf(this.member);
    if (!meant || this.diagnostics.omit(Severity.Warn)) return meant != null;
    const demand = isPercent ? "is read as a fraction, not as a percentage" : "is not read in this layout";
    // The editor's date is in UTC, and the server reads local time.
    const repair = new Repair(`Write ${excerpt(meant)}`, isPercent).replace(this.member, meant);
    this.finding(Severity.Warn, "editor-value", `${demand}. Write ${excerpt(meant)}`, this.member).repair(repair);
    return true;
  }

  private finding(severity: Severity, reason: string, predicate: string, written: Value): Diagnostic {
    const name = this.parameter.name;
    const message = `${quote(name)} of ${quote(this.step.name)} ${predicate}`;
    const diagnostic = this.step.own(this.diagnostics.report(severity, ChainCode.BAD_PARAMETER, message));
    return diagnostic.withText("parameter", name).at(written).reason(reason);
  }
}

/** Null unless the value is above 1 and at most 100. */
function fractionOf(value: Value): Value | null {
  const number = Decimal.parse(value);
  if (!number || number.compare(Decimal.of(Text.of("1"))) <= 0 || number.compare(Decimal.of(Text.of("100"))) > 0) {
    return null;
  }
  number.point -= 2;
  return numberOf(number.toString());
}

/** `2026/07/01 12:00:00` for `2026-07-01T12:00:00.000Z`; null for any other text. */
function plainDateOf(value: Value): Value | null {
  if (value.length < ISO_DATE.length) return null;
  for (let i = 0; i < ISO_DATE.length; i++) {
    const mark = ISO_DATE.charCodeAt(i);
    if (mark == Byte.Zero ? !isDigit(value.byte(i)) : value.byte(i) != mark) return null;
  }
  const iso = value.slice(0, ISO_DATE.length).toString();
  return Value.ofString(`${iso.substring(0, 4)}/${iso.substring(5, 7)}/${iso.substring(8, 10)} ${iso.substring(11)}`);
}
