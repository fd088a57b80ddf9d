import { history, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { EditorState, Extension, Text, TransactionSpec } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { problemMarks } from "./problem-marks";

/** An editor whose text and history are signals. A subclass must `show` a first state that has `extensions`. */
export abstract class TextEditor {
  readonly editor: EditorView = new EditorView();
  readonly doc: ReadonlySignal<Text> = computed(() => this.state.value.doc);
  readonly canUndo: ReadonlySignal<boolean> = computed(() => undoDepth(this.state.value) > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => redoDepth(this.state.value) > 0);
  protected readonly state: Signal<EditorState> = signal(this.editor.state);
  protected readonly extensions: Extension;

  constructor(label: string, own: Extension) {
    const onUpdate = (update: ViewUpdate): void => {
      this.state.value = update.state;
      this.onUpdate(update);
    };
    this.extensions = [
      own,
      problemMarks,
      history(),
      keymap.of(historyKeymap),
      lineNumbers(),
      highlightSpecialChars(),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of((update) => batch(() => onUpdate(update))),
    ];
  }

  undo(): void {
    undo(this.editor);
  }

  redo(): void {
    redo(this.editor);
  }

  protected abstract onUpdate(update: ViewUpdate): void;

  protected show(state: EditorState): void {
    this.editor.setState(state);
    this.state.value = state;
  }

  /** Makes a change that is one step of its own to undo. */
  protected commit(spec: TransactionSpec): void {
    this.editor.dispatch({ ...spec, annotations: isolateHistory.of("full") });
  }

  /** Puts in a whole new text, and goes to its start. */
  protected commitText(text: string, spec: TransactionSpec = {}): void {
    this.commit({ ...spec, changes: { from: 0, to: this.doc.value.length, insert: text }, selection: { anchor: 0 } });
    this.editor.scrollDOM.scrollTo(0, 0);
  }
}
