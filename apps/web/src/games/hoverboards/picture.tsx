import type { Terrain } from "@games/hoverboards/edit";
import { ROW_HEIGHT } from "@games/hoverboards/svg";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import type { IconName } from "../../ui/icon";
import { NumberField } from "../../ui/number-field";
import type { SceneProps } from "../../workbench/game";
import { Board, MARKER_ROW } from "../../workbench/replay/board";
import type { Point } from "../../worker/engine";
import { ActionBar } from "./action-bar";
import { Course } from "./course";
import type { Command } from "./edit";
import { positionOf } from "./position";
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
  const [maxJump, setMaxJump] = useState<number>();
  const press = (places: readonly [Point, ...Point[]]): void => {
    const [{ column, row }] = places;
    if (brush === undefined) return;
    if (row !== MARKER_ROW) bench.edit({ kind: "paint", places, terrain: brush });
    else if (scene.actions.some((action) => action.column === column)) {
      // A marker stands for its action: Erase removes it, and any other tool opens it.
      if (brush === " ") bench.edit({ kind: "act", index: scene.standings.selected, column });
      else setBrush(undefined);
    }
  };
  const size = (label: string, side: "width" | "height"): JSX.Element => (
    <NumberField
      label={label}
      min={1}
      value={scene[side]}
      waitsForEnter
      onChange={(length) => bench.edit({ kind: "resize", size: { [side]: length } })}
    />
  );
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
        <div class="group">
          <Button icon="star" label="Best run" onClick={() => bench.edit({ kind: "solve", maxJump })} />
          <NumberField
            label="Max jump"
            min={0}
            placeholder="any"
            value={maxJump}
            onChange={setMaxJump}
            onClear={() => setMaxJump(undefined)}
          />
        </div>
      </div>
      <Race bench={bench} scene={scene} isPainting={brush !== undefined} onPress={press} />
      <div class="caption">
        {brush === undefined ? (
          <ActionBar bench={bench} scene={scene} />
        ) : (
          <p class="hint">Click or drag over the course, or use the arrow keys and Enter.</p>
        )}
        <fieldset class="group" aria-label="Size of the course">
          {size("Width", "width")}
          {size("Height", "height")}
        </fieldset>
      </div>
    </>
  );
}

interface RaceProps extends Props {
  readonly isPainting: boolean;
  readonly onPress: (places: readonly [Point, ...Point[]]) => void;
}

function Race({ bench, scene, isPainting, onPress }: RaceProps): JSX.Element {
  const { time } = bench;
  const { width, height, origin, riders, standings } = scene;
  const selected = riders.find(({ index }) => index === standings.selected);
  return (
    <Board
      label="The course. Arrow keys move over its cells and the markers under it, and Enter uses the tool."
      layout={{
        columns: width,
        rows: height,
        rowHeight: ROW_HEIGHT,
        zoom: [15, 28],
        margin: { top: 0.9, side: 1.2, bottom: 2.6 },
      }}
      origin={origin}
      subject={selected ? positionOf(selected, time) : origin}
      describe={(cell) => describeCell(scene, cell)}
      view={bench.view}
      takesStrokes={isPainting}
      hasMarkers
      onPress={onPress}
    >
      <Course scene={scene} />
      <Riders scene={scene} time={time} />
    </Board>
  );
}

function describeCell({ terrain, origin, actions }: Scene, { column, row }: Point): string {
  if (row === MARKER_ROW)
    return `Column ${column}: ${actions.find((each) => each.column === column)?.kind ?? "no action"}`;
  return `Column ${column}, row ${row}: ${CELL_NAMES[terrain[row - origin.row]?.[column - origin.column] ?? " "]}`;
}
