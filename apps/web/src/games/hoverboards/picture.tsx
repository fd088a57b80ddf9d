import type { EditCommand, Terrain } from "@games/hoverboards/edit";
import { cellAt, positionOf, ROW_HEIGHT } from "@games/hoverboards/svg";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { NumberField } from "../../ui/field";
import type { IconName } from "../../ui/icon";
import type { SceneProps } from "../../workbench/game";
import { Board, MARKER_ROW } from "../../workbench/replay/board";
import type { Stroke } from "../../workbench/replay/stroke";
import type { BoardPoint } from "../../worker/engine";
import { ActionBar } from "./action-bar";
import { Course } from "./course";
import { Riders } from "./riders";
import type { Scene } from "./scene";

type Props = SceneProps<Scene, EditCommand>;

const LAYOUT = { rowHeight: ROW_HEIGHT, zoom: [15, 28], margin: { top: 0.9, side: 1.2, bottom: 2.6 } } as const;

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
  const refusal = useSignal<string>();
  const press = (places: Stroke, drawing?: Element): void => {
    const [{ column, row }] = places;
    const rider = drawing?.closest<SVGElement>("[data-rider]")?.dataset.rider;
    const marker = scene.markers.find((each) => each.column === column);
    if (brush === undefined) {
      if (rider !== undefined) bench.select(Number(rider));
    } else if (row !== MARKER_ROW) bench.edit({ kind: "paint", places, terrain: brush });
    else if (marker !== undefined) {
      // A marker stands for its action: Erase removes it, and any other tool opens it.
      if (brush === " ") bench.edit({ kind: "act", index: scene.standings.selected, column: marker.action.column });
      else setBrush(undefined);
    }
  };
  const size = (label: string, side: "width" | "height"): JSX.Element => (
    <NumberField
      label={label}
      min={1}
      value={scene[side]}
      onChange={(length) => bench.edit({ kind: "resize", size: { [side]: length } })}
    />
  );
  return (
    <>
      <div class="tools row">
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
        <div class="group row">
          <Button
            icon="star"
            label="Best run"
            isUnavailable={refusal.value !== undefined}
            onClick={() => bench.edit({ kind: "solve", maxJump })}
          />
          <NumberField
            label="Max jump"
            min={0}
            placeholder="any"
            value={maxJump}
            refusal={refusal}
            onChange={setMaxJump}
            onClear={() => setMaxJump(undefined)}
          />
        </div>
      </div>
      <Race bench={bench} scene={scene} isPainting={brush !== undefined} onPress={press} />
      <div class="caption row">
        {brush === undefined ? (
          <ActionBar bench={bench} scene={scene} />
        ) : (
          <p class="hint">Click a cell or drag a line, or use the arrow keys and Enter.</p>
        )}
        <fieldset class="group row" aria-label="Size of the course">
          {size("Width", "width")}
          {size("Height", "height")}
        </fieldset>
      </div>
    </>
  );
}

interface RaceProps extends Props {
  readonly isPainting: boolean;
  readonly onPress: (places: Stroke, drawing?: Element) => void;
}

function Race({ bench, scene, isPainting, onPress }: RaceProps): JSX.Element {
  const { time } = bench;
  const { columns, height, origin, riders, standings } = scene;
  const selected = riders.find(({ index }) => index === standings.selected);
  const course = useMemo(() => <Course scene={scene} />, [scene]);
  return (
    <Board
      label="The course. Arrow keys move over its cells and the markers under it, and Enter uses the tool."
      layout={{ ...LAYOUT, columns, rows: height }}
      origin={origin}
      subject={selected ? positionOf(selected, time) : origin}
      describe={(cell) => describeCell(scene, cell)}
      cellAt={(point) => cellAt(scene, point)}
      view={bench.view}
      takesStrokes={isPainting}
      hasMarkers
      onPress={onPress}
    >
      {course}
      <Riders scene={scene} time={time} />
    </Board>
  );
}

function describeCell({ terrain, origin, markers }: Scene, { column, row }: BoardPoint): string {
  if (row === MARKER_ROW)
    return `Column ${column}: ${markers.find((each) => each.column === column)?.action.kind ?? "no action"}`;
  return `Column ${column}, row ${row}: ${CELL_NAMES[terrain[row - origin.row]?.[column - origin.column] ?? " "]}`;
}
