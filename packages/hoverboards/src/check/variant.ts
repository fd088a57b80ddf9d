import { attempt, Grid, isInputError } from "@games/core-text";
import type { Prediction } from "@games/core-text/check";
import { answer, ride } from "../notation/answer";
import { scoreLabel } from "../notation/format";
import { parseRace } from "../notation/parse";
import type { Course } from "../rules/course";
import { Drawing } from "../rules/drawing";
import type { Leg } from "../rules/leg";
import type { Participant } from "../rules/participant";
import { type Visit, visits } from "../rules/visits";

/** A small change to the rules, or to what is printed. Several are applied one after another. */
export interface Variant {
  /** Changes who rides, or their plans. */
  readonly participants?: (all: readonly Participant[]) => readonly Participant[];
  /** Changes the map that decides where falls end. */
  readonly fallsOn?: (row: string) => string;
  /** Changes the visits of a leg. */
  readonly visits?: (cells: Visit[], leg: Leg, previous: Leg | undefined) => Visit[];
  /** Whether plain riding draws `_` even over a slash. */
  readonly overdrawsSlashes?: boolean;
  /** Whether the drawing starts as a copy of the map. */
  readonly drawsOnMap?: boolean;
  /** Changes the drawing's rows, which come top first. */
  readonly rows?: (rows: string[]) => string[];
}

/** A prediction goes cell by cell, so it is not made for a race with more visits or drawn cells than this. */
const MAX_CELLS = 1_000_000;

/** What a program with some variants prints. Nobody can tell if they make a plan illegal. */
export function predict(input: string, variants: readonly Variant[]): Prediction<string> {
  if (variants.length === 0) return { kind: "answer", answer: answer(input) };
  const race = parseRace(input);
  const { course } = race;
  if (course.width * course.height * race.participants.length > MAX_CELLS) return { kind: "unknown" };
  const participants = variants.reduce((all, each) => each.participants?.(all) ?? all, race.participants);
  // A parsed course follows ramps and loops through its caches, so another `grid` changes nothing but falls.
  const fallsOn = variants.find((each) => each.fallsOn)?.fallsOn;
  const ridden: Course = fallsOn
    ? Object.create(course, { grid: { value: Grid.of(course.rows.map(fallsOn)) } })
    : course;
  const rides = attempt(() => participants.map((participant) => ride(ridden, participant)));
  if (isInputError(rides)) return { kind: "unknown" };
  if (rides.flatMap(({ legs }) => legs).reduce((sum, { cells }) => sum + cells, 0) > MAX_CELLS)
    return { kind: "unknown" };
  return {
    kind: "answer",
    answer: rides.map(({ name, legs }) => predictResult(course, name, legs, variants)).join(""),
  };
}

function predictResult(course: Course, name: string, legs: readonly Leg[], variants: readonly Variant[]): string {
  const drawing = new Drawing(course);
  if (variants.some((each) => each.drawsOnMap)) drawing.grid.bytes.set(course.grid.bytes);
  const keepsSlashes = variants.every((each) => !each.overdrawsSlashes);
  let score = 0;
  for (const [index, leg] of legs.entries()) {
    const cells = variants.reduce((all, each) => each.visits?.(all, leg, legs[index - 1]) ?? all, visits(course, leg));
    for (const { column, row, glyph, points } of cells) {
      if (keepsSlashes && leg.kind === "ride") drawing.stroke(column, row, glyph.charCodeAt(0), 1);
      else drawing.grid.set(column, row, glyph.charCodeAt(0));
      score += points;
    }
  }
  const rows = variants.reduce((all, each) => each.rows?.(all) ?? all, drawing.grid.rows());
  return `${[...rows, scoreLabel(name) + score].join("\n")}\n`;
}
