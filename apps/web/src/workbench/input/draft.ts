import {
  history,
  historyField,
  historyKeymap,
  insertNewline,
  invertedEffects,
  isolateHistory,
  redo,
  redoDepth,
  standardKeymap,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { EditorState, StateEffect, StateField, type Text, type TransactionSpec } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Change } from "../../worker/change";
import type { Options } from "../../worker/engine";
import { problemMarks } from "./problem-marks";

/** What goes with a text: the name that errors call it by, and the rule options. */
export interface Settings {
  readonly name: string;
  readonly options: Options;
}

const UNNAMED = "input";

// Settings live in the editor's state, so that one undo takes back a file or a link whole.
const setSettings = StateEffect.define<Settings>();
const settingsField = StateField.define<Settings>({
  create: () => ({ name: UNNAMED, options: {} }),
  update: (settings, { effects }) => effects.findLast((effect) => effect.is(setSettings))?.value ?? settings,
  toJSON: (settings) => settings,
  fromJSON: (settings) => settings,
  provide: (field) =>
    invertedEffects.of(({ effects, startState, docChanged }) =>
      docChanged && effects.some((effect) => effect.is(setSettings)) ? [setSettings.of(startState.field(field))] : [],
    ),
});

/** The input as the user is writing it, with its history. */
export class Draft {
  readonly editor: EditorView;
  readonly doc: ReadonlySignal<Text> = computed(() => this.state.value.doc);
  readonly settings: ReadonlySignal<Settings> = computed(() => this.state.value.field(settingsField));
  readonly canUndo: ReadonlySignal<boolean> = computed(() => undoDepth(this.state.value) > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => redoDepth(this.state.value) > 0);
  private readonly state: Signal<EditorState>;

  /** Starts from a text, or from what `snapshot` gave. */
  constructor(source: string | object, wraps: boolean) {
    const extensions = [
      settingsField,
      problemMarks,
      history(),
      lineNumbers(),
      highlightSpecialChars(),
      // A new line must not copy the indent of a map's row.
      keymap.of([{ key: "Enter", run: insertNewline }, ...standardKeymap, ...historyKeymap]),
      wraps ? EditorView.lineWrapping : [],
      EditorView.contentAttributes.of({ "aria-label": "Input text", tabindex: "0" }),
      EditorView.updateListener.of(({ state }) => {
        this.state.value = state;
      }),
    ];
    const state =
      typeof source === "string"
        ? EditorState.create({ doc: source, extensions })
        : EditorState.fromJSON(source, { extensions }, { settings: settingsField, history: historyField });
    this.state = signal(state);
    this.editor = new EditorView({ state });
  }

  replace(text: string, { name = UNNAMED, options = this.settings.value.options }: Partial<Settings>): void {
    const changes = { from: 0, to: this.doc.value.length, insert: text };
    this.commit({ changes, effects: setSettings.of({ name, options }), selection: { anchor: 0 } });
    this.editor.scrollDOM.scrollTo(0, 0);
  }

  apply(changes: Change): void {
    this.commit({ changes });
  }

  setOptions(options: Options): void {
    const { name, options: before } = this.settings.value;
    this.commit({ effects: setSettings.of({ name, options: { ...before, ...options } }) });
  }

  undo(): void {
    undo(this.editor);
  }

  redo(): void {
    redo(this.editor);
  }

  snapshot(withHistory: boolean): object {
    return this.editor.state.toJSON({ settings: settingsField, ...(withHistory && { history: historyField }) });
  }

  private commit(spec: TransactionSpec): void {
    this.editor.dispatch({ ...spec, annotations: isolateHistory.of("full") });
  }
}
