import { insertNewline, standardKeymap } from "@codemirror/commands";
import { EditorState, type SelectionRange, type Text } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { computed, type ReadonlySignal } from "@preact/signals";
import { TextEditor } from "../../ui/text-editor";
import type { TextChange } from "../../worker/change";
import type { GameOptions } from "../../worker/engine";
import { afterEdit, replacesAll, type Settings, setSettings, settingsField } from "./settings";
import { type DraftSnapshot, restoreSnapshot } from "./snapshot";

/** A text with its settings. */
export interface DraftContent extends Settings {
  readonly doc: Text;
}

/** What a draft tells its owner. */
interface DraftListeners {
  /** The whole text has been replaced, by opening another or by any other means. `previous` is what was there. */
  onReplace(previous: DraftContent, wasOpened: boolean): void;
  /** Undo or Redo has gone to a version in which this rider or play was selected. */
  onReselect(index: number): void;
}

const OPEN = "open";

/** The input as the user is writing it, with its history. */
export class Draft extends TextEditor {
  readonly settings: ReadonlySignal<Settings> = computed(() => this.state.value.field(settingsField));
  /** A new object whenever the text or the settings have changed. */
  readonly content: ReadonlySignal<DraftContent> = computed(() => ({ doc: this.doc.value, ...this.settings.value }));

  constructor(
    source: string | DraftSnapshot,
    wraps: boolean,
    private readonly listeners: DraftListeners,
  ) {
    super("Input text", [
      settingsField,
      // A new line must not copy the indent of a map's row.
      keymap.of([{ key: "Enter", run: insertNewline }, ...standardKeymap]),
      wraps ? EditorView.lineWrapping : [],
      EditorView.scrollHandler.of(scrollEditorAlone),
    ]);
    const { extensions } = this;
    this.show(
      typeof source === "string"
        ? EditorState.create({ doc: source, extensions })
        : restoreSnapshot(source, extensions),
    );
  }

  replace(text: string, settings: Settings): void {
    this.commitText(text, { effects: setSettings.of(settings), userEvent: OPEN });
  }

  /** Makes a change, and scrolls to it. */
  apply({ from, to, insert }: TextChange, selected: Settings["selected"]): void {
    if (from === to && insert === "") return;
    const effects = setSettings.of({ ...afterEdit(this.settings.value), selected });
    this.commit({ changes: { from, to, insert }, selection: { anchor: from }, scrollIntoView: true, effects });
  }

  setOptions(options: GameOptions): void {
    this.commit({ effects: setSettings.of({ ...afterEdit(this.settings.value), options }) });
  }

  protected onUpdate({ startState, transactions }: ViewUpdate): void {
    const previous = { doc: startState.doc, ...startState.field(settingsField) };
    const has = (event: string): boolean => transactions.some((each) => each.isUserEvent(event));
    if (has(OPEN) || transactions.some(replacesAll)) this.listeners.onReplace(previous, has(OPEN));
    const index = has("undo") ? previous.selected?.before : this.settings.value.selected?.after;
    if (index !== undefined && (has("undo") || has("redo"))) this.listeners.onReselect(index);
  }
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
