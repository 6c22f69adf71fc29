// The codes of intents. No code or reason may be renamed once it is released.
export namespace IntentCode {
  /**
   * Markdown that other tools may read in another way than you mean. As a warning, it marks a line that looks as if it
   * stood alone, and is read as part of the item above it.
   * @severity info warn
   * @reason heading A known heading is spelled in another way than IntentSpec's.
   * @reason list-marker A list is numbered, or has `+` for its bullet.
   * @reason no-break-space A no-break space follows `#` or a bullet, or stands in a checkbox. It is read as a space.
   * @reason sub-heading The items under a sub-heading join those of its section.
   * @reason comment A `<!--` is text, since its paragraph does not close it.
   * @reason rule A `---` straight under text makes a heading of that text.
   * @reason glued-bullet A line of an item starts with what only looks like a bullet, such as `•`.
   * @reason glued-table A table follows an item with no blank line between them.
   * @reason glued-heading A line of an item starts with `##` and no space.
   * @member section The section, in its standard spelling.
   * @wrong intent.md
   *   ---
   *   id: export
   *   status: draft
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## outcomes:
   *   - An export takes under a minute
   * @right intent.md
   *   ---
   *   id: export
   *   status: draft
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export takes under a minute
   */
  export const NONSTANDARD_FORM = "nonstandard-form";

  /**
   * A section appears twice. Samewise reads the second as more of the first, and other tools keep only one of them.
   * @severity warn
   * @member section The section, in its standard spelling.
   * @wrong intent.md
   *   ---
   *   id: export
   *   status: draft
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export takes under a minute
   *
   *   ## Outcomes
   *   - Each invoice is exported once
   * @right intent.md
   *   ---
   *   id: export
   *   status: draft
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export takes under a minute
   *   - Each invoice is exported once
   */
  export const DUPLICATE_SECTION = "duplicate-section";

  /**
   * A block has no end, and so hides all that follows it.
   * @severity warn
   * @reason fence A code fence is never closed.
   * @reason comment A comment has no `-->`.
   * @reason html A block such as `<pre>` has no closing tag.
   * @wrong intent.md
   *   ---
   *   id: export
   *   status: draft
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export takes under a minute
   *
   *   <!-- Ask finance about credit notes
   * @right intent.md
   *   ---
   *   id: export
   *   status: draft
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export takes under a minute
   *
   *   <!-- Ask finance about credit notes -->
   */
  export const UNCLOSED_BLOCK = "unclosed-block";

  /**
   * An anchor ties a piece of evidence to a field or an item that is not there. Items count from 0. Anchors are checked
   * once the rest of the intent is valid.
   * @severity error
   * @reason absent The intent lacks the field.
   * @reason range The list has no item with that number.
   * @member anchor The anchor as it is written.
   * @member count How many items the list has.
   * @wrong intent.md
   *   ---
   *   id: export
   *   status: draft
   *   evidence:
   *     - { type: quote, excerpt: It takes all morning, anchors: ["outcome:1"] }
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export takes under a minute
   * @right intent.md
   *   ---
   *   id: export
   *   status: draft
   *   evidence:
   *     - { type: quote, excerpt: It takes all morning, anchors: ["outcome:0"] }
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export takes under a minute
   */
  export const UNRESOLVED_ANCHOR = "unresolved-anchor";

  /**
   * A field or an item is blank text. The schema allows that, but it says nothing.
   * @severity warn
   * @wrong intent.md
   *   ---
   *   id: export
   *   status: draft
   *   userGoal: ""
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export takes under a minute
   * @right intent.md
   *   ---
   *   id: export
   *   status: draft
   *   userGoal: Close the books on time
   *   ---
   *   ## Objective
   *   Accountants can export a month of invoices.
   *
   *   ## Outcomes
   *   - An export takes under a minute
   */
  export const EMPTY_VALUE = "empty-value";

  /**
   * An intent is not yet concrete enough to build from. Only `samewise ready` and `intent.ready` report this.
   * @severity error
   * @reason unconfirmed A gate found text, and its rules do not take that for concrete.
   * @reason absent A gate found no text.
   * @reason open-choice One of the frontmatter's `productChoices` is still open.
   * @member gate The gate that does not pass.
   * @method intent.ready
   * @wrong intent.md
   *   # Export a month of invoices
   *   ## Objective
   *   Accountants copy each invoice into the ledger by hand.
   *   ## Outcomes
   *   - An export takes under a minute
   *   - No invoice is exported twice
   *   ## Constraints
   *   - Must be robust
   *   ## Edge Cases
   *   - The month has no invoices -> say so, and write no file
   *   ## Verification
   *   - Export March, and compare its total with the ledger
   * @right intent.md
   *   # Export a month of invoices
   *   ## Objective
   *   Accountants copy each invoice into the ledger by hand.
   *   ## Outcomes
   *   - An export takes under a minute
   *   - No invoice is exported twice
   *   ## Constraints
   *   - Amounts are never rounded
   *   ## Edge Cases
   *   - The month has no invoices -> say so, and write no file
   *   ## Verification
   *   - Export March, and compare its total with the ledger
   */
  export const NOT_READY = "not-ready";

  /**
   * An anchor kept its number while its list changed, and so ties its evidence to another item than before. Only
   * `samewise diff` and `intent.diff` report this.
   * @severity warn
   * @reason shifted Its item now has another number.
   * @reason removed Its item is gone.
   * @member anchor The anchor as it is written.
   * @method intent.diff
   * @wrong before.md
   *   ---
   *   evidence:
   *     - { type: quote, excerpt: It takes all morning, anchors: ["outcome:0"] }
   *   ---
   *   ## Outcomes
   *   - An export takes under a minute
   * @wrong after.md
   *   ---
   *   evidence:
   *     - { type: quote, excerpt: It takes all morning, anchors: ["outcome:0"] }
   *   ---
   *   ## Outcomes
   *   - No invoice is exported twice
   *   - An export takes under a minute
   * @right before.md
   *   ---
   *   evidence:
   *     - { type: quote, excerpt: It takes all morning, anchors: ["outcome:0"] }
   *   ---
   *   ## Outcomes
   *   - An export takes under a minute
   * @right after.md
   *   ---
   *   evidence:
   *     - { type: quote, excerpt: It takes all morning, anchors: ["outcome:1"] }
   *   ---
   *   ## Outcomes
   *   - No invoice is exported twice
   *   - An export takes under a minute
   */
  export const ANCHOR_MOVED = "anchor-moved";

  /**
   * @extends ignored-content
   * @reason prose A paragraph in an intent's list section is no list item.
   * @reason table A table stands in a list section.
   * @reason quote A quotation stands in a list section.
   * @reason html Text is part of an HTML block.
   * @reason indented-code Text is indented so far that it is code.
   * @reason fence A code fence is all that its section has, or completes the item or label above it.
   * @reason heading A heading of level 1 or 2 is indented into an item.
   * @reason definition An item has the form of a link definition, `[a]: b`.
   * @reason negation A label or lead-in, such as `The app must never:`, negates or excludes the items under it.
   * @reason proviso A label or lead-in, such as `For admins only:`, says when the items under it hold.
   * @reason statement A label or lead-in says something of its own.
   * @reason no-behavior An edge case has no expected behaviour.
   * @reason no-label An item under Scope is neither in scope nor out of it.
   * @reason overridden A field is given twice, and this is the one that lost.
   * @reason frontmatter Frontmatter stands below the top of the file.
   * @member section The intent's section, in its standard spelling.
   */

  /**
   * @extends unknown-field
   * @reason heading An intent's heading resembles a known one.
   * @reason level An intent's heading or label has a section's name, but is no heading of level 2.
   * @member section The intent's section, in its standard spelling.
   */
}
