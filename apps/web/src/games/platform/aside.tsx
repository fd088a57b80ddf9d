import type { JSX } from "preact";
import type { SceneProps } from "../game";
import { Button } from "../../ui/button";
import { RunList } from "../../workbench/replay/replay-list";
import type { Command } from "./edit";
import type { Scene } from "./scene";

export function Aside({ bench, scene: { standings } }: SceneProps<Scene, Command>): JSX.Element {
  const watch = (run: number): void => {
    bench.select(run);
    bench.clock.replay(0);
  };
  return (
    <RunList title="Plays" noun="plays" standings={standings} onSelect={watch}>
      <Button
        icon="plus"
        label="New play"
        isPressed={standings.selected === standings.count}
        onClick={() => watch(standings.count)}
      />
    </RunList>
  );
}
