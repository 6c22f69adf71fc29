// This capability's codes. None may be renamed once it is released.
export namespace ConformCode {
  export const UNUSED_TOLERANCE = "unused-tolerance";
}
