// Every diagnostic code. Each has a row in docs/, and none may be renamed once it is released.
export namespace Code {
  export const SYNTAX = "syntax";
  export const BAD_ENCODING = "bad-encoding";
  export const DUPLICATE_KEY = "duplicate-key";
  export const MISSING_FIELD = "missing-field";
  export const UNKNOWN_FIELD = "unknown-field";
  export const WRONG_TYPE = "wrong-type";
  export const BAD_VALUE = "bad-value";
  export const DUPLICATE_ID = "duplicate-id";
  export const UNKNOWN_REFERENCE = "unknown-reference";
  export const LIMIT_EXCEEDED = "limit-exceeded";

  export const UNDECLARED_OPERATION = "undeclared-operation";
  export const SOURCE_MISMATCH = "source-mismatch";
  export const FORMAT_MISMATCH = "format-mismatch";
  export const OUTPUT_UNCERTAIN = "output-uncertain";
  export const FAN_OUT = "fan-out";
  export const FAN_IN = "fan-in";
  export const UNKNOWN_OPERATION = "unknown-operation";
  export const UNKNOWN_PARAMETER = "unknown-parameter";
  export const BAD_PARAMETER = "bad-parameter";
  export const MISSING_PARAMETER = "missing-parameter";
  export const INPUT_REJECTED = "input-rejected";

  export const NONSTANDARD_FORM = "nonstandard-form";
  export const DUPLICATE_SECTION = "duplicate-section";
  export const IGNORED_CONTENT = "ignored-content";
  export const UNCLOSED_BLOCK = "unclosed-block";
  export const UNRESOLVED_ANCHOR = "unresolved-anchor";
  export const EMPTY_VALUE = "empty-value";

  export const UNUSED_TOLERANCE = "unused-tolerance";

  export const BUNDLE_LAYOUT = "bundle-layout";
  export const CONTRADICTION = "contradiction";
  export const COVERAGE_GAP = "coverage-gap";
}
