import { Grid } from "@games/core-text";
import type { Random } from "@games/core-text/random";
import { CachedCourse } from "../fast/cached-course";
import type { Course } from "../rules/course";
import type { Loop } from "../rules/loop";
import { BLANK, DOWN, FINISH, FLAT, UP } from "../rules/terrain";
import { type Pen, traceLap } from "../rules/visits";

/** Builds one feature of a course with its left edge in a column, and returns the column after it. */
type Feature = (map: MapBuilder, column: number) => number;

const HEIGHT = 10;
const WIDEST_FEATURE = 40;

/** A map under construction. */
class MapBuilder implements Pen {
  readonly grid: Grid;

  constructor(
    readonly random: Random,
    width: number,
  ) {
    this.grid = new Grid(width, HEIGHT);
    this.flat(0, 0, width);
  }

  stroke(column: number, row: number, glyph: number, cells: number): void {
    for (let cell = 0; cell < cells; cell++) this.grid.set(column + cell, row, glyph);
  }

  /** Lays track, which passes behind any slash in its way. */
  flat(column: number, row: number, length: number): number {
    for (let at = column; at < column + length; at++) if (this.grid.at(at, row) === BLANK) this.grid.set(at, row, FLAT);
    return column + length;
  }

  /** Builds a ramp that leads from one row to another. */
  ramp(column: number, from: number, to: number): number {
    const length = Math.abs(to - from);
    for (let cell = 0; cell < length; cell++) {
      this.grid.set(column + cell, to > from ? from + cell : from - 1 - cell, to > from ? UP : DOWN);
    }
    return column + length;
  }

  /** Builds a loop, lopsided about half the time, with its leftmost cell in `column`. */
  loop(column: number, row: number, shortestSide: number = 1): Loop & { right: number; top: number } {
    const { random } = this;
    const lowerRight = random.int(shortestSide, 2);
    const upperRight = random.int(1, 2);
    const height = lowerRight + upperRight;
    const lowerLeft = random.chance(40) ? lowerRight : random.int(shortestSide, height - 1);
    const upperLeft = height - lowerLeft;
    const overhang = lowerRight - upperRight + lowerLeft - upperLeft;
    const floor = random.int(1, 3) + Math.max(0, -overhang);
    const sides = [floor, lowerRight, upperRight, floor + overhang, upperLeft, lowerLeft];
    const loop = { column: column + lowerLeft, row, sides };
    traceLap(loop, loop.column, this);
    return { ...loop, right: loop.column + floor + lowerRight, top: row + height };
  }
}

const hill: Feature = (map: MapBuilder, start: number): number => {
  const top = map.random.int(1, 3);
  const edge = map.flat(map.ramp(start, 0, top), top, map.random.int(2, 6));
  if (map.random.chance(30)) return edge;
  const foot = map.ramp(edge, top, 0);
  // A ramp down may run out along the ground.
  return map.random.chance(30) ? map.ramp(foot, 1, 0) : foot;
};

const terraces: Feature = (map: MapBuilder, start: number): number => {
  const { random } = map;
  const first = random.int(1, 2);
  const second = first + random.int(1, 2);
  const step = map.flat(map.ramp(start, 0, first), first, random.int(1, 3));
  const edge = map.flat(map.ramp(step, first, second), second, random.int(2, 4));
  return map.flat(edge + random.int(1, 3), second - random.int(0, 1), random.int(2, 4));
};

const groundLoop: Feature = (map: MapBuilder, start: number): number => map.loop(start, 0).right;

const raisedLoop: Feature = (map: MapBuilder, start: number): number => {
  const row = map.random.int(1, 3);
  const deck = map.ramp(start, 0, row);
  const { right } = map.loop(deck + map.random.int(1, 2), row);
  const edge = map.flat(deck, row, right + 1 - deck);
  return map.random.chance(50) ? map.ramp(edge, row, 0) : edge;
};

/** A ledge that runs into a loop and stops, so that riders drop onto its floor or through its slashes. */
const ledgeIntoLoop: Feature = (map: MapBuilder, start: number): number => {
  const row = map.random.int(1, 3);
  const ledge = map.ramp(start, 0, row);
  const loop = map.loop(ledge + 2, 0);
  map.flat(ledge, row, loop.column - ledge + map.random.int(-1, 1));
  return loop.right;
};

/** A second floor across a loop, which makes two loops that share all their other sides. */
const twoFloors: Feature = (map: MapBuilder, start: number): number => {
  const deck = map.ramp(start, 0, 1);
  const { right } = map.loop(deck + 2, 0, 2);
  return map.flat(deck, 1, right - deck);
};

/** A loop with a shelf inside, just under its upper left side, for a careless lap to stray onto. */
const shelfInLoop: Feature = (map: MapBuilder, start: number): number => {
  const { sides, right } = map.loop(start, 0);
  map.flat(start + 1, sides.at(-1) as number, 1);
  return right;
};

/** A high track over a loop's roof, which ends above its far side. */
const flyover: Feature = (map: MapBuilder, start: number): number => {
  const loop = map.loop(start + 6, 0);
  const deck = map.ramp(start, 0, loop.top + 1);
  map.flat(deck, loop.top + 1, loop.right - 1 - deck);
  return loop.right;
};

const FEATURES: readonly Feature[] = [
  hill,
  hill,
  terraces,
  groundLoop,
  raisedLoop,
  raisedLoop,
  ledgeIntoLoop,
  ledgeIntoLoop,
  twoFloors,
  shelfInLoop,
  flyover,
];

/** A course of about `width` columns: features side by side on unbroken ground, under an empty top row. */
export function randomCourse(random: Random, width: number): Course {
  const map = new MapBuilder(random, width + WIDEST_FEATURE);
  let column = random.int(2, 4);
  do column = random.pick(FEATURES)(map, column) + random.int(1, 4);
  while (column < width - 8);
  for (let row = 0; row < HEIGHT; row++) map.grid.set(column, row, FINISH);
  const rows = map.grid.rows().map((row) => row.slice(0, column + 1));
  return new CachedCourse(rows.slice(rows.findIndex((row) => row.trim() !== "|") - 1));
}
