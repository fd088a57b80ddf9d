import { scrollTo, type Tone } from "@games/core-text/explain";
import { type Action, type Course, type Leg, legalActions, type Participant, type Race } from "@games/hoverboards";
import { explain } from "@games/hoverboards/explain";
import type { Mark, Point, Run, View } from "../../worker/engine";
import { thin } from "../../worker/marks";
import type { Standings } from "../../worker/standings";
import { Tape } from "../../worker/windowed-sequence";
import { Journey, type Waypoint } from "./timed-ride";

export interface Rider {
  readonly run: number;
  readonly name: string;
  readonly score: number;
  readonly isLegal: boolean;
  /** Where the rider is at each tick from `firstTick`, over the part of the ride that can be seen. */
  readonly trail: readonly Waypoint[];
  readonly firstTick: number;
  readonly duration: number;
}

/** What a rider does and could do in the cursor's column. */
export interface Offer {
  readonly run: number;
  readonly name: string;
  readonly column: number;
  readonly current: Action | undefined;
  readonly legal: readonly Action[];
}

export interface Scene {
  readonly width: number;
  readonly height: number;
  /** The bottom left cell of the part that is given, and that part's rows, bottom first. */
  readonly origin: Point;
  readonly terrain: readonly string[];
  /** In the order of the input, which gives them their colours. */
  readonly riders: readonly Rider[];
  /** The selected rider's. */
  readonly actions: readonly (Action & { readonly isIllegal: boolean })[];
  readonly offer: Offer | undefined;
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
export function runOf({ course, participants }: Race, standings: Standings): Run<Scene> {
  const runs = standings.items.map(({ run }) => run).sort((a, b) => a - b);
  const journeys = new Map(runs.map((run) => [run, new Journey(course, participants[run] as Participant)]));
  const selected = journeys.get(standings.selected);
  const duration = Math.max(0, ...Array.from(journeys.values(), (journey) => journey.duration));

  const scene = (tick: number, { centre, cursor }: View): Scene => {
    const focus = centre ?? (selected && placeAt(selected, tick)) ?? { column: 0, row: 0 };
    const { width, height } = course;
    const origin = {
      column: scrollTo(Math.floor(focus.column), width, COLUMNS),
      row: scrollTo(Math.floor(focus.row), height, ROWS),
    };
    const isGiven = ({ column }: { column: number }): boolean =>
      column >= origin.column && column <= origin.column + COLUMNS;
    const riders = Array.from(journeys, ([run, journey]): Rider => {
      const { participant, isLegal, duration } = journey;
      const moment = Math.min(
        duration,
        isGiven(placeAt(journey, tick)) ? tick : journey.tickAt(Math.floor(focus.column)),
      );
      const from = Math.max(0, moment - REACH);
      const reach = journey.points(from, Math.min(duration, moment + REACH));
      const first = Math.max(0, reach.findIndex(isGiven));
      const trail = reach.slice(first, Math.max(first, reach.findLastIndex(isGiven)) + 1);
      const firstTick = from + first;
      return { run, name: participant.name, score: journey.scoreAt(tick), isLegal, trail, firstTick, duration };
    });
    const rows = course.rows.slice(Math.max(0, height - origin.row - ROWS), height - origin.row);
    const actions = selected?.participant.actions.filter(isGiven).slice(0, COLUMNS) ?? [];
    return {
      width,
      height,
      origin,
      terrain: rows.reverse().map((row) => row.slice(origin.column, origin.column + COLUMNS)),
      riders,
      actions: actions.map((action) => ({ ...action, isIllegal: action === selected?.fault })),
      offer: cursor && offerAt(course, journeys, standings.selected, cursor),
      standings,
    };
  };

  return {
    duration,
    marks: selected ? thin(marksOf(selected), duration) : [],
    steps: new Tape(() => (selected ? explain(selected.ride) : [])),
    stepCount: selected?.stepCount ?? 0,
    endOf: (step: number): number => selected?.endOf(step) ?? 0,
    scene,
  };
}

function placeAt(journey: Journey, tick: number): Point {
  const moment = Math.min(tick, journey.duration);
  return journey.points(moment, moment)[0] as Point;
}

function marksOf(journey: Journey): Mark[] {
  const marks = journey.legs.flatMap(({ kind, column }, index): Mark[] => {
    const tone = TONES[kind];
    return tone ? [{ tick: journey.endOf(index - 1), tone, label: `${kind}, column ${column}` }] : [];
  });
  return journey.isLegal ? marks : [...marks, { tick: journey.duration, tone: "bad", label: "illegal plan" }];
}

/** A cell belongs to the selected rider, unless only another one rides through it. */
function offerAt(course: Course, journeys: Map<number, Journey>, selected: number, cursor: Point): Offer | undefined {
  const { column } = cursor;
  const run =
    [selected, ...journeys.keys()].find((each) => journeys.get(each)?.rowAt(column) === cursor.row) ?? selected;
  const journey = journeys.get(run);
  if (journey === undefined) return undefined;
  const { name, actions } = journey.participant;
  const row = journey.rowAt(column);
  const legal = row === undefined ? [] : legalActions(course, { column, row }).map(({ action }) => action);
  return { run, name, column, current: actions.find((action) => action.column === column), legal };
}
