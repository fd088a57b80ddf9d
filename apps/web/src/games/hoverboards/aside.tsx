import type { JSX } from "preact";
import type { SceneProps } from "../game";
import { RunList } from "../../workbench/replay/replay-list";
import { colourOf } from "./colours";
import type { Command } from "./edit";
import type { Scene } from "./scene";

export function Aside({ bench, scene }: SceneProps<Scene, Command>): JSX.Element {
  return (
    <RunList
      title="Ranking"
      noun="riders"
      standings={scene.standings}
      colourOf={(run) => colourOf(scene, run)}
      onSelect={(run) => bench.select(run)}
    >
      <p class="hint">
        {scene.riders.length > 0
          ? "Choose a rider to see their steps and change their plan."
          : "Nobody is riding. Add a participant, or try Best run."}
      </p>
    </RunList>
  );
}
