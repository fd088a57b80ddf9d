import { defaultKeymap, history, historyField, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { showError } from "../ui/notice";
import { TextEditor } from "../ui/text-editor";
import { problemMarks } from "../workbench/drafts/problem-marks";
import { read, write } from "../workbench/drafts/storage";
import { load, onStored, store } from "./storage";

/** The most characters that a solution may have. */
export const MAX_CODE = 500_000;

/** localStorage is small. Beyond this many characters it gets the text alone, and IndexedDB gets the history too. */
const MAX_WITH_HISTORY = 100_000;

const HISTORY_NOT_STORED = "The browser would not store your undo steps, so a reload will lose them.";

/** An editor's state as it is stored. */
interface Stored {
  readonly doc: string;
  readonly history?: unknown;
}

/** The visitor's solution to one game in one language, with its history. Every tab shows the same. */
export class Code extends TextEditor {
  private readonly extensions: Extension;
  private stored: string | undefined;

  constructor(
    private readonly key: string,
    readonly starter: string,
    editing: Extension,
  ) {
    super();
    this.extensions = [
      editing,
      problemMarks,
      history(),
      lineNumbers(),
      highlightSpecialChars(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
      // Someone who tabs into the editor can tab on. Tab indents only after a click or another key.
      EditorView.domEventObservers({
        focus: (_, editor) => editor.setTabFocusMode(Infinity),
        click: (_, editor) => editor.setTabFocusMode(false),
      }),
      EditorView.updateListener.of(({ state, docChanged }) => {
        this.state.value = state;
        if (docChanged) this.save();
      }),
    ];
    this.show(EditorState.create({ doc: starter, extensions: this.extensions }));
    onStored(key, () => this.restore());
  }

  /** Puts in a whole new text, as one step that can be undone. Returns whether that changed anything. */
  replace(text: string): boolean {
    const isNew = !this.editor.state.toText(text).eq(this.doc.value);
    if (isNew) this.commitText(text);
    return isNew;
  }

  /** Shows what is stored, if another tab or an earlier visit has written that. */
  async restore(): Promise<void> {
    const json = load(this.key);
    if (json === undefined || json === this.stored) return;
    this.stored = json;
    const short: Stored = JSON.parse(json);
    this.showStored(short);
    if (short.history !== undefined) return;
    const whole = await read<Stored>(this.key).catch(() => undefined);
    if (whole?.doc === short.doc && this.stored === json) this.showStored(whole);
  }

  private showStored(stored: Stored): void {
    this.show(EditorState.fromJSON(stored, { extensions: this.extensions }, { history: historyField }));
  }

  private save(): void {
    const { state } = this.editor;
    const whole: Stored = state.toJSON({ history: historyField });
    const json = JSON.stringify(whole);
    const fits = json.length <= MAX_WITH_HISTORY;
    if (!fits) write([[this.key, whole]]).catch(() => showError(HISTORY_NOT_STORED));
    store(this.key, fits ? json : JSON.stringify(state.toJSON()));
    this.stored = load(this.key);
  }
}
