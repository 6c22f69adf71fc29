// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

import java.util.List;

/**
 * How to mend a finding, in the finding's own file.
 *
 * @param title What it does, such as "Write 90".
 * @param safe True if there is only one thing that the author can have meant; otherwise a person should look.
 * @param edits In the order of the file. They do not overlap, and all count positions in the unchanged text.
 * @param holdsSecret True if an edit holds a secret's value, and so must not be logged.
 */
public record Repair(String title, boolean safe, List<Edit> edits, boolean holdsSecret) {}
