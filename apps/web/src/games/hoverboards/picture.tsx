import type { Terrain } from "@games/hoverboards/edit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import type { IconName } from "../../ui/icon";
import type { SceneProps } from "../../workbench/game";
import { Board } from "../../workbench/replay/board";
import { ActionBar } from "./action-bar";
import { Course } from "./course";
import type { Command } from "./edit";
import { positionOf, ROW_HEIGHT } from "./lane";
import { Riders } from "./riders";
import type { Scene } from "./scene";

type Props = SceneProps<Scene, Command>;

const TOOLS: readonly { readonly icon: IconName; readonly label: string; readonly terrain?: Terrain }[] = [
  { icon: "pointer", label: "Actions" },
  { icon: "flat", label: "Paint track", terrain: "_" },
  { icon: "ramp_up", label: "Paint a rising slope", terrain: "/" },
  { icon: "ramp_down", label: "Paint a falling slope", terrain: "\\" },
  { icon: "erase", label: "Erase", terrain: " " },
];

const CELL_NAMES: Readonly<Record<string, string>> = {
  _: "track",
  "/": "rising slope",
  "\\": "falling slope",
  " ": "blank",
  "|": "finish line",
};

export function Picture({ bench, scene }: Props): JSX.Element {
  const [brush, setBrush] = useState<Terrain>();
  return (
    <>
      <div class="tools">
        <fieldset class="segments" aria-label="Tool">
          {TOOLS.map(({ icon, label, terrain }) => (
            <Button
              key={label}
              icon={icon}
              label={label}
              isCompact={terrain !== undefined}
              isPressed={terrain === brush}
              onClick={() => setBrush(terrain)}
            />
          ))}
        </fieldset>
        <Button icon="star" label="Best run" onClick={() => bench.edit({ kind: "solve" })} />
      </div>
      <Race bench={bench} scene={scene} brush={brush} />
      <div class="caption">
        {brush === undefined ? (
          <ActionBar bench={bench} scene={scene} />
        ) : (
          <p class="hint">Click or drag over the course, or use the arrow keys and Enter. The text follows.</p>
        )}
      </div>
    </>
  );
}

function Race({ bench, scene, brush }: Props & { readonly brush: Terrain | undefined }): JSX.Element {
  const { time } = bench;
  const { width, height, origin, riders, standings } = scene;
  const selected = riders.find(({ index }) => index === standings.selected);
  return (
    <Board
      label="The course. Arrow keys move over its cells, and Enter uses the tool."
      layout={{
        columns: width,
        rows: height,
        rowHeight: ROW_HEIGHT,
        zoom: [15, 28],
        margin: { top: 0.9, side: 1.2, bottom: 2.6 },
      }}
      origin={origin}
      subject={selected ? positionOf(selected, time) : origin}
      describe={({ column, row }) =>
        `Column ${column}, row ${row}: ${CELL_NAMES[scene.terrain[row - origin.row]?.[column - origin.column] ?? " "]}`
      }
      view={bench.view}
      takesStrokes={brush !== undefined}
      onPress={(places) => brush && bench.edit({ kind: "paint", places, terrain: brush })}
    >
      <Course scene={scene} />
      <Riders scene={scene} time={time} />
    </Board>
  );
}
