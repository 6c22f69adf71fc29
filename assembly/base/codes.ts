// The codes that all capabilities share. The docs, `samewise explain` and the names of rules are made from these
// comments. No code or reason may be renamed once it is released.
export namespace Code {
  /**
   * The text is not JSON or YAML, or its frontmatter is not closed. The message names the likely slip. As a warning, it
   * marks YAML that can be read, but not as its author meant.
   * @severity error warn
   * @reason conflict A merge left its markers in the file.
   * @reason odd-space A no-break space or the like indents a YAML line, and so becomes part of its text.
   * @reason indented-item In frontmatter, an item is indented too far, and so becomes part of the one above.
   * @reason comma In frontmatter, a comma inside brackets cuts a number or a sentence in two.
   * @member alias The YAML alias that no anchor precedes.
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/misc/repair", "parameters": {} },] }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/misc/repair", "parameters": {} }] }
   */
  export const SYNTAX = "syntax";

  /**
   * The bytes are neither UTF-8 nor UTF-16 with a byte-order mark. Save the file as UTF-8.
   * @severity error
   * @reason not-utf-8 A byte is not UTF-8. The file may be Latin-1 or Windows-1252.
   * @reason no-bom The file is binary, or UTF-16 without a byte-order mark.
   * @reason utf-32 The file is UTF-32.
   * @reason truncated A UTF-16 file ends in the middle of a character.
   * @encoding latin1
   * @wrong pipeline.json
   *   { "name": "Résumés", "pipeline": [{ "operation": "/api/v1/misc/repair", "parameters": {} }] }
   * @right pipeline.json
   *   { "name": "Résumés", "pipeline": [{ "operation": "/api/v1/misc/repair", "parameters": {} }] }
   */
  export const BAD_ENCODING = "bad-encoding";

  /**
   * An object has a key twice. Readers differ on which of the two they keep.
   * @severity error
   * @member key The repeated key.
   * @wrong pipeline.yaml
   *   steps:
   *     - operation: /api/v1/general/rotate-pdf
   *       parameters: { angle: 90, angle: 180 }
   * @right pipeline.yaml
   *   steps:
   *     - operation: /api/v1/general/rotate-pdf
   *       parameters: { angle: 180 }
   */
  export const DUPLICATE_KEY = "duplicate-key";

  /**
   * A field that the format requires is absent.
   * @severity error
   * @member field The missing field.
   * @member allowed The values that it may have.
   * @wrong pipeline.yaml
   *   steps:
   *     - parameters: {}
   * @right pipeline.yaml
   *   steps:
   *     - operation: /api/v1/misc/repair
   *       parameters: {}
   */
  export const MISSING_FIELD = "missing-field";

  /**
   * A field is not part of the format, or is a near miss of one that is. What it says would have no effect.
   * @severity error warn info
   * @member field The field as it is written.
   * @member allowed The fields that may stand there.
   * @wrong pipeline.yaml
   *   steps:
   *     - operation: /api/v1/misc/repair
   *       paramters: {}
   * @right pipeline.yaml
   *   steps:
   *     - operation: /api/v1/misc/repair
   *       parameters: {}
   */
  export const UNKNOWN_FIELD = "unknown-field";

  /**
   * A value is of another type than the format asks for. In YAML, that includes a value that its tag does not fit.
   * @severity error
   * @member expected The type that is needed, in JSON Schema's words.
   * @member tag The YAML tag that does not fit.
   * @wrong pipeline.json
   *   { "pipeline": { "operation": "/api/v1/misc/repair", "parameters": {} } }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/misc/repair", "parameters": {} }] }
   */
  export const WRONG_TYPE = "wrong-type";

  /**
   * A value has the right type, and is not allowed.
   * @severity error warn
   * @reason choice It is none of the listed values.
   * @reason pattern The text does not have the required form.
   * @reason length The text is too short or too long.
   * @reason range The number is too small or too large.
   * @reason count The list has too few items.
   * @reason repeated An item repeats an earlier one, in a list whose items must differ.
   * @reason conflict Two fields exclude each other.
   * @reason cycle A YAML alias stands inside the value that it names.
   * @reason not-finite YAML's `.inf` or `.nan` is read as text, since JSON has no such number.
   * @reason out-of-range An unquoted YAML number with an exponent that no double holds, such as the commit hash
   *   `12e3456`, is read as text.
   * @reason too-long A hexadecimal or octal YAML number of more than 4,096 digits is read as text.
   * @member allowed The listed values.
   * @member min The least that is allowed.
   * @member max The most that is allowed.
   * @member value The value as it is written.
   * @member limit How many digits are read as a number.
   * @wrong intent.md
   *   ---
   *   id: export
   *   status: finished
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export of 10,000 invoices takes under a minute
   * @right intent.md
   *   ---
   *   id: export
   *   status: draft
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export of 10,000 invoices takes under a minute
   */
  export const BAD_VALUE = "bad-value";

  /**
   * Two things have one id.
   * @severity error
   * @member id The repeated id.
   * @params {"taken": {"export": "billing/intent.md"}}
   * @wrong intent.md
   *   ---
   *   id: export
   *   status: draft
   *   objective: Auditors can export the ledger.
   *   outcomes: [An export of a year takes under a minute]
   *   ---
   * @right intent.md
   *   ---
   *   id: export-ledger
   *   status: draft
   *   objective: Auditors can export the ledger.
   *   outcomes: [An export of a year takes under a minute]
   *   ---
   */
  export const DUPLICATE_ID = "duplicate-id";

  /**
   * A name refers to nothing.
   * @severity error warn
   * @member id The name.
   * @method chain.catalog
   * @wrong catalog.yaml
   *   formats: { WAV: [wav] }
   *   operations:
   *     encode: { accepts: [WAV], produces: MP3, arity: SISO }
   * @right catalog.yaml
   *   formats: { WAV: [wav], MP3: [mp3] }
   *   operations:
   *     encode: { accepts: [WAV], produces: MP3, arity: SISO }
   */
  export const UNKNOWN_REFERENCE = "unknown-reference";

  /**
   * A document is past one of the limits that keep every host alike, and so was not judged whole.
   * @severity error
   * @reason nesting It is nested more than 128 levels deep.
   * @reason values It has more than 2,000,000 values.
   * @reason aliases Its YAML aliases stand for more than 32 MiB of text.
   * @reason findings It has more than 200,000 findings, and rules were to be applied to them.
   * @member limit The limit that was passed.
   * @wrong pipeline.yaml
   *   a: &a [x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x]
   *   b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
   *   c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b, *b]
   *   d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c, *c]
   *   steps: [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d]
   * @right pipeline.yaml
   *   steps:
   *     - &mend { operation: /api/v1/misc/repair, parameters: {} }
   *     - *mend
   */
  export const LIMIT_EXCEEDED = "limit-exceeded";

  /**
   * Something that the file says reaches no field of the result.
   * @severity warn info
   * @reason comment In frontmatter, a `#` starts a comment that was surely meant as text, as in `Fix bug #12`.
   * @reason tag A YAML tag is none of the core schema's.
   * @reason directive A YAML directive is neither `%YAML` nor `%TAG`.
   * @member text The text that is lost.
   * @member tag The ignored tag.
   * @member directive The ignored directive.
   * @wrong intent.md
   *   ---
   *   id: refunds
   *   status: draft
   *   objective: Refund the orders that were hit by bug #12
   *   outcomes: [Each of the 40 orders is refunded once]
   *   ---
   * @right intent.md
   *   ---
   *   id: refunds
   *   status: draft
   *   objective: "Refund the orders that were hit by bug #12"
   *   outcomes: [Each of the 40 orders is refunded once]
   *   ---
   */
  export const IGNORED_CONTENT = "ignored-content";

  /**
   * A `samewise-ignore` comment silences nothing.
   * @severity warn
   * @reason nothing-found The next line has no such finding.
   * @reason unknown-code There is no such code or reason.
   * @reason no-code The comment names no code.
   * @reason unread The finding stopped the check of the file, and so cannot be silenced.
   * @wrong pipeline.yaml
   *   steps:
   *     # samewise-ignore unknown-operation
   *     - operation: /api/v1/misc/repair
   *       parameters: {}
   * @right pipeline.yaml
   *   steps:
   *     - operation: /api/v1/misc/repair
   *       parameters: {}
   */
  export const UNUSED_IGNORE = "unused-ignore";
}
