import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { preventFling } from "../../ui/events";
import type { BoardPoint, BoardView } from "../../worker/engine";
import { aim, type BoardLayout, centreOf, clamp } from "./camera";
import { type Stroke, strokeOf } from "./stroke";

interface Props {
  readonly label: string;
  readonly layout: BoardLayout;
  /** Children draw from this cell's bottom left corner, since SVG loses precision far from zero. Up is negative. */
  readonly origin: BoardPoint;
  /** What to keep in view, until the user looks elsewhere. */
  readonly subject: BoardPoint;
  readonly view: Signal<BoardView>;
  /** Takes a stroke's cells, or the cell and the drawing that were clicked. Without it, the picture is only to look at. */
  readonly onPress?: (cells: Stroke, drawing?: Element) => void;
  /** The cell that a point stands for, where a drawing reaches out of its own cell. */
  readonly cellAt?: (point: BoardPoint) => BoardPoint;
  readonly takesStrokes?: boolean;
  /** Whether the row under the picture, `MARKER_ROW`, can be pressed too. No stroke goes into it. */
  readonly hasMarkers?: boolean;
  /** Words for the cursor's cell, for a screen reader. */
  readonly describe?: (cell: BoardPoint) => string;
  readonly children: ComponentChildren;
}

/** A pointer that is down: how it began, and the way that it first moved. */
interface Drag {
  readonly event: PointerEvent;
  /** Finds a cell in the picture as it was then. */
  readonly cellUnder: (event: MouseEvent) => BoardPoint | undefined;
  readonly cell: BoardPoint | undefined;
  readonly centre: BoardPoint;
  way?: "sideways" | "upright";
}

export const MARKER_ROW = -1;

/** A pointer that moves further than this is dragging, and not pressing. */
const DRAG_PIXELS = 8;
const DOUBLE_CLICK_MS = 500;

const ARROWS: Readonly<Record<string, readonly [columns: number, rows: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A window onto a picture made of cells, which can be panned, and pressed by pointer or by keyboard. */
export function Board(props: Props): JSX.Element {
  const { label, layout, origin, subject, view, onPress, cellAt, takesStrokes, hasMarkers, describe, children } = props;
  const { rowHeight, margin } = layout;
  const box = useRef<HTMLDivElement>(null);
  const pixels = useWidth(box);
  const [stroke, setStroke] = useState<Stroke>();
  const { centre, cursor } = view.value;
  const camera = aim(layout, pixels, centre ?? subject);
  const height = camera.rows * rowHeight + margin.top + margin.bottom;
  const top = (origin.row - camera.row - camera.rows) * rowHeight - margin.top;
  // How far the picture has moved from its origin. Rulers move as far the other way, and so stay in view.
  const panned = {
    "--panned-x": `${Math.max(0, camera.column + margin.side) - origin.column}px`,
    "--panned-y": `${(origin.row - camera.row) * rowHeight}px`,
  };

  const lowestRow = hasMarkers ? MARKER_ROW : 0;
  const nearest = ({ column, row }: BoardPoint, lowest: number = lowestRow): BoardPoint => ({
    column: clamp(Math.floor(column), 0, layout.columns - 1),
    row: clamp(Math.floor(row), lowest, layout.rows - 1),
  });
  const pointUnder = ({ clientX, clientY }: MouseEvent): BoardPoint => {
    const { left, bottom, width } = (box.current as HTMLElement).getBoundingClientRect();
    const scale = camera.columns / width;
    const column = camera.column + (clientX - left) * scale;
    const row = camera.row + ((bottom - clientY) * scale - margin.bottom) / rowHeight;
    return cellAt?.({ column, row }) ?? { column, row };
  };
  /** There is no cell in the margins. */
  const cellUnder = (event: MouseEvent): BoardPoint | undefined => {
    const { column, row } = pointUnder(event);
    const cell = nearest({ column, row });
    return cell.column === Math.floor(column) && cell.row === Math.floor(row) ? cell : undefined;
  };
  // The picture holds still under the cursor, unless the cursor is about to leave it.
  const point = (cell: BoardPoint): void => {
    const { column, row } = centreOf(camera);
    const near = (at: number, to: number, size: number): number => clamp(at, to + 1 - size / 2, to + size / 2);
    view.value = {
      cursor: cell,
      centre: { column: near(column, cell.column, camera.columns), row: near(row, cell.row, camera.rows) },
    };
  };
  const press = (cells: Stroke, drawing?: Element): void => {
    onPress?.(cells, drawing);
    point(cells.at(-1) as BoardPoint);
  };

  const drag = useRef<Drag>(undefined);
  const click = useRef<Drag>(undefined);
  const pointer: JSX.IntrinsicElements["div"] = {
    onPointerDown: (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      // The first click of a double click may erase a drawing. The second is aimed at the picture as it was before.
      const find = click.current && isDouble(click.current.event, event) ? click.current.cellUnder : cellUnder;
      const cell = find(event);
      drag.current = { event, cellUnder: find, cell, centre: centreOf(camera) };
      if (!takesStrokes || cell === undefined || cell.row === MARKER_ROW) return;
      view.value = { centre: centreOf(camera) };
      setStroke([cell]);
    },
    onPointerMove: (event) => {
      const start = drag.current;
      if (start === undefined || !event.isPrimary) return;
      const [right, up] = [event.clientX - start.event.clientX, start.event.clientY - event.clientY];
      if (Math.hypot(right, up) > DRAG_PIXELS) start.way ??= Math.abs(right) > Math.abs(up) ? "sideways" : "upright";
      if (start.way === undefined) return;
      const column = start.centre.column - (right * camera.columns) / pixels;
      if (stroke) setStroke(strokeOf(stroke[0], nearest(pointUnder(event), 0), { column: right, row: up / rowHeight }));
      else if (start.way === "sideways")
        view.value = { centre: centreOf(aim(layout, pixels, { ...start.centre, column })) };
    },
    onPointerUp: ({ isPrimary }) => {
      const start = drag.current;
      if (start === undefined || !isPrimary) return;
      click.current = start.way === undefined ? start : undefined;
      if (stroke) press(stroke);
      else if (onPress && start.cell && start.way === undefined) press([start.cell], start.event.target as Element);
    },
    onLostPointerCapture: () => {
      drag.current = undefined;
      setStroke(undefined);
    },
    onTouchMove: (event) => (stroke || drag.current?.way === "sideways") && preventFling(event),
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
  const panner = (axis: keyof BoardPoint, length: number, shown: number): JSX.Element | false =>
    shown < length && (
      <input
        type="range"
        class={`pan ${axis}s`}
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
        <svg
          viewBox={`${camera.column - origin.column} ${top} ${camera.columns} ${height}`}
          style={panned}
          aria-hidden="true"
        >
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

function isDouble(first: PointerEvent, { timeStamp, clientX, clientY }: PointerEvent): boolean {
  const distance = Math.hypot(clientX - first.clientX, clientY - first.clientY);
  return distance < DRAG_PIXELS && timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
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
