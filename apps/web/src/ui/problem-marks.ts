import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { TextProblem } from "../worker/service";

const setProblems = StateEffect.define<readonly TextProblem[]>();

/** Marks each problem's line and character. The marks move with the text until the next report replaces them. */
export const problemMarks: StateField<DecorationSet> = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes, newDoc }) => {
    const problems: readonly TextProblem[] | undefined = effects.find((effect) => effect.is(setProblems))?.value;
    return problems
      ? Decoration.set(
          problems.flatMap((problem) => marksOf(newDoc, problem)),
          true,
        )
      : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function markProblems(editor: EditorView, problems: readonly TextProblem[]): void {
  editor.dispatch({ effects: setProblems.of(problems) });
}

export function goToProblem(editor: EditorView, problem: TextProblem): void {
  editor.dispatch({ selection: { anchor: offsetOf(editor.state.doc, problem) }, scrollIntoView: true });
  editor.focus();
}

function offsetOf(doc: Text, { line = 1, column = 1 }: TextProblem): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

function marksOf(doc: Text, problem: TextProblem): Range<Decoration>[] {
  if (problem.line === undefined) return [];
  const offset = offsetOf(doc, problem);
  const { from, to } = doc.lineAt(offset);
  const isAtEnd = problem.column !== undefined && offset === to;
  const line = Decoration.line({ class: `marked-line ${problem.kind}${isAtEnd ? " marked-end" : ""}` }).range(from);
  if (problem.column === undefined) return [line];
  const [character] = doc.sliceString(offset, Math.min(offset + 2, to));
  return character ? [line, Decoration.mark({ class: "marked" }).range(offset, offset + character.length)] : [line];
}
