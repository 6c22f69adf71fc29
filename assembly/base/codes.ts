// The codes that all capabilities share. None may be renamed once it is released.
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
  export const IGNORED_CONTENT = "ignored-content";
  export const UNUSED_IGNORE = "unused-ignore";
}
