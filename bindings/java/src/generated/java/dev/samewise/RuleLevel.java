// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

/** What a rule makes of a finding. */
public enum RuleLevel implements RecordType.Lowercase {
    OFF,
    INFO,
    WARN,
    ERROR
}
