// Stretches of the source that look different: text that reaches no field, and secrets.
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Range } from "./positions.js";

export interface Mark extends Range {
  className: string;
}

export const SECRET = "secret";

export const setMarks = StateEffect.define<readonly Mark[]>();

/** A secret's mark takes in what is written over it, which would otherwise show until the next check. */
const decorationOf = ({ from, to, className }: Mark) =>
  Decoration.mark({ class: className, inclusive: className === SECRET }).range(from, to);

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { effects, changes }) {
    const given = effects.find((effect) => effect.is(setMarks))?.value as readonly Mark[] | undefined;
    if (!given) return before.map(changes);
    const filled = given.filter(({ from, to }) => from < to);
    return Decoration.set(filled.map(decorationOf), true);
  },
});

/** A secret shows while the cursor is in it, so that it can be edited. */
const shown = EditorView.decorations.compute([marks, "selection"], (state) => {
  const { head } = state.selection.main;
  return state
    .field(marks)
    .update({ filter: (from, to, { spec }) => spec.class !== SECRET || head < from || head > to });
});

export const MARKS: Extension = [marks, shown];
