// This capability's codes. None may be renamed once it is released.
export namespace ChainCode {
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
}
