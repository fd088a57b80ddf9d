import { Grid } from "@games/core-text";
import type { Mistake } from "@games/core-text/check";
import { slashesPassed } from "../explain/steps";
import { formatRace } from "../notation/format";
import { Course } from "../rules/course";
import type { Leg } from "../rules/leg";
import type { Action } from "../rules/participant";
import type { Ride } from "../rules/ride";
import type { Place } from "../rules/terrain";
import { AIR, DOWN, FLAT, isSlash, UP } from "../rules/terrain";
import { loopOf, visits } from "../rules/visits";
import { type Discrepancy, visibleLegs } from "./compare";
import { type Heat, isLegal, startingAt } from "./shrink";

const CONTEST = "The contest's own solution has this fault too, so an online judge may not test it.";

const HINTS = {
  "finish-not-scored": "The finish cell is not scored. It is visited like any other, so its height counts.",
  "loop-start-not-scored":
    "A loop's start cell is scored only once. The lap visits it, and then the ride visits it again.",
  "jump-a-column-early":
    "A jump is begun a column early. The action's cell is ridden; the dots start in the next column.",
  "ramp-a-column-early":
    "A ramp is begun a column early. The action's cell is ridden; the ramp starts in the next column.",
  "fall-stopped-by-slash": "A fall is stopped by a slash. A rider falls through slashes, to the first _ or to row 0.",
  "slash-overdrawn": "A slash is overdrawn. Riding over a slash that this rider has already drawn leaves it there.",
  "no-fall-before-loop": `The rider does not fall before a loop. The fall comes first, and the lap starts where it lands. ${CONTEST}`,
  "strays-off-loop": `The lap strays off the loop's upper left side, onto the track just below it. ${CONTEST}`,
} as const;

type Id = keyof typeof HINTS;

function mistake(id: Id, control?: Heat): Mistake {
  return { id, hint: HINTS[id], control: control && isLegal(control) ? formatRace(control) : undefined };
}

/** The known mistakes that fit a wrong drawing or score. */
export function diagnose(discrepancy: Discrepancy): Mistake[] {
  const { ride, firstWrong, score = 0 } = discrepancy;
  if (firstWrong === undefined) {
    const missing = ride.score - score;
    const laps = ride.legs.filter((leg) => leg.kind === "loop");
    return [
      ...(missing === ride.legs.at(-1)?.points ? [mistake("finish-not-scored")] : []),
      ...(missing === laps.reduce((sum, lap) => sum + lap.row, 0) ? [mistake("loop-start-not-scored")] : []),
      ...(missing < 0 ? straying(ride) : []),
    ];
  }
  // A mistake explains the drawing only if its mark is on the first leg that goes wrong, or on the very next.
  const first = ride.legs.indexOf(firstWrong.leg);
  const suspects = ride.legs.slice(first, first + 2);
  const strays = trackBelowLoops(ride).some(({ column, row }) => discrepancy.isWrong(column, row));
  return [
    ...suspects.flatMap((leg) => markOf(discrepancy, leg) ?? []).map((id) => mistake(id)),
    ...noFall(ride, suspects),
    ...(strays ? straying(ride) : []),
  ];
}

/** The known mistakes that can make a program hang or crash on this ride. */
export function diagnoseSilence(ride: Ride): Mistake[] {
  return [...noFall(ride, ride.legs), ...straying(ride)];
}

/** The mistake whose mark a leg bears in the program's drawing. */
function markOf(discrepancy: Discrepancy, leg: Leg): Id | undefined {
  const { ride, expected, firstWrong } = discrepancy;
  const { column, row } = leg;
  const misdrawn = (x: number, y: number, glyph: number): boolean =>
    discrepancy.isWrong(x, y) && discrepancy.drawn(x, y) === glyph;
  switch (leg.kind) {
    case "jump":
      return misdrawn(column - 1, row, AIR) ? "jump-a-column-early" : undefined;
    case "ramp_up":
      return misdrawn(column - 1, row, UP) ? "ramp-a-column-early" : undefined;
    case "ramp_down":
      return misdrawn(column - 1, row, DOWN) || misdrawn(column - 1, row + 1, DOWN) ? "ramp-a-column-early" : undefined;
    case "fall": {
      const [slash] = slashesPassed(ride.course, leg);
      return slash !== undefined && misdrawn(column, slash, FLAT) ? "fall-stopped-by-slash" : undefined;
    }
    case "ride": {
      if (firstWrong?.leg !== leg || firstWrong.row !== row) return undefined;
      const isOverdrawn = isSlash(expected.at(firstWrong.column, row)) && misdrawn(firstWrong.column, row, FLAT);
      return isOverdrawn ? "slash-overdrawn" : undefined;
    }
    default:
      return undefined;
  }
}

function noFall({ course, legs, name }: Ride, suspects: readonly Leg[]): Mistake[] {
  const lap = legs.find(
    (leg, index) => leg.kind === "loop" && legs[index - 1]?.kind === "fall" && suspects.includes(leg),
  );
  if (lap === undefined) return [];
  const loop = loopOf(course, lap);
  // The same lap, ridden into along its floor.
  const alone = {
    course,
    participants: [{ name, actions: [{ kind: "loop", column: lap.column } as const] }],
  };
  const control = startingAt(alone, Math.max(0, loop.column - (loop.sides.at(-1) as number) - 1), lap.row);
  return [mistake("no-fall-before-loop", control)];
}

/** The `_` cells just below the upper left side of a loop that is ridden: the one side where a lap descends a `/`. */
function trackBelowLoops(ride: Ride): Place[] {
  const cells: Place[] = [];
  for (const lap of visibleLegs(ride).filter((leg) => leg.kind === "loop")) {
    let previous = lap.row;
    for (const { column, row, glyph } of visits(ride.course, lap)) {
      if (glyph === "/" && row < previous && ride.course.grid.at(column, row - 1) === FLAT)
        cells.push({ column, row: row - 1 });
      previous = row;
    }
  }
  return cells;
}

function straying(ride: Ride): Mistake[] {
  const cells = trackBelowLoops(ride);
  if (cells.length === 0) return [];
  // The same race with a slash in place of that track, which holds a rider as well but leads nowhere.
  const grid = Grid.of(ride.course.rows);
  for (const { column, row } of cells) grid.set(column, row, UP);
  return [
    mistake("strays-off-loop", {
      course: Course.of(grid.rows()),
      participants: [{ name: ride.name, actions: actionsOf(ride) }],
    }),
  ];
}

function actionsOf({ legs }: Ride): Action[] {
  return legs.flatMap(({ kind, column, cells }): Action[] => {
    if (kind === "ride" || kind === "fall" || kind === "finish") return [];
    return [{ kind, column: kind === "loop" ? column : column - 1, length: Math.max(1, cells) }];
  });
}
