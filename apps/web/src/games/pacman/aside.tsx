import type { Reading, RuleOptions } from "@games/pacman";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Panel } from "../../ui/panel";
import type { SceneProps } from "../../workbench/game";
import type { Choice, Scene } from "./scene";

const QUESTIONS: Readonly<Record<Reading, string>> = {
  gameOver: "Game over",
  ghostChain: "Ghost chain",
  fifthGhost: "Fifth ghost",
  extraLife: "Extra life",
};

const STARTS = [
  { option: "points", label: "Starting points", min: 0 },
  { option: "lives", label: "Starting lives", min: 1 },
] as const;

/** The rule options, each with the total that it would give. */
export function Aside({ bench: { draft }, scene: { choices, start } }: SceneProps<Scene, never>): JSX.Element {
  const options: RuleOptions = draft.settings.value.options;
  const radio = ({ reading, value, flag, chosen, totals }: Choice): JSX.Element => (
    <label key={value} title={flag}>
      <input
        type="radio"
        name={reading}
        checked={options[reading] ? options[reading] === value : chosen}
        onChange={() => draft.setOptions({ [reading]: value })}
      />
      <span>{value}</span> <b>{totals ? totals.points : "too large"}</b>{" "}
      {totals && <small>+{totals.livesGained}♥</small>}
    </label>
  );
  return (
    <Panel title="Rule options" area="aside" tools={<p class="hint">points, ♥ gained</p>}>
      <div class="options">
        {Object.entries(QUESTIONS).map(([reading, question]) => (
          <fieldset key={reading}>
            <legend>{question}</legend>
            {choices.filter((choice) => choice.reading === reading).map(radio)}
          </fieldset>
        ))}
        <div class="starts">
          {STARTS.map(({ option, label, min }) => (
            <Start
              key={option}
              label={label}
              min={min}
              value={options[option] ?? start[option]}
              onChange={(value) => draft.setOptions({ [option]: value })}
            />
          ))}
        </div>
      </div>
    </Panel>
  );
}

interface StartProps {
  readonly label: string;
  readonly min: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A number that may be half typed. Only a valid one is passed on, and leaving the field shows the one in force. */
function Start({ label, min, value, onChange }: StartProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      {label}
      <input
        type="number"
        required
        min={min}
        max={Number.MAX_SAFE_INTEGER}
        value={typed ?? value}
        onInput={({ currentTarget: field }) => {
          setTyped(field.value);
          if (field.validity.valid) onChange(field.valueAsNumber);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
