import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { EditorState, type SelectionRange, type Text, type Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { TextEditor } from "../../ui/text-editor";
import type { Change } from "../../worker/change";
import type { Options } from "../../worker/engine";
import { problemMarks } from "./problem-marks";
import { type Settings, setSettings, settingsField, UNNAMED } from "./settings";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot";

/** A text with its settings. */
export interface Content extends Settings {
  readonly doc: Text;
}

const OPEN = "open";

/** The input as the user is writing it, with its history. */
export class Draft extends TextEditor {
  readonly settings: ReadonlySignal<Settings> = computed(() => this.state.value.field(settingsField));
  /** A new object whenever the text or the settings have changed. */
  readonly content: ReadonlySignal<Content> = computed(() => ({ doc: this.doc.value, ...this.settings.value }));

  /** @param onReplace - Called when the whole text has been replaced, by whatever means, with what was there. */
  constructor(source: string | Snapshot, wraps: boolean, onReplace: (previous: Content) => void) {
    super();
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
      EditorView.scrollHandler.of(scrollEditorAlone),
      EditorView.updateListener.of(({ state, transactions }) => {
        const previous = this.content.peek();
        batch(() => {
          this.state.value = state;
          if (transactions.some(replacesAll)) onReplace(previous);
        });
      }),
    ];
    const state =
      typeof source === "string"
        ? EditorState.create({ doc: source, extensions })
        : restoreSnapshot(source, extensions);
    this.show(state);
  }

  replace(text: string, { name = UNNAMED, options = this.settings.value.options }: Partial<Settings>): void {
    this.commitText(text, { effects: setSettings.of({ name, options }), userEvent: OPEN });
  }

  /** Makes a change, and scrolls to it. */
  apply({ from, to, insert }: Change): void {
    if (from === to && insert === "") return;
    this.commit({ changes: { from, to, insert }, selection: { anchor: from }, scrollIntoView: true });
  }

  setOptions(options: Options): void {
    this.commit({ effects: setSettings.of({ ...this.settings.value, options }) });
  }

  snapshot(withHistory: boolean): Snapshot {
    return takeSnapshot(this.editor.state, withHistory);
  }
}

/** Whether all of a text goes at once, give or take its last line end. Typing over a selection may report less. */
function replacesAll(transaction: Transaction): boolean {
  const { doc, selection } = transaction.startState;
  const isAll = (from: number, to: number): boolean => from === 0 && to > 1 && to >= doc.length - 1;
  if (transaction.isUserEvent(OPEN)) return true;
  let replaces = transaction.isUserEvent("input") && isAll(selection.main.from, selection.main.to);
  transaction.changes.iterChangedRanges((from, to) => {
    replaces ||= isAll(from, to);
  });
  return replaces;
}

/** CodeMirror would scroll the page too, and so take the picture away from under the pointer that is editing it. */
function scrollEditorAlone(editor: EditorView, { head }: SelectionRange): boolean {
  if (editor.hasFocus) return false;
  const box = editor.scrollDOM;
  const { top, bottom } = editor.lineBlockAt(head);
  const isShown = top >= box.scrollTop && bottom + editor.documentPadding.top <= box.scrollTop + box.clientHeight;
  if (!isShown) box.scrollTop = top - box.clientHeight / 2;
  return true;
}
