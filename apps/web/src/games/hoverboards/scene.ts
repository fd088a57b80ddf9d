import { scrollTo, type Tone } from "@games/core-text/explain";
import { type Action, type Course, type Leg, legalActions, type Participant, type Race } from "@games/hoverboards";
import type { CourseView, Waypoint } from "@games/hoverboards/svg";
import type { Mark, Point, Replay, TableStep, View } from "../../worker/engine";
import { thinMarks } from "../../worker/marks";
import type { Standings } from "../../worker/standings";
import { TimedRide } from "./timed-ride";

export interface Rider {
  readonly index: number;
  readonly name: string;
  readonly score: number;
  readonly isLegal: boolean;
  /** Where the rider is at each tick from `firstTick`, over the part of the ride that can be seen. */
  readonly trail: readonly Waypoint[];
  readonly firstTick: number;
  readonly duration: number;
}

/** What a rider does and could do in the cursor's column. */
export interface ActionChoices {
  readonly index: number;
  readonly name: string;
  readonly column: number;
  readonly current: Action | undefined;
  readonly legal: readonly Action[];
}

export interface Scene extends CourseView {
  readonly height: number;
  /** In the order of the input, which gives them their colours. */
  readonly riders: readonly Rider[];
  /** The selected rider's. */
  readonly actions: readonly (Action & { readonly isIllegal: boolean })[];
  readonly choices: ActionChoices | undefined;
  readonly standings: Standings;
}

const COLUMNS = 80;
const ROWS = 32;
/** How many ticks of a trail are given, before and after the moment at which it is in view. */
const REACH = 300;

const TONES: Partial<Record<Leg["kind"], Tone>> = {
  ramp_up: "path",
  ramp_down: "path",
  jump: "prize",
  loop: "good",
  fall: "dim",
};

/** A race between the riders on one page of the ranking, told from the side of the selected one. */
export function replayOf({ course, participants }: Race, standings: Standings): Replay<Scene> {
  const indices = standings.items.map(({ index }) => index).sort((a, b) => a - b);
  const rides = new Map(indices.map((index) => [index, new TimedRide(course, participants[index] as Participant)]));
  const selected = rides.get(standings.selected);
  const steps = selected?.steps ?? [];
  const duration = Math.max(0, ...Array.from(rides.values(), (timed) => timed.duration));

  const scene = (tick: number, { centre, cursor }: View): Scene => {
    const focus = centre ?? (selected && placeAt(selected, tick)) ?? { column: 0, row: 0 };
    const { width, height } = course;
    const origin = {
      column: scrollTo(Math.floor(focus.column), width, COLUMNS),
      row: scrollTo(Math.floor(focus.row), height, ROWS),
    };
    const isGiven = ({ column }: { column: number }): boolean =>
      column >= origin.column && column <= origin.column + COLUMNS;
    const riders = Array.from(rides, ([index, timed]): Rider => {
      const { participant, fault, duration } = timed;
      const moment = Math.min(duration, isGiven(placeAt(timed, tick)) ? tick : timed.tickAt(Math.floor(focus.column)));
      const from = Math.max(0, moment - REACH);
      const reach = timed.points(from, Math.min(duration, moment + REACH));
      const first = Math.max(0, reach.findIndex(isGiven));
      const trail = reach.slice(first, Math.max(first, reach.findLastIndex(isGiven)) + 1);
      const firstTick = from + first;
      return { index, name: participant.name, score: timed.scoreAt(tick), isLegal: !fault, trail, firstTick, duration };
    });
    const rows = course.rows.slice(Math.max(0, height - origin.row - ROWS), height - origin.row);
    const actions = selected?.participant.actions.filter(isGiven).slice(0, COLUMNS) ?? [];
    return {
      width,
      height,
      origin,
      terrain: rows.reverse().map((row) => row.slice(origin.column, origin.column + COLUMNS)),
      riders,
      actions: actions.map((action) => ({ ...action, isIllegal: action === selected?.fault?.action })),
      choices: cursor && choicesAt(course, rides, standings.selected, cursor),
      standings,
    };
  };

  return {
    duration,
    marks: selected ? thinMarks(marksOf(selected), duration) : [],
    stepCount: steps.length,
    steps: (from: number, to: number): TableStep[] =>
      steps.slice(from, to).map((step) => ({ ...step, isFault: step.fault !== undefined })),
    totalAt: (tick: number): number => selected?.scoreAt(tick) ?? 0,
    endOf: (step: number): number => selected?.endOf(step) ?? 0,
    scene,
  };
}

function placeAt(timed: TimedRide, tick: number): Point {
  const moment = Math.min(tick, timed.duration);
  return timed.points(moment, moment)[0] as Point;
}

function marksOf(timed: TimedRide): Mark[] {
  const marks = timed.steps.flatMap(({ leg: { kind, column } }, index): Mark[] => {
    const tone = TONES[kind];
    return tone ? [{ tick: timed.endOf(index - 1), tone, label: `${kind}, column ${column}` }] : [];
  });
  return timed.fault === undefined ? marks : [...marks, { tick: timed.duration, tone: "bad", label: "illegal plan" }];
}

/** A cell belongs to the selected rider, unless only another one rides through it. So does every marker. */
function choicesAt(
  course: Course,
  rides: Map<number, TimedRide>,
  selected: number,
  cursor: Point,
): ActionChoices | undefined {
  const { column } = cursor;
  const index = [selected, ...rides.keys()].find((each) => rides.get(each)?.rowAt(column) === cursor.row) ?? selected;
  const timed = rides.get(index);
  if (timed === undefined) return undefined;
  const { name, actions } = timed.participant;
  const row = timed.rowAt(column);
  const legal = row === undefined ? [] : legalActions(course, { column, row }).map(({ action }) => action);
  return { index, name, column, current: actions.find((action) => action.column === column), legal };
}
