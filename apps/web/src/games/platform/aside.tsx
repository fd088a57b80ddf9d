import type { EditCommand } from "@games/platform/edit";
import type { JSX } from "preact";
import { Button } from "../../ui/button";
import type { SceneProps } from "../../workbench/game";
import { StandingsList } from "../../workbench/replay/standings-list";
import type { Scene } from "./scene";

export function Aside({ bench, scene: { standings } }: SceneProps<Scene, EditCommand>): JSX.Element {
  const watch = (index: number): void => {
    bench.select(index);
    bench.clock.replay(0);
  };
  return (
    <StandingsList title="Plays" noun="plays" standings={standings} onSelect={watch}>
      <Button
        icon="plus"
        label="New play"
        isPressed={standings.selected === standings.count}
        onClick={() => bench.edit({ kind: "new-play" })}
      />
    </StandingsList>
  );
}
