import type { JSX } from "preact";
import type { SceneProps } from "../../workbench/game";
import { StandingsList } from "../../workbench/replay/standings-list";
import { colourOf } from "./colours";
import type { Command } from "./edit";
import type { Scene } from "./scene";

export function Aside({ bench, scene }: SceneProps<Scene, Command>): JSX.Element {
  return (
    <StandingsList
      title="Ranking"
      noun="riders"
      standings={scene.standings}
      colourOf={(index) => colourOf(scene, index)}
      onSelect={(index) => bench.select(index)}
    >
      <p class="hint">
        {scene.riders.length > 0
          ? "Choose a rider to see their steps and change their plan."
          : "Nobody is riding. Add a participant, or try Best run."}
      </p>
    </StandingsList>
  );
}
