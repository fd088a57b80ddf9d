import { defaultKeymap, history, historyField, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { TextEditor } from "../ui/text-editor";
import { problemMarks } from "../workbench/drafts/problem-marks";
import { load, onStored, store } from "./storage";

/** The most characters that a solution may have. With a longer history than this, only the text is stored. */
export const MAX_CODE = 500_000;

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
    this.restore();
    onStored(key, () => this.restore());
  }

  /** Puts in a whole new text, as one step that can be undone. */
  replace(text: string): void {
    this.commitText(text);
  }

  private save(): void {
    const { state } = this.editor;
    const whole = JSON.stringify(state.toJSON({ history: historyField }));
    const json = whole.length > MAX_CODE ? JSON.stringify(state.toJSON()) : whole;
    store(this.key, json);
    this.stored = load(this.key);
  }

  private restore(): void {
    const json = load(this.key);
    if (json === undefined || json === this.stored) return;
    this.stored = json;
    this.show(EditorState.fromJSON(JSON.parse(json), { extensions: this.extensions }, { history: historyField }));
  }
}
