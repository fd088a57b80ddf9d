import { plural } from "@games/core-text";
import { drawEntity, drawPacMan } from "@games/pacman/svg";
import type { JSX } from "preact";
import { Figure } from "../../ui/figure";
import { Shapes, Sprite } from "../../ui/shapes";
import type { SceneProps } from "../../workbench/game";
import { Board } from "../../workbench/replay/board";
import { Chart } from "./chart";
import type { Scene } from "./scene";

type Props = SceneProps<Scene, never>;

const LAYOUT = { rows: 1, rowHeight: 1.3, zoom: [42, 52], margin: { top: 0.65, side: 1.3, bottom: 0.5 } } as const;

const HEARTS_SHOWN = 6;

export function Picture({ bench, scene }: Props): JSX.Element {
  const { now, lives, gameOver, width, unplayed } = scene;
  return (
    <>
      <div class="tools row">
        <p class="tally">
          <Figure label="Score" value={now.total} />
          <strong class="bad">{gameOver && "Game over"}</strong>
        </p>
        <p class="tally">
          <span class="hearts" aria-hidden="true">
            {"♥".repeat(Math.max(0, Math.min(lives, HEARTS_SHOWN)))}
          </span>
          <Figure label="Lives" value={lives} />
        </p>
      </div>
      <Track bench={bench} scene={scene} />
      <Chart scene={scene} />
      {unplayed > 0 && (
        <p class="hint">
          The game ends at entity {width - unplayed} of {width}, so {plural(unplayed, "entity is", "entities are")} left
          unplayed.
        </p>
      )}
    </>
  );
}

function Track({ bench, scene }: Props): JSX.Element {
  const { width, origin, entities, points, gameOver } = scene;
  const { time } = bench;
  const { tick = 0, duration = 0 } = bench.frame.value ?? {};
  const fateOf = (index: number): string => (index < tick ? "eaten" : index < duration ? "" : "unplayed");
  return (
    <Board
      label={`The track of ${width} entities. The table of steps tells what Pac-Man meets.`}
      layout={{ ...LAYOUT, columns: width }}
      origin={origin}
      subject={{ column: time + 1.5, row: 0 }}
      view={bench.view}
    >
      <rect class="corridor" x={-1.15} y={-1.3} width={entities.length + 1.45} height={1.3} rx={0.65} />
      {entities.map((name, at) => {
        const index = origin.column + at;
        return (
          <Sprite key={index} x={at + 0.5} y={-0.65} class="entity">
            <g class={fateOf(index)}>
              <Shapes of={drawEntity(name, "var(--dot)")} />
            </g>
            <text y={24}>{(width < 1000 || index % 5 === 4) && index + 1}</text>
            {index === tick - 1 && points > 0 && (
              <text class="gain" y={-20}>
                +{points}
              </text>
            )}
          </Sprite>
        );
      })}
      <Sprite x={time - origin.column - 0.5} y={-0.65}>
        <Shapes of={drawPacMan(time, gameOver)} />
      </Sprite>
    </Board>
  );
}
