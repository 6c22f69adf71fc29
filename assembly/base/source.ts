import { Text } from "./text";

/**
 * A decoded document: valid UTF-8, without a BOM, with LF line ends. A word of NULs follows it, so that a scanner may
 * stop at a NUL and only then ask whether that is the end. Spans are addresses within it.
 */
@unmanaged
export class Source extends Text {
  /** The name that diagnostics give as `file`. */
  file: Text | null = null;
  isJson: bool = false;
  /** Where the JSON or YAML that was read from it ends. */
  dataEnd: i32 = 0;
  /** Each value that a YAML alias repeats, from its anchor on. */
  sharedValues: Text[] | null = null;
}
