import { scrollTo, type Tone } from "@games/core-text/explain";
import { type Action, type Course, type Leg, legalActions, type Participant, type Race } from "@games/hoverboards";
import { type CourseView, type Marker, TimedRide, type Trail } from "@games/hoverboards/svg";
import type { BoardPoint, BoardView, Timeline, TimelineMark } from "../../worker/engine";
import { thinMarks } from "../../worker/marks";
import type { Standings } from "../../worker/standings";

export interface SceneRider extends Trail {
  readonly index: number;
  readonly name: string;
  readonly colour: string;
  readonly score: number;
  readonly isLegal: boolean;
}

/** What a rider does and could do in the cursor's column. */
export interface ActionChoices {
  readonly index: number;
  readonly column: number;
  readonly current: Action | undefined;
  readonly legal: readonly Action[];
}

export interface Scene extends CourseView {
  readonly height: number;
  /** The course's width, or more if there are markers past its finish. */
  readonly columns: number;
  readonly riders: readonly SceneRider[];
  /** The selected rider's. */
  readonly markers: readonly Marker[];
  readonly choices: ActionChoices | undefined;
  readonly standings: Standings;
}

const COLUMNS = 80;
const ROWS = 32;

const TONES: Partial<Record<Leg["kind"], Tone>> = {
  ramp_up: "path",
  ramp_down: "path",
  jump: "prize",
  loop: "good",
  fall: "dim",
};

/** A race between the riders on one page of the ranking. The steps are those of the selected rider. */
export function timelineOf({ course, participants }: Race, page: Standings): Timeline<Scene> {
  // Colours go by the order of the input, so that a change in the ranking does not swap them.
  const indices = page.items.map(({ index }) => index).sort((a, b) => a - b);
  const colourOf = (index: number): string => `var(--rider-${indices.indexOf(index)})`;
  const standings = { ...page, items: page.items.map((item) => ({ ...item, colour: colourOf(item.index) })) };
  const rides = new Map(indices.map((index) => [index, new TimedRide(course, participants[index] as Participant)]));
  const selected = rides.get(standings.selected);
  const steps = selected?.steps ?? [];
  const duration = Math.max(0, ...Array.from(rides.values(), (timed) => timed.duration));
  const { width, height } = course;
  const allMarkers = selected?.markers() ?? [];
  const columns = allMarkers.reduce((most, { column }) => Math.max(most, column + 1), width);

  const scene = (tick: number, { centre, cursor }: BoardView): Scene => {
    const focus = centre ?? selected?.placeAt(tick) ?? { column: 0, row: 0 };
    const origin = {
      column: scrollTo(Math.floor(focus.column), columns, COLUMNS),
      row: scrollTo(Math.floor(focus.row), height, ROWS),
    };
    const [left, right] = [origin.column, origin.column + COLUMNS];
    const riders = Array.from(rides, ([index, timed]): SceneRider => {
      const trail = timed.trailBetween(left, right, tick, Math.floor(focus.column));
      const { name } = timed.participant;
      return { index, name, colour: colourOf(index), score: timed.scoreAt(tick), isLegal: !timed.fault, ...trail };
    });
    const rows = course.rows.slice(Math.max(0, height - origin.row - ROWS), height - origin.row);
    const markers = allMarkers.filter(({ column }) => column >= left && column <= right);
    const pointed = markers.find(({ column }) => column === cursor?.column)?.action.column;
    return {
      width,
      height,
      columns,
      origin,
      terrain: rows.reverse().map((row) => row.slice(left, right)),
      riders,
      markers,
      choices: cursor && choicesAt(course, rides, standings.selected, { ...cursor, column: pointed ?? cursor.column }),
      standings,
    };
  };

  return {
    duration,
    marks: selected ? thinMarks(marksOf(selected), duration) : [],
    stepCount: steps.length,
    steps,
    totalAt: (tick: number): number => selected?.scoreAt(tick) ?? 0,
    endOf: (step: number): number => selected?.endOf(step) ?? 0,
    scene,
  };
}

function marksOf(timed: TimedRide): TimelineMark[] {
  const marks = timed.steps.flatMap(({ leg: { kind, column } }, index): TimelineMark[] => {
    const tone = TONES[kind];
    return tone ? [{ tick: timed.endOf(index - 1), tone, label: `${kind}, column ${column}` }] : [];
  });
  return timed.fault === undefined ? marks : [...marks, { tick: timed.duration, tone: "bad", label: "illegal plan" }];
}

/** The choices are the selected rider's, unless the cursor is on a cell that only another rider passes through. */
function choicesAt(
  course: Course,
  rides: Map<number, TimedRide>,
  selected: number,
  cursor: BoardPoint,
): ActionChoices | undefined {
  const { column } = cursor;
  const index = [selected, ...rides.keys()].find((each) => rides.get(each)?.passes(cursor)) ?? selected;
  const timed = rides.get(index);
  if (timed === undefined) return undefined;
  const row = timed.rowAt(column);
  const legal = row === undefined ? [] : legalActions(course, { column, row }).map(({ action }) => action);
  return { index, column, current: timed.participant.actions.find((action) => action.column === column), legal };
}
