// This capability's codes. None may be renamed once it is released.
export namespace BehaviorCode {
  export const BUNDLE_LAYOUT = "bundle-layout";
  export const CONTRADICTION = "contradiction";
  export const COVERAGE_GAP = "coverage-gap";
}
