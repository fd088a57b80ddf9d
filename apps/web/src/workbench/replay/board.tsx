import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point, View } from "../../worker/engine";
import { aim, centreOf, clamp, type Layout } from "./camera";

interface Props {
  readonly label: string;
  readonly layout: Layout;
  /** Children draw from this cell's bottom left corner, since SVG loses precision far from zero. Up is negative. */
  readonly origin: Point;
  /** What to keep in view, until the user looks elsewhere. */
  readonly subject: Point;
  readonly view: Signal<View>;
  /** Takes the cell that was clicked, or all that a stroke went over. Without it, the picture is only to look at. */
  readonly onPress?: (cells: readonly [Point, ...Point[]]) => void;
  readonly takesStrokes?: boolean;
  /** Whether the row under the picture, `MARKER_ROW`, can be pressed too. No stroke goes into it. */
  readonly hasMarkers?: boolean;
  /** Words for the cursor's cell, for a screen reader. */
  readonly describe?: (cell: Point) => string;
  readonly children: ComponentChildren;
}

export const MARKER_ROW = -1;

/** A pointer that moves further than this is panning, and not pressing. */
const DRAG_PIXELS = 8;

const ARROWS: Readonly<Record<string, readonly [columns: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A window onto a picture made of cells, which can be panned, and pressed by pointer or by keyboard. */
export function Board(props: Props): JSX.Element {
  const { label, layout, origin, subject, view, onPress, takesStrokes, hasMarkers, describe, children } = props;
  const { rowHeight, margin } = layout;
  const box = useRef<HTMLDivElement>(null);
  const pixels = useWidth(box);
  const [stroke, setStroke] = useState<readonly [Point, ...Point[]]>();
  const { centre, cursor } = view.value;
  const camera = aim(layout, pixels, centre ?? subject);
  const height = camera.rows * rowHeight + margin.top + margin.bottom;
  const top = (origin.row - camera.row - camera.rows) * rowHeight - margin.top;

  const lowestRow = hasMarkers ? MARKER_ROW : 0;
  const nearest = ({ column, row }: Point, lowest: number = lowestRow): Point => ({
    column: clamp(Math.floor(column), 0, layout.columns - 1),
    row: clamp(Math.floor(row), lowest, layout.rows - 1),
  });
  const pointUnder = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, bottom, width } = (box.current as HTMLElement).getBoundingClientRect();
    const scale = camera.columns / width;
    return {
      column: camera.column + (clientX - left) * scale,
      row: camera.row + ((bottom - clientY) * scale - margin.bottom) / rowHeight,
    };
  };
  /** There is no cell in the margins. */
  const cellUnder = (event: MouseEvent): Point | undefined => {
    const { column, row } = pointUnder(event);
    const cell = nearest({ column, row });
    return cell.column === Math.floor(column) && cell.row === Math.floor(row) ? cell : undefined;
  };
  // The picture holds still under the cursor, unless the cursor is about to leave it.
  const point = (cell: Point): void => {
    const { column, row } = centreOf(camera);
    const near = (at: number, to: number, size: number): number => clamp(at, to + 1 - size / 2, to + size / 2);
    view.value = {
      cursor: cell,
      centre: { column: near(column, cell.column, camera.columns), row: near(row, cell.row, camera.rows) },
    };
  };
  const press = (cells: readonly [Point, ...Point[]]): void => {
    point(cells.at(-1) as Point);
    onPress?.(cells);
  };

  const drag = useRef<{ readonly x: number; readonly centre: Point; isPanning: boolean }>(undefined);
  const pointer: JSX.IntrinsicElements["div"] = {
    onPointerDown: (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const cell = cellUnder(event);
      if (takesStrokes && cell !== undefined && cell.row !== MARKER_ROW) {
        point(cell);
        setStroke([cell]);
      } else drag.current = { x: event.clientX, centre: centreOf(camera), isPanning: false };
    },
    onPointerMove: (event) => {
      if (!event.isPrimary) return;
      if (stroke) setStroke([...stroke, ...lineTo(stroke.at(-1) as Point, nearest(pointUnder(event), 0))]);
      const start = drag.current;
      if (start === undefined) return;
      start.isPanning ||= Math.abs(event.clientX - start.x) > DRAG_PIXELS;
      const column = start.centre.column + ((start.x - event.clientX) * camera.columns) / pixels;
      if (start.isPanning) view.value = { centre: centreOf(aim(layout, pixels, { ...start.centre, column })) };
    },
    onPointerUp: (event) => {
      if (!event.isPrimary) return;
      const cell = cellUnder(event);
      if (stroke) press(stroke);
      else if (onPress && cell && drag.current?.isPanning === false) press([cell]);
    },
    onLostPointerCapture: () => {
      drag.current = undefined;
      setStroke(undefined);
    },
  };
  const keyboard: JSX.IntrinsicElements["div"] = {
    role: "application",
    tabIndex: 0,
    onKeyDown: (event) => {
      const at = view.value.cursor;
      const arrow = ARROWS[event.key];
      if (event.key === "Escape") view.value = { centre };
      else if (arrow === undefined && event.key !== "Enter" && event.key !== " ") return;
      else if (at === undefined) point(nearest(subject));
      else if (arrow) point(nearest({ column: at.column + arrow[0], row: at.row + arrow[1] }));
      else press([at]);
      event.preventDefault();
    },
  };
  const panner = (axis: keyof Point, length: number, shown: number): JSX.Element | false =>
    shown < length && (
      <input
        type="range"
        class={`pan ${axis}`}
        aria-label={axis === "column" ? "Look left or right" : "Look down or up"}
        min={Math.floor(shown / 2 - margin.side)}
        max={Math.ceil(length - shown / 2 + margin.side)}
        value={centreOf(camera)[axis]}
        onInput={(event) => {
          view.value = { centre: { ...centreOf(camera), [axis]: event.currentTarget.valueAsNumber } };
        }}
      />
    );

  return (
    <div class="board">
      <div
        ref={box}
        class={takesStrokes ? "window painting" : "window"}
        role="img"
        aria-label={label}
        {...pointer}
        {...(onPress && keyboard)}
      >
        <svg viewBox={`${camera.column - origin.column} ${top} ${camera.columns} ${height}`} aria-hidden="true">
          {children}
          {(stroke ?? (cursor ? [cursor] : [])).map(({ column, row }, index) => (
            <rect
              key={index}
              class="cursor"
              x={column - origin.column}
              y={(origin.row - row - 1) * rowHeight}
              width={1}
              height={rowHeight}
              rx={0.12}
            />
          ))}
        </svg>
      </div>
      {panner("column", layout.columns, camera.columns)}
      {panner("row", layout.rows, camera.rows)}
      <p class="screen-reader-only" aria-live="polite">
        {cursor && describe?.(cursor)}
      </p>
    </div>
  );
}

/** The cells after `from` on a straight way to `to`. A quick pointer reports only some of those that it crosses. */
function lineTo(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  const along = (axis: keyof Point, index: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * (index + 1)) / length);
  return Array.from({ length }, (_, index) => ({ column: along("column", index), row: along("row", index) }));
}

function useWidth(box: { readonly current: HTMLElement | null }): number {
  const [width, setWidth] = useState(innerWidth);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = (): void => setWidth(Math.max(1, element.clientWidth));
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [box]);
  return width;
}
