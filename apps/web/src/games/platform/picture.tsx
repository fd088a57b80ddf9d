import { sprite } from "@games/core-text/svg";
import type { Move } from "@games/platform";
import type { EditCommand } from "@games/platform/edit";
import { cellAt, movingPose, playerSprite, ROW_HEIGHT, restingPose, tilePose, tileSprite } from "@games/platform/svg";
import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { hasModifier, isTyping, useWindowEvent } from "../../ui/events";
import { NumberField } from "../../ui/field";
import { Figure } from "../../ui/figure";
import type { IconName } from "../../ui/icon";
import { Shapes } from "../../ui/shapes";
import type { SceneProps } from "../../workbench/game";
import { Board } from "../../workbench/replay/board";
import type { Scene } from "./scene";

type Props = SceneProps<Scene, EditCommand>;

const LAYOUT = { rows: 2, rowHeight: ROW_HEIGHT, zoom: [36, 64], margin: { top: 0.1, side: 1, bottom: 0.2 } } as const;

const MOVES: readonly { readonly move: Move; readonly icon: IconName; readonly label: string }[] = [
  { move: "F", icon: "forward", label: "Forward" },
  { move: "U", icon: "up", label: "Up" },
  { move: "J", icon: "jump", label: "Jump" },
];

const SKY_NAMES: Readonly<Record<string, string>> = { " ": "empty sky", "°": "coin", "%": "double coin" };
const GROUND_NAMES: Readonly<Record<string, string>> = { _: "ground", " ": "pit", "!": "enemy" };
const ENDINGS = { playing: "", completed: "Level completed", "game-over": "Game over" } as const;

export function Picture({ bench, scene }: Props): JSX.Element {
  const { score, status } = scene.state;
  const undoMove = (): Promise<void> => bench.edit({ kind: "undo-move" });
  useWindowEvent("keydown", (event) => {
    if (isTyping(event) || hasModifier(event)) return;
    const move = MOVES.find((each) => each.move === event.key.toUpperCase())?.move;
    if (move) bench.edit({ kind: "move", move, isHeld: event.repeat });
    else if (event.key === "Backspace") undoMove();
    else return;
    // A list that has the focus would take the letter as a choice.
    event.preventDefault();
  });
  return (
    <>
      <div class="tools row">
        <p class="tally">
          <Figure label="Score" value={score} />
          <strong class={status === "completed" ? "good" : "bad"}>{ENDINGS[status]}</strong>
        </p>
        <Button icon="star" label="Best play" onClick={() => bench.edit({ kind: "solve" })} />
      </div>
      <World bench={bench} scene={scene} />
      <div class="caption row">
        {/* Holding Enter on a button would click it again and again, past the end of the game. */}
        <div
          class="moves row"
          onKeyDownCapture={(event) => event.key === "Enter" && event.repeat && event.preventDefault()}
        >
          {MOVES.map(({ move, icon, label }) => (
            <Button
              key={move}
              icon={icon}
              label={label}
              onClick={() => bench.edit({ kind: "move", move })}
              shortcut={move}
            />
          ))}
          <Button icon="undo" label="Undo move" onClick={undoMove} shortcut="Backspace" />
        </div>
        <p class="hint">Click a cell to change it.</p>
        <NumberField
          label="Length"
          min={2}
          value={scene.width}
          onChange={(length) => bench.edit({ kind: "resize", length })}
        />
      </div>
    </>
  );
}

function World({ bench, scene }: Props): JSX.Element {
  const { width, origin, sky, ground, taken, state, coming } = scene;
  const progress = Math.min(1, bench.time - (bench.frame.value?.tick ?? 0));
  const pose =
    coming && progress > 0 ? movingPose(coming, progress) : restingPose(state, ground[state.tile - origin.column]);
  // A coin goes in the middle of the move that takes it.
  const grabbed = coming && coming.points > 0 && progress > 0.5 ? coming.after.collected : undefined;
  const tiles = Array.from(ground, (cell, x) => {
    const tile = origin.column + x;
    const isTaken = tile === grabbed || taken.includes(tile);
    return sprite(tilePose(x), [
      tileSprite({ tile, sky: sky.charAt(x), ground: cell, isLast: tile === width - 1, isTaken }),
    ]);
  });
  const player = sprite({ ...pose, x: pose.x - origin.column }, [playerSprite(state.status === "game-over")]);
  return (
    <Board
      label="The level. Arrow keys move over its cells, and Enter changes one."
      layout={{ ...LAYOUT, columns: width }}
      origin={origin}
      subject={{ column: pose.x, row: 0 }}
      view={bench.view}
      cellAt={(point) => cellAt(width, point)}
      describe={({ column, row }) =>
        `Tile ${column + 1}: ${row === 0 ? GROUND_NAMES[ground.charAt(column - origin.column)] : SKY_NAMES[sky.charAt(column - origin.column)]}`
      }
      onPress={([{ column, row }]) => bench.edit({ kind: "cycle", row: row === 0 ? "ground" : "sky", tile: column })}
    >
      <Shapes of={[...tiles, player]} />
    </Board>
  );
}
