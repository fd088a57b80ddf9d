import { defaultKeymap, historyField, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { read, readText, saveOrWarn, write } from "../storage";
import { TextEditor } from "../ui/text-editor";

/** The most characters that a solution may have. */
export const MAX_CODE = 500_000;

/** localStorage is small. Beyond this many characters it gets the text alone, and IndexedDB gets the history too. */
const MAX_WITH_HISTORY = 100_000;

const CODE_NOT_STORED = "The browser would not store your code, so a reload may lose it. Download it.";
const HISTORY_NOT_STORED = "The browser would not store your undo steps, so a reload will lose them.";

/** Solve's work is kept in localStorage, because a write there is done at once, and every other tab hears of it. */
export function store(key: string, value: string): void {
  saveOrWarn(() => localStorage.setItem(key, value), CODE_NOT_STORED);
}

/** An editor's state as it is stored. */
interface Stored {
  readonly doc: string;
  readonly history?: unknown;
}

/** The visitor's solution to one game in one language, with its history. Every tab shows the same. */
export class Code extends TextEditor {
  private stored: string | undefined;

  constructor(
    private readonly key: string,
    readonly starter: string,
    editing: Extension,
  ) {
    super("Your code", [
      editing,
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      keymap.of([indentWithTab, ...defaultKeymap]),
      // Someone who tabs into the editor can tab on. Tab indents only after a click or another key.
      EditorView.domEventObservers({
        focus: (_, editor) => editor.setTabFocusMode(Infinity),
        click: (_, editor) => editor.setTabFocusMode(false),
      }),
    ]);
    this.show(EditorState.create({ doc: starter, extensions: this.extensions }));
    addEventListener("storage", (event) => event.key === key && this.restore());
    // A page that the Back button brings back has missed those events.
    addEventListener("pageshow", () => this.restore());
  }

  /** Puts in a whole new text, as one step that can be undone. Returns whether that changed anything. */
  replace(text: string): boolean {
    const isNew = !this.editor.state.toText(text).eq(this.doc.value);
    if (isNew) this.commitText(text);
    return isNew;
  }

  /** Shows what is stored, if another tab or an earlier visit has written that. */
  async restore(): Promise<void> {
    const json = readText("localStorage", this.key);
    if (json === undefined || json === this.stored) return;
    this.stored = json;
    const short: Stored = JSON.parse(json);
    this.showStored(short);
    if (short.history !== undefined) return;
    const whole = await read<Stored>(this.key);
    if (whole?.doc === short.doc && this.stored === json) this.showStored(whole);
  }

  private showStored(stored: Stored): void {
    this.show(EditorState.fromJSON(stored, { extensions: this.extensions }, { history: historyField }));
  }

  protected onUpdate({ state, docChanged }: ViewUpdate): void {
    if (!docChanged) return;
    const whole: Stored = state.toJSON({ history: historyField });
    const json = JSON.stringify(whole);
    const fits = json.length <= MAX_WITH_HISTORY;
    if (!fits) saveOrWarn(() => write([[this.key, whole]]), HISTORY_NOT_STORED);
    store(this.key, fits ? json : JSON.stringify(state.toJSON()));
    this.stored = readText("localStorage", this.key);
  }
}
