// Fences, comments and HTML that lack their end.
import { Byte } from "../base/byte";
import { Severity } from "../base/diagnostic";
import { Diagnostics } from "../base/diagnostics";
import { Source } from "../base/source";
import { Text } from "../base/text";
import { findByte } from "../base/word";
import { Block, BlockKind } from "../markdown/block";
import { COMMENT_OPENER, opensComment } from "../markdown/html";
import { InlineScanner } from "../markdown/inline";
import { Markdown } from "../markdown/reader";
import { IntentCode } from "./codes";
import { isUnclosedComment } from "./objective";
import { closerRepair } from "./repairs/section";

export function reportUnclosed(markdown: Markdown, source: Source, diagnostics: Diagnostics): void {
  for (let i = 0; i < markdown.unclosed.length; i++) reportBlock(markdown.unclosed[i], source, diagnostics);
  if (markdown.document.mayHoldComments) noteOpeners(markdown.document, source, diagnostics);
}

function reportBlock(block: Block, source: Source, diagnostics: Diagnostics): void {
  if (diagnostics.omit(Severity.Warn)) return;
  const isFence = block.kind == BlockKind.FencedCode;
  const isComment = isUnclosedComment(block);
  const what = isFence ? "code fence" : isComment ? "comment" : "HTML block";
  const closer = isFence ? "a fence that is as long" : isComment ? '"-->"' : "its closing tag";
  diagnostics
    .warn(IntentCode.UNCLOSED_BLOCK, `This ${what} is never closed, so it hides what follows. End it with ${closer}`)
    .span(source, block.start, findByte(block.start, block.end, Byte.LineFeed))
    .reason(isFence ? "fence" : isComment ? "comment" : "html")
    .repair(isFence || isComment ? closerRepair(source, block) : null);
}

/** A `<!--` that its paragraph does not close is plain text, and hides nothing. Its author may think otherwise. */
function noteOpeners(block: Block, source: Source, diagnostics: Diagnostics): void {
  for (let child = block.first; child; child = child!.next) noteOpeners(child, source, diagnostics);
  const opener = block.kind == BlockKind.Paragraph ? findLoneOpener(block.start, block.end) : 0;
  if (opener == 0 || diagnostics.omit(Severity.Info)) return;
  diagnostics
    .info(
      IntentCode.NONSTANDARD_FORM,
      'This "<!--" is read as text. To make a comment, put "-->" in the same paragraph',
    )
    .span(source, opener, opener + COMMENT_OPENER.length)
    .reason("comment");
}

function findLoneOpener(start: i32, end: i32): i32 {
  if (findByte(start, end, Byte.LessThan) == end) return 0;
  const scanner = new InlineScanner(Text.between(start, end));
  for (let at = start; at < end; ) {
    const after = scanner.skip(at);
    if (after == at + 1 && opensComment(at, end)) return at;
    at = after;
  }
  return 0;
}
