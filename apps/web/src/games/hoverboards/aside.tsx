import type { EditCommand } from "@games/hoverboards/edit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Field } from "../../ui/field";
import type { SceneProps } from "../../workbench/game";
import { StandingsList } from "../../workbench/replay/standings-list";
import type { Scene } from "./scene";

type Props = SceneProps<Scene, EditCommand>;

/** The ranking, and the controls that find, add, rename and remove riders. */
export function Aside({ bench, scene }: Props): JSX.Element {
  const { standings, riders } = scene;
  const index = standings.selected;
  const selected = riders.find((rider) => rider.index === index);
  return (
    <StandingsList
      title="Ranking"
      noun="riders"
      standings={standings}
      onSelect={(index) => bench.select(index)}
      above={standings.count > standings.items.length && <Search bench={bench} scene={scene} />}
    >
      {!selected && <p class="hint">Nobody is riding. Add a rider, or try Best run.</p>}
      <div class="rider-tools row">
        {selected && (
          <Field
            key={index}
            label="Name"
            value={selected.name}
            onApply={({ value: name }) => void bench.edit({ kind: "rename-rider", index, name })}
            attributes={{ "aria-label": "Name of the selected rider" }}
          />
        )}
        <Button
          icon="close"
          label="Remove rider"
          isUnavailable={!selected}
          actsOnce
          onClick={() => bench.edit({ kind: "remove-rider", index })}
        />
        <Button icon="plus" label="Add rider" actsOnce onClick={() => bench.edit({ kind: "add-rider" })} />
      </div>
    </StandingsList>
  );
}

/** Typing selects the best match, and Enter goes on to the next. */
function Search({ bench, scene }: Props): JSX.Element {
  const [isMissing, setMissing] = useState(false);
  const find = async (name: string, after?: number): Promise<void> => {
    const index = name.trim() === "" ? scene.standings.selected : await bench.service.find(name.trim(), after);
    setMissing(index === undefined);
    if (index !== undefined) bench.select(index);
  };
  return (
    <div class="rider-tools row">
      <input
        type="search"
        aria-label="Find a rider"
        placeholder="Find a rider by name"
        onInput={(event) => find(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && find(event.currentTarget.value, scene.standings.selected)}
      />
      <span class="bad" aria-live="polite">
        {isMissing && "No name matches."}
      </span>
    </div>
  );
}
