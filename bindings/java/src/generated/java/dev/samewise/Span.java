// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

/** A stretch of a file. Lines and columns count from 1, columns in code points, and the end is exclusive. */
public record Span(int line, int column, int endLine, int endColumn) {}
