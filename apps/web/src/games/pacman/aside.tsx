import type { Reading, RuleOptions } from "@games/pacman";
import type { JSX } from "preact";
import { NumberField } from "../../ui/field";
import { Panel } from "../../ui/panel";
import type { SceneProps } from "../../workbench/game";
import type { Scene } from "./scene";

const STARTS = [
  { option: "points", label: "Starting points", min: 0 },
  { option: "lives", label: "Starting lives", min: 1 },
] as const;

/** The rule options, each with the totals that it would give. */
export function Aside({ bench: { draft }, scene }: SceneProps<Scene, never>): JSX.Element {
  const { optionTitles, optionValues, defaults } = scene;
  const options: RuleOptions = draft.settings.value.options;
  // Only what differs from the default is stored, so that the default rules are always `{}`.
  const set = (name: keyof RuleOptions, value: string | number, isDefault: boolean): void => {
    const { [name]: _, ...others } = options;
    draft.setOptions(isDefault ? others : { ...others, [name]: value });
  };
  const radioGroup = (reading: Reading): JSX.Element => {
    const choices = optionValues.filter((each) => each.reading === reading);
    const chosen = choices.find(({ value, isDefault }) => (options[reading] ? options[reading] === value : isDefault));
    return (
      <fieldset key={reading}>
        <legend>{optionTitles[reading]}</legend>
        <div class="cards">
          {choices.map(({ value, label, description, isDefault, totals }) => (
            <label key={value} title={description}>
              <input
                type="radio"
                name={reading}
                checked={value === chosen?.value}
                onChange={() => set(reading, value, isDefault)}
              />
              <span>
                {label} {isDefault && <small>(default)</small>}
              </span>{" "}
              <span>
                <b>{totals ? totals.points : "too large"}</b> {totals && <small>+{totals.livesGained}♥</small>}
              </span>
            </label>
          ))}
        </div>
        <p>{chosen?.description}</p>
      </fieldset>
    );
  };
  return (
    <Panel title="Rule options" area="aside" tools={<p class="hint">points, ♥ gained</p>}>
      <div class="options">
        {(Object.keys(optionTitles) as Reading[]).map(radioGroup)}
        {STARTS.map(({ option, label, min }) => (
          <div key={option} class="group row">
            <NumberField
              label={label}
              min={min}
              value={options[option] ?? defaults[option]}
              onChange={(value) => set(option, value, value === defaults[option])}
            />
            <small>default: {defaults[option]}</small>
          </div>
        ))}
      </div>
    </Panel>
  );
}
