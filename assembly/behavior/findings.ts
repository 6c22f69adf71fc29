import { Code } from "../base/codes";
import { Diagnostic, Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Text } from "../base/text";
import { Value } from "../base/value";
import { BehaviorCode } from "./codes";
import { hasSteps, TOO_MUCH_WORK } from "./steps";

/** Diagnostics about a profile. */
export class Findings extends Diagnostics {
  /** For what spoils some calls only: lint finds it an error, and judging goes ahead with the rest. */
  partialFault: Severity = Severity.Warn;

  /** A list or an object is marked by its key, since it may go on for pages. */
  reportAt(severity: Severity, place: Value, code: string, message: string): Diagnostic {
    const diagnostic = this.report(severity, code, message);
    return place.isCollection ? diagnostic.atKey(place) : diagnostic.at(place);
  }

  errorAt(place: Value, code: string, message: string): Diagnostic {
    return this.reportAt(Severity.Error, place, code, message);
  }

  warnAt(place: Value, code: string, message: string): Diagnostic {
    return this.reportAt(Severity.Warn, place, code, message);
  }

  badValue(reason: string, place: Value, message: string): Diagnostic {
    return this.errorAt(place, Code.BAD_VALUE, message).reason(reason);
  }

  /** Two statements that cannot both be true. */
  contradiction(reason: string, place: Value, message: string): Diagnostic {
    return this.errorAt(place, BehaviorCode.CONTRADICTION, message).reason(reason);
  }

  /** Something that the profile leaves untested or unsaid. */
  gap(reason: string, place: Value, message: string): Diagnostic {
    return this.warnAt(place, BehaviorCode.COVERAGE_GAP, message).reason(reason);
  }

  /** A file or folder that is missing or out of place. */
  misplaced(severity: Severity, reason: string, path: Text, message: string): Diagnostic {
    return this.report(severity, BehaviorCode.BUNDLE_LAYOUT, message).reason(reason).inFile(path);
  }

  /** Says so if work was cut short. */
  reportExhaustion(): void {
    if (!hasSteps()) this.error(Code.LIMIT_EXCEEDED, TOO_MUCH_WORK).reason("steps");
  }
}
