// A line that wraps goes on under its own indentation. On a phone most lines wrap, and would lose their nesting.
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const INDENT_MAX = 12; // Any more would leave a phone no room for the text.

const indents = new MatchDecorator({
  regexp: /^ +/g,
  decorate(add, from, to) {
    const width = `${Math.min(to - from, INDENT_MAX)}ch`;
    add(from, from, Decoration.line({ attributes: { style: `text-indent: -${width}; margin-left: ${width}` } }));
  },
});

const hanging = ViewPlugin.define(
  (view) => ({
    lines: indents.createDeco(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.lines = indents.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

export const WRAPPING: Extension = [EditorView.lineWrapping, hanging];
