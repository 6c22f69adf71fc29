// This capability's codes. None may be renamed once it is released.
export namespace ConformCode {
  /**
   * No number was compared under this tolerance, so it allows nothing. Its pattern may be misspelt, or lead to a bound
   * or a length, to which tolerances do not apply. In the examples, `{"width": 10.2}` is compared with `{"width": 10}`.
   * @severity warn
   * @member pattern The tolerance's pattern.
   * @method conform.compare
   * @params {"actual": {"width": 10.2}, "expected": {"width": 10}}
   * @wrong tolerances.yaml
   *   widht: { abs: 0.5 }
   * @right tolerances.yaml
   *   width: { abs: 0.5 }
   */
  export const UNUSED_TOLERANCE = "unused-tolerance";

  /**
   * @extends bad-value
   * @reason path A key of a suite's expectation is no path such as `pages[0].width`.
   */

  /**
   * @extends unknown-reference
   * @member filter The filter that matches no case of a suite.
   */

  /**
   * @extends limit-exceeded
   * @reason report A run has so many cases that its report could not be opened. Run them in parts.
   */
}
