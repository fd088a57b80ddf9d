import { invertedEffects } from "@codemirror/commands";
import { StateEffect, type StateEffectType, StateField, type Transaction } from "@codemirror/state";
import type { GameOptions } from "../../worker/engine";

/**
 * Where a text came from. One that was `generated` (an example or a seed) can be made again, and is not kept. A random
 * input that has been changed since, if only by Best run, is `varied`.
 */
export type Origin = "edited" | "varied" | "opened" | "generated";

/** What is stored with each version of the text. */
export interface Settings {
  /** Its file name in error messages. */
  readonly name: string;
  readonly options: GameOptions;
  /** By default, `edited`. */
  readonly origin?: Origin;
  /** The seed that made it. */
  readonly seed?: number;
  /** The rider or play that was selected before the change that made this version, and after it. */
  readonly selected?: { readonly before?: number; readonly after?: number };
}

export const UNNAMED = "input";

export const setSettings: StateEffectType<Settings> = StateEffect.define<Settings>();

/** Settings live in the editor's state, so that Undo takes them back in order with the text. */
export const settingsField: StateField<Settings> = StateField.define<Settings>({
  create: () => ({ name: UNNAMED, options: {} }),
  update: (settings, transaction) => {
    const set: Settings | undefined = transaction.effects.findLast((effect) => effect.is(setSettings))?.value;
    if (set || !transaction.docChanged) return set ?? settings;
    const isNewText = replacesAll(transaction) || transaction.newDoc.length === 0;
    return isNewText ? { name: UNNAMED, options: settings.options } : afterEdit(settings);
  },
  toJSON: (settings) => settings,
  fromJSON: (settings) => settings,
  provide: (field) =>
    invertedEffects.of(({ effects, docChanged, startState }) =>
      docChanged || effects.some((effect) => effect.is(setSettings)) ? [setSettings.of(startState.field(field))] : [],
    ),
});

/** The settings that a text keeps when it is changed. */
export function afterEdit({ name, options, origin, seed }: Settings): Settings {
  return seed !== undefined || origin === "varied" ? { name, options, origin: "varied" } : { name, options };
}

/** Whether the whole text is replaced or typed over. Its last line end may stay. */
export function replacesAll(transaction: Transaction): boolean {
  const { doc, selection } = transaction.startState;
  const isAll = (from: number, to: number): boolean => from === 0 && to > 1 && to >= doc.length - 1;
  let replaces = transaction.isUserEvent("input") && isAll(selection.main.from, selection.main.to);
  transaction.changes.iterChangedRanges((from, to) => {
    replaces ||= isAll(from, to);
  });
  return replaces;
}
