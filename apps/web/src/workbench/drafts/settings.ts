import { invertedEffects } from "@codemirror/commands";
import { StateEffect, type StateEffectType, StateField } from "@codemirror/state";
import type { Options } from "../../worker/engine";

/** What goes with a text: the name that errors call it by, and the rule options. */
export interface Settings {
  readonly name: string;
  readonly options: Options;
}

export const UNNAMED = "input";

export const setSettings: StateEffectType<Settings> = StateEffect.define<Settings>();

/** Settings live in the editor's state, so that Undo takes them back in order with the text. */
export const settingsField: StateField<Settings> = StateField.define<Settings>({
  create: () => ({ name: UNNAMED, options: {} }),
  update: (settings, { effects }) => effects.findLast((effect) => effect.is(setSettings))?.value ?? settings,
  toJSON: (settings) => settings,
  fromJSON: (settings) => settings,
  provide: (field) =>
    invertedEffects.of(({ effects, startState }) =>
      effects.some((effect) => effect.is(setSettings)) ? [setSettings.of(startState.field(field))] : [],
    ),
});
