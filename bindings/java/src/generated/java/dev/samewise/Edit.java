// Generated from bindings/js/src by `npm run generate`. Do not edit.
package dev.samewise;

/** Text that takes the place of a span. Its line feeds stand for the file's own line ends. */
public record Edit(int line, int column, int endLine, int endColumn, String text) {}
