import type { Mistake } from "@games/core-text/check";
import { parseRace } from "../notation/parse";
import type { Leg } from "../rules/leg";
import type { Action, Participant } from "../rules/participant";
import { type Ride, ride } from "../rules/ride";
import type { Visit } from "../rules/visits";
import { EXPERIMENTS } from "./cases";
import { firstWrong, type Printed, splitOutput, withoutPadding } from "./printed";
import { type Trap, trapsOf, trapsTaken } from "./straying";
import type { TopicId } from "./topics";
import { predict, type WrongRules } from "./wrong-rules";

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
  "no-fall-before-loop":
    "The rider does not fall before a loop. The fall comes first, and the lap starts where it lands.",
  "strays-off-loop": `The lap strays off the loop's upper left side, onto the track just below it. ${CONTEST}`,
} as const;

type MistakeId = keyof typeof HINTS;

/**
 * One form of a mistake: the wrong rules that predict its output, and another race on which they change the result. Where
 * a different mistake predicts the same, the control is a race on which only that one goes wrong.
 */
type Form = readonly [id: MistakeId, topic: TopicId, experiment: string, rules: WrongRules, control?: string];

/** Wrong rules that change the visits of some kinds of leg. */
function changing(kinds: readonly Leg["kind"][], change: (cells: Visit[], leg: Leg) => Visit[]): WrongRules {
  return { visits: (cells: Visit[], leg: Leg): Visit[] => (kinds.includes(leg.kind) ? change(cells, leg) : cells) };
}

const firstNotScored = (cells: Visit[]): Visit[] => cells.with(0, { ...(cells[0] as Visit), points: 0 });
const drawnToTheLeft = (cells: Visit[]): Visit[] => cells.map((cell) => ({ ...cell, column: cell.column - 1 }));

const swappedWithActionCell = (cells: Visit[]): Visit[] => [
  ...drawnToTheLeft(cells),
  { ...(cells.at(-1) as Visit), glyph: "_", points: 0 },
];

function drawnOnActionCell(cells: Visit[], { kind, column, row }: Leg): Visit[] {
  const actionCell = { column: column - 1, row: kind === "ramp_down" ? row + 1 : row };
  return [{ ...(cells[0] as Visit), ...actionCell, points: 0 }, ...cells];
}

function withEarlyJumps({ name, actions }: Participant): Participant {
  const early = (action: Action): Action =>
    action.kind === "jump" ? { ...action, column: action.column - 1 } : action;
  return { name, actions: actions.map(early) };
}

const followsFall = (leg: Leg, previous: Leg | undefined): boolean => leg.kind === "loop" && previous?.kind === "fall";

const FORMS: readonly Form[] = [
  ["finish-not-scored", "finish", EXPERIMENTS.highFinish, changing(["finish"], firstNotScored)],
  ["loop-start-not-scored", "loop", EXPERIMENTS.highLoop, changing(["loop"], firstNotScored)],
  ["jump-a-column-early", "jump", EXPERIMENTS.jump, changing(["jump"], drawnToTheLeft)],
  ["jump-a-column-early", "jump", EXPERIMENTS.jump, { plan: withEarlyJumps }],
  ...[drawnOnActionCell, drawnToTheLeft, swappedWithActionCell].flatMap((change): Form[] => [
    ["ramp-a-column-early", "ramp-up", EXPERIMENTS.rampUp, changing(["ramp_up"], change)],
    ["ramp-a-column-early", "ramp-down", EXPERIMENTS.rampDown, changing(["ramp_down"], change)],
    ["ramp-a-column-early", "ramp-up", EXPERIMENTS.rampUp, changing(["ramp_up", "ramp_down"], change)],
  ]),
  [
    "fall-stopped-by-slash",
    "fall",
    EXPERIMENTS.fallPastSlash,
    { fallsOn: (row: string): string => row.replace(/[/\\]/g, "_") },
  ],
  ["slash-overdrawn", "ride", EXPERIMENTS.plainLoop, { overdrawsSlashes: true }, EXPERIMENTS.jumpOutOfLoop],
  [
    "no-fall-before-loop",
    "loop",
    EXPERIMENTS.fallIntoLoop,
    {
      visits: (cells: Visit[], leg: Leg, previous: Leg | undefined): Visit[] =>
        followsFall(leg, previous) ? [] : cells,
    },
  ],
];

/** A prediction goes cell by cell, so it is not made for a race with more visits or drawn cells than this. */
const MAX_CELLS = 1_000_000;

/** The known mistakes that predict a wrong output; or, with no output, those that can crash or hang on this input. */
export function diagnose(input: string, output: string | undefined): Mistake[] {
  const { course, participants } = parseRace(input);
  if (course.width * course.height * participants.length > MAX_CELLS) return [];
  const rides = participants.map((participant) => ride(course, participant));
  if (rides.flatMap(({ legs }) => legs).reduce((sum, { cells }) => sum + cells, 0) > MAX_CELLS) return [];
  if (output === undefined) return [...stuckBeforeLoop(rides), ...straying(rides.flatMap(trapsOf))];

  const forms = FORMS.filter(([, , , rules]) => predicts(rules, input, output));
  const mistakes = forms
    .filter(([id], index) => forms.findIndex(([other]) => other === id) === index)
    .map(([id, topic, race, rules, control]): Mistake => {
      const fits = (other: string | undefined): boolean => other !== undefined && predicts(rules, race, other);
      return { id, topic, hint: HINTS[id], experiments: [{ input: race, predicts: fits }], control };
    });
  const wrong = firstWrong(input, output);
  return [...mistakes, ...straying(wrong ? trapsTaken(wrong) : [])];
}

/** Whether wrong rules predict the first wrong result exactly, and are contradicted by no other participant's. */
function predicts(rules: WrongRules, input: string, output: string): boolean {
  const matches = (printed: Printed): boolean | undefined => {
    const predicted = predict(rules, printed.ride.course, printed.participant);
    if (predicted === undefined) return undefined;
    const isSameRow = (row: string, index: number): boolean =>
      withoutPadding(row) === withoutPadding(printed.rows[index] ?? "");
    return predicted.score === printed.score && predicted.rows.every(isSameRow);
  };
  const wrong = firstWrong(input, output);
  return (
    wrong !== undefined && matches(wrong) === true && ![...splitOutput(input, output)].map(matches).includes(false)
  );
}

/** A program that looks for a loop before it falls never finds one. It must manage a fall and a loop that are apart. */
function stuckBeforeLoop(rides: readonly Ride[]): Mistake[] {
  if (!rides.some(({ legs }) => legs.some((leg, index) => followsFall(leg, legs[index - 1])))) return [];
  const id = "no-fall-before-loop";
  const experiment = {
    input: EXPERIMENTS.fallIntoLoop,
    predicts: (output: string | undefined): boolean => output === undefined,
  };
  return [
    {
      id,
      topic: "loop",
      hint: `${HINTS[id]} ${CONTEST}`,
      experiments: [experiment],
      control: EXPERIMENTS.fallThenLoop,
    },
  ];
}

/** A program that strays must do so on another loop with the same glyph under its side, and pass without that glyph. */
function straying(traps: readonly Trap[]): Mistake[] {
  if (traps.length === 0) return [];
  const id = "strays-off-loop";
  const input = traps.some(({ glyph }) => glyph === "_") ? EXPERIMENTS.trackInLoop : EXPERIMENTS.slashInLoop;
  const fits = (output: string | undefined): boolean => {
    if (output === undefined) return true;
    const wrong = firstWrong(input, output);
    return wrong !== undefined && trapsTaken(wrong).length > 0;
  };
  return [
    { id, topic: "loop", hint: HINTS[id], experiments: [{ input, predicts: fits }], control: EXPERIMENTS.plainLoop },
  ];
}
