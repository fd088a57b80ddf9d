import { attempt, Grid, isInputError } from "@games/core-text";
import type { Course } from "../rules/course";
import { Drawing } from "../rules/drawing";
import type { Leg } from "../rules/leg";
import type { Participant } from "../rules/participant";
import { ride } from "../rules/ride";
import { type Visit, visits } from "../rules/visits";

/** The rules with one thing changed. It predicts what a program with a known mistake prints. */
export interface WrongRules {
  /** Changes the map that decides where falls end. */
  readonly fallsOn?: (row: string) => string;
  /** Changes the plan. */
  readonly plan?: (participant: Participant) => Participant;
  /** Changes the visits of a leg. */
  readonly visits?: (cells: Visit[], leg: Leg, previous: Leg | undefined) => Visit[];
  /** Whether plain riding draws `_` even over a slash. */
  readonly overdrawsSlashes?: boolean;
}

/** The drawing's rows, top first, and the score. There is no prediction if the wrong rules make the plan illegal. */
export function predict(
  rules: WrongRules,
  course: Course,
  participant: Participant,
): { rows: string[]; score: number } | undefined {
  // A parsed course follows ramps and loops through its caches, so another `grid` changes nothing but falls.
  const grid = rules.fallsOn && Grid.of(course.rows.map(rules.fallsOn));
  const ridden: Course = grid ? Object.create(course, { grid: { value: grid } }) : course;
  const legs = attempt(() => ride(ridden, rules.plan?.(participant) ?? participant).legs);
  if (isInputError(legs)) return undefined;
  const drawing = new Drawing(course);
  let score = 0;
  for (const [index, leg] of legs.entries()) {
    const cells = visits(course, leg);
    for (const { column, row, glyph, points } of rules.visits?.(cells, leg, legs[index - 1]) ?? cells) {
      if (rules.overdrawsSlashes && leg.kind === "ride") drawing.grid.set(column, row, glyph.charCodeAt(0));
      else drawing.stroke(column, row, glyph.charCodeAt(0), 1);
      score += points;
    }
  }
  return { rows: drawing.grid.rows(), score };
}
