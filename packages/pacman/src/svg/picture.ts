import { plural, type TextInput } from "@games/core-text";
import { type Attributes, checkPictureSize, type Shape, shape, THEME, writeSvg } from "@games/core-text/svg";
import { describeOptions } from "../explain/readings";
import { explain } from "../explain/steps";
import { createRules } from "../notation/arguments";
import { parseSequence } from "../notation/parse";
import { play } from "../notation/play";
import type { Sequence } from "../notation/sequence";
import type { RuleOptions } from "../rules/readings";
import { type Chart, type LifeMarker, scoreChart } from "./chart";
import { drawEntity, drawPacMan } from "./drawings";

const MAX_ENTITIES = 100_000;
/** A longer sequence gets the chart alone. */
const MAX_TRACK = 99;

const COLOURS = { accent: "#2450c8", sky: "#edf1fd", wall: "#5878e6", dot: "#dd9a2b" };
const WIDTH = 800;
const MARGIN = 20;
const TRACK = { columns: 20, cell: 37, row: 66 };
const PLOT_HEIGHT = 180;
const LINE_HEIGHT = 18;

const label = (x: number, y: number, words: string, attributes: Attributes = {}): Shape =>
  shape("text", { x, y, fill: THEME.dim, ...attributes }, [words]);

/** The entities in rows, after Pac-Man. Those that are not played are faint. */
function drawTrack(sequence: Sequence, played: number, top: number): { shapes: Shape[]; bottom: number } {
  const { columns, cell, row } = TRACK;
  const rows = Math.ceil((sequence.length + 1) / columns);
  const left = (WIDTH - columns * cell) / 2;
  const sprite = (place: number, parts: Shape[], opacity?: number): Shape => {
    const [x, y] = [left + ((place % columns) + 0.5) * cell, top + Math.floor(place / columns) * row + 32];
    return shape("g", { transform: `translate(${x} ${y}) scale(1.4)`, "stroke-linecap": "round", opacity }, parts);
  };
  const corridors = Array.from({ length: rows }, (_, index) => {
    const width = Math.min(columns, sequence.length + 1 - index * columns) * cell + 12;
    const look = { rx: 21, fill: THEME.panel, stroke: COLOURS.wall, "stroke-width": 2 };
    return shape("rect", { x: left - 6, y: top + index * row + 11, width, height: 42, ...look });
  });
  const entities = Array.from(sequence, ({ name }, index) => {
    const number = label(0, 24, String(index + 1), { "font-size": 7, "text-anchor": "middle" });
    const parts = [shape("title", {}, [name]), ...drawEntity(name, COLOURS.dot), number];
    return sprite(index + 1, parts, index < played ? undefined : 0.3);
  });
  const height = rows * row + 10;
  const sky = shape("rect", { y: top, width: WIDTH, height, fill: COLOURS.sky });
  return { shapes: [sky, ...corridors, sprite(0, drawPacMan(0, false)), ...entities], bottom: top + height };
}

function drawMarker(tone: LifeMarker["tone"], x: number, y: number): Shape {
  if (tone === "good") return shape("circle", { cx: x, cy: y, r: 5, fill: THEME.good });
  return shape("path", { d: `M${x.toFixed(2)} ${y.toFixed(2)}m0-6l6 6-6 6-6-6z`, fill: THEME.bad });
}

function drawChart({ duration, low, high, line, area, markers, isThinned }: Chart, top: number): Shape[] {
  const left = MARGIN + 12 + 7 * String(high).length;
  const [right, bottom] = [WIDTH - MARGIN, top + PLOT_HEIGHT];
  // The points are scaled one by one, because not every slide program keeps a line's width under a transform.
  const across = (x: number): number => left + (x * (right - left)) / 100;
  const down = (y: number): number => top + (y * PLOT_HEIGHT) / 100;
  const scaled = (points: string): string =>
    points.replace(/([^ ,]+),([^ ]+)/g, (_, x, y) => `${across(Number(x)).toFixed(1)},${down(Number(y)).toFixed(1)}`);
  const end = { "text-anchor": "end" };
  const caption = bottom + 24;
  const played = `${plural(duration, "entity", "entities")} played${isThinned ? "; only some lives are marked" : ""}`;
  return [
    shape("path", { d: `M${left} ${top}H${right}M${left} ${bottom}H${right}`, stroke: THEME.line }),
    ...(high > low ? [label(left - 12, top + 4, String(high), end)] : []),
    label(left - 12, bottom + 4, String(low), end),
    shape("polygon", { points: scaled(area), fill: COLOURS.accent, opacity: 0.1 }),
    shape("polyline", { points: scaled(line), fill: "none", stroke: COLOURS.accent, "stroke-width": 2 }),
    ...markers.map(({ tone, x, y }) => drawMarker(tone, across(x), down(y))),
    label(left, caption, played),
    drawMarker("good", right - 150, caption - 4),
    label(right - 140, caption, "extra life"),
    drawMarker("bad", right - 56, caption - 4),
    label(right - 45, caption, "life lost"),
  ];
}

/**
 * A standalone picture of a game: its totals, its entities if there are fewer than 100, and the chart of its score.
 *
 * @throws InputError for the first fault in the input, or `too-large` past 100,000 entities.
 */
export function svg(text: TextInput, options: RuleOptions = {}): string {
  const rules = createRules(options);
  const sequence = parseSequence(text);
  checkPictureSize(sequence.length, MAX_ENTITIES, "entities");
  const { points, livesGained, lives, gameOver } = play(sequence, rules);
  const chart = scoreChart(explain(sequence, rules), rules.points);

  const totals = `Total points: ${points}, lives gained: ${livesGained}`;
  const headerHeight = 48;
  const track = sequence.length <= MAX_TRACK ? drawTrack(sequence, chart.duration, headerHeight) : undefined;
  const chartTop = (track?.bottom ?? headerHeight) + MARGIN;
  const notesTop = chartTop + PLOT_HEIGHT + 48;
  const notes = describeOptions(options).map(({ description }, index) =>
    label(MARGIN, notesTop + index * LINE_HEIGHT, description),
  );
  const height = notesTop + notes.length * LINE_HEIGHT - 6;
  const heading = { "font-size": 16, "font-weight": 700 };
  const ending = gameOver ? "Game over" : `Lives left: ${lives}`;
  return writeSvg({
    width: WIDTH,
    height,
    title: `Pac-Man's score. ${totals}`,
    shapes: [
      shape("rect", { width: WIDTH, height, fill: THEME.panel }),
      shape("g", { "font-family": THEME.sans, "font-size": 12 }, [
        label(MARGIN, 30, totals, { ...heading, fill: THEME.ink }),
        label(WIDTH - MARGIN, 30, ending, { ...heading, "text-anchor": "end", fill: gameOver ? THEME.bad : THEME.dim }),
        ...(track?.shapes ?? []),
        ...drawChart(chart, chartTop),
        ...notes,
      ]),
    ],
  });
}
