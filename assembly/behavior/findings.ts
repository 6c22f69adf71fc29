import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { quote } from "../base/wording";
import { BehaviorCode } from "./codes";
import { spend, TOO_MUCH_WORK } from "./steps";

/**
 * Diagnostics that are worded only if they will be shown. Each `{name}` in a template stands for the next subject,
 * which is quoted there and becomes the member `name` too.
 */
export class Findings extends Diagnostics {
  add(
    severity: Severity,
    code: string,
    reason: string,
    place: Value | null,
    template: string,
    first: Text | null = null,
    second: Text | null = null,
  ): Diagnostic {
    const diagnostic = this.report(severity, code, template).reason(reason);
    if (!diagnostic.isKept) return diagnostic;
    let message = "";
    let rest = template;
    for (let subject = first, next = second; subject; subject = next, next = null) {
      const open = rest.indexOf("{");
      const close = rest.indexOf("}");
      diagnostic.withText(rest.substring(open + 1, close), subject);
      message += rest.substring(0, open) + quote(subject);
      rest = rest.substring(close + 1);
    }
    diagnostic.message = message + rest;
    // A list or an object is marked by its key, since it may go on for pages.
    return !place ? diagnostic : place.isCollection ? diagnostic.atKey(place) : diagnostic.at(place);
  }

  badValue(
    reason: string,
    place: Value,
    template: string,
    first: Text | null = null,
    second: Text | null = null,
  ): Diagnostic {
    return this.add(Severity.Error, Code.BAD_VALUE, reason, place, template, first, second);
  }

  /** Two statements that cannot both be true. */
  contradiction(
    reason: string,
    place: Value,
    template: string,
    first: Text | null = null,
    second: Text | null = null,
  ): Diagnostic {
    return this.add(Severity.Error, BehaviorCode.CONTRADICTION, reason, place, template, first, second);
  }

  /** Something that the profile leaves untested or unsaid. */
  gap(
    reason: string,
    place: Value,
    template: string,
    first: Text | null = null,
    second: Text | null = null,
  ): Diagnostic {
    return this.add(Severity.Warn, BehaviorCode.COVERAGE_GAP, reason, place, template, first, second);
  }

  /** Says so if work was cut short. */
  reportExhaustion(): void {
    if (!spend(0)) this.add(Severity.Error, Code.LIMIT_EXCEEDED, "steps", null, TOO_MUCH_WORK);
  }

  /** A file or folder that is missing or out of place. */
  misplaced(severity: Severity, reason: string, path: Text, message: string): void {
    this.add(severity, BehaviorCode.BUNDLE_LAYOUT, reason, null, message).inFile(path);
  }
}
