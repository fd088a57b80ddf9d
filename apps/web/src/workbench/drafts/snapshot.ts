import { historyField, isolateHistory, redo, undo } from "@codemirror/commands";
import { ChangeSet, EditorState, type Extension, type StateCommand, Transaction } from "@codemirror/state";
import { type Settings, setSettings, settingsField } from "./settings";

// CodeMirror can store its history, but leaves out effects, and so our settings. A snapshot therefore lists what each
// press of Undo and Redo would do, and restoring it makes those changes again.

/** An editor's state as JSON. One that holds CodeMirror's own `history`, and no steps, is read too. */
export interface DraftSnapshot {
  readonly undo?: readonly HistoryStep[];
  readonly redo?: readonly HistoryStep[];
}

interface HistoryStep {
  /** A `ChangeSet` as JSON. */
  readonly changes: unknown;
  readonly settings: Settings;
}

export function takeSnapshot(state: EditorState, withHistory: boolean): DraftSnapshot {
  const present = state.toJSON({ settings: settingsField });
  return withHistory ? { ...present, undo: stepsOf(state, undo), redo: stepsOf(state, redo) } : present;
}

export function restoreSnapshot(snapshot: DraftSnapshot, extensions: Extension): EditorState {
  const present = EditorState.fromJSON(snapshot, { extensions }, { settings: settingsField, history: historyField });
  let state = present;
  const dispatch = (transaction: Transaction): void => {
    state = transaction.state;
  };
  const apply = ({ changes, settings }: HistoryStep, isUndoable: boolean): void => {
    const annotations = [Transaction.addToHistory.of(isUndoable), isolateHistory.of("full")];
    dispatch(state.update({ changes: ChangeSet.fromJSON(changes), effects: setSettings.of(settings), annotations }));
  };

  const past: HistoryStep[] = [];
  for (const step of snapshot.undo ?? []) {
    const changes = ChangeSet.fromJSON(step.changes).invert(state.doc).toJSON();
    past.unshift({ changes, settings: state.field(settingsField) });
    apply(step, false);
  }
  const future = snapshot.redo ?? [];
  for (const step of [...past, ...future]) apply(step, true);
  for (const _ of future) undo({ state, dispatch });
  return state.update({ selection: present.selection }).state;
}

/** What each use of a command would do, until it has no more to do. */
function stepsOf(start: EditorState, command: StateCommand): HistoryStep[] {
  const steps: HistoryStep[] = [];
  let state = start;
  const dispatch = (transaction: Transaction): void => {
    state = transaction.state;
    steps.push({ changes: transaction.changes.toJSON(), settings: state.field(settingsField) });
  };
  while (command({ state, dispatch }));
  return steps;
}
