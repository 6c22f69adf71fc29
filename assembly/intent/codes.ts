// This capability's codes. None may be renamed once it is released.
export namespace IntentCode {
  export const NONSTANDARD_FORM = "nonstandard-form";
  export const DUPLICATE_SECTION = "duplicate-section";
  export const UNCLOSED_BLOCK = "unclosed-block";
  export const UNRESOLVED_ANCHOR = "unresolved-anchor";
  export const EMPTY_VALUE = "empty-value";
}
