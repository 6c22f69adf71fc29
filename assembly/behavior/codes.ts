// This capability's codes. None may be renamed once it is released.
export namespace BehaviorCode {
  /**
   * A file or a folder of a profile is missing, or is not where Estamora looks for it.
   * @severity error warn
   * @reason missing-file One of the profile's seven files is not there.
   * @reason renamed-file `includes` names a file by another name than the usual one, which Estamora's validator ignores.
   * @reason folder-name A released profile's folder is not named after its version.
   * @reason no-vectors There is no folder `vectors/`.
   * @reason unlisted-folder A folder in `vectors/` is not listed under `includes`.
   * @reason empty-folder A folder in `vectors/` is empty.
   * @reason loose-vector A vector lies outside the folder of an operation or a set, where it is never run.
   * @reason stray Something that is no vector lies among the vectors.
   * @member name The missing file.
   * @member found A file with nearly its name.
   * @member usual The file's usual name.
   * @member id The unlisted folder.
   * @member folder The name of the profile's folder.
   * @member version The profile's version.
   * @wrong vectors/assertions.yaml
   *   assertions:
   *     - id: time-has-begun
   *       category: state
   *       description: The ledger is past 0.
   *       predicate: { kind: greater_than, left: { kind: ledger_sequence }, right: { kind: literal, value: 0 } }
   * @right assertions.yaml
   *   assertions:
   *     - id: time-has-begun
   *       category: state
   *       description: The ledger is past 0.
   *       predicate: { kind: greater_than, left: { kind: ledger_sequence }, right: { kind: literal, value: 0 } }
   */
  export const BUNDLE_LAYOUT = "bundle-layout";

  /**
   * Two statements of a profile cannot both be true.
   * @severity error warn
   * @reason expected-and-forbidden A rule or a vector both expects and forbids an event.
   * @reason vector No contract could pass both this vector and the rules. It is a warning if the check would only warn.
   * @reason event-name A vector expects an event whose first topic is not that event's name.
   * @reason returns-of-void A vector expects a result of a method that returns nothing.
   * @reason mutating-read An expression reads a method that changes state, so no recording can hold the answer.
   * @reason readonly-authorization A method is readonly, and yet one of its arguments must sign.
   * @reason before-itself An event is to come before itself.
   * @reason min-above-max An event must occur more often than it may.
   * @reason repeated-index Two topics of an event have one index.
   * @reason supersedes-itself A profile names itself as the one that it replaces, or is replaced by.
   * @reason other-method A recorded call is of another method than the vector by which it is judged.
   * @member id The event or the profile.
   * @member method The method.
   * @member name The event's name.
   * @member rule The rule that the vector contradicts.
   * @member check The check that the vector cannot pass, if it is no rule's.
   * @member expected What is demanded.
   * @member observed What the vector states instead.
   * @wrong behavior.yaml
   *   behaviors:
   *     - id: deposit-is-announced
   *       summary: A deposit emits its event.
   *       method: deposit
   *       kind: success
   *       preconditions: []
   *       postconditions: []
   *       expect_failures: []
   *       expect_events: [deposit]
   *       forbid_events: [deposit]
   *       invariants: []
   * @right behavior.yaml
   *   behaviors:
   *     - id: deposit-is-announced
   *       summary: A deposit emits its event.
   *       method: deposit
   *       kind: success
   *       preconditions: []
   *       postconditions: []
   *       expect_failures: []
   *       expect_events: [deposit]
   *       forbid_events: [withdraw]
   *       invariants: []
   */
  export const CONTRADICTION = "contradiction";

  /**
   * A profile leaves something unsaid or untested, so a wrong contract could pass. Only the lack of any negative vector
   * is an error.
   * @severity warn error
   * @reason no-success-rule No rule says what a method that changes state does when it succeeds.
   * @reason unexpected-failure No rule expects a failure, so it may excuse any refusal of its methods.
   * @reason no-authorization-rule Nothing says who must sign a required method.
   * @reason no-forbidden-event A failure rule forbids no event.
   * @reason one-kind There are only success rules, or only failure rules.
   * @reason unfilled-set The set `balances` or `allowances` is used, and there is no method `balance` or `allowance` to fill it.
   * @reason unlisted-rule A rule is not among its method's `behaviors`.
   * @reason unlisted-failure A failure is among no method's `failures`.
   * @reason rule-of-other-method A method lists a rule that belongs to another, and so never runs for it.
   * @reason no-vector-of-kind No vector is of one of the kinds that Estamora asks for.
   * @reason untested-method No vector calls a required method.
   * @reason unexercised-rule No vector is a call to which a rule applies.
   * @reason idle-vector No rule applies to a vector.
   * @reason unchecked-return A vector does not check what its method returns.
   * @reason unused-vector A shared vector is in a set that neither this profile nor one beside it owns or lists.
   * @reason unfit-vector A vector for any profile calls one of this profile's methods, and does not fit it.
   * @member id The rule, failure, method or vector.
   * @member method The method.
   * @member kind The kind of rule or vector that is missing.
   * @member set The set of values, or of shared vectors.
   * @wrong behavior.yaml
   *   behaviors:
   *     - { id: deposit-works, summary: A deposit is announced., method: deposit, kind: success, preconditions: [],
   *         postconditions: [], expect_failures: [], expect_events: [deposit], forbid_events: [], invariants: [] }
   * @right behavior.yaml
   *   behaviors:
   *     - { id: deposit-works, summary: A deposit is announced., method: deposit, kind: success, preconditions: [],
   *         postconditions: [], expect_failures: [], expect_events: [deposit], forbid_events: [], invariants: [] }
   *     - { id: deposit-is-signed, summary: Only the owner deposits., method: deposit, kind: failure, preconditions: [],
   *         postconditions: [], expect_failures: [not-signed], expect_events: [], forbid_events: [deposit], invariants: [] }
   */
  export const COVERAGE_GAP = "coverage-gap";

  /**
   * @extends unknown-reference
   * @reason method A profile has no such method. Rules and vectors give its id, and reads its name.
   * @reason argument The method has no such argument, or one of the methods that an invariant or an event is about lacks it.
   * @reason authorization-rule A profile has no such authorization rule.
   * @reason rule A profile has no such rule.
   * @reason event A profile has no such event.
   * @reason invariant A profile has no such invariant.
   * @reason failure A profile has no such failure.
   * @reason actor A vector's fixtures have no such actor.
   * @reason set The only sets are `balances` and `allowances`.
   * @reason resource-member `resource_member` stands outside an invariant of kind bounds.
   * @reason vector A profile has no such vector.
   * @reason vector-folder `includes` lists a folder that is not in `vectors/`.
   * @reason shared-set `includes` lists a set of shared vectors that is not there.
   * @reason profile A vector names another profile than the one in whose folder or set it lies.
   * @member method The method that lacks the argument.
   * @member field The vector's field.
   * @member allowed The names that there are.
   */

  /**
   * @extends duplicate-id
   * @reason method Two methods of a profile have one id, or one name.
   * @reason argument Two arguments of a method have one name.
   * @reason authorization-rule Two authorization rules have one id.
   * @reason rule Two rules have one id.
   * @reason event Two events have one id.
   * @reason invariant Two invariants have one id.
   * @reason failure Two failures have one id.
   * @reason entry Two entries have one id, in a profile's file that is checked by itself.
   * @reason actor Two actors of a vector have one name.
   * @reason vector Two vectors have one id.
   */

  /**
   * @extends bad-value
   * @reason conditional In a profile, the value of one field forbids that of another.
   * @reason format-version A profile is in another version of Estamora's format than 1.0.
   * @reason argument-count A read has more or fewer arguments than its method.
   * @reason profile A vector gives another version than its profile has, or a common vector is not for any profile.
   * @reason shared-only A profile's own vector gives a `failure_category`, where it must name the failure.
   * @reason any-profile A vector for any profile names a failure, where it must give a `failure_category`.
   * @reason too-deep A vector's input is more than 20 levels deep, or refers to itself.
   * @member because The field whose value forbids this one.
   * @member version The format's version as it is written.
   * @member method The method that is read.
   * @member expected How many arguments it takes.
   * @member field The vector's field.
   * @member id The event, or the value of the vector's field.
   */

  /**
   * @extends missing-field
   * @member because In a profile, the field whose value demands this one.
   */

  /**
   * @extends wrong-type
   * @reason declared-type A vector's input or result is not of the type that its method declares.
   * @member field The input, or `returns`.
   */

  /**
   * @extends limit-exceeded
   * @reason steps A profile takes far more steps to evaluate than its size allows for.
   */
}
