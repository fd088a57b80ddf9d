import { attempt, clip, isInputError, optionsOf, plural, type TextInput } from "@games/core-text";
import {
  type Child,
  checkPictureSize,
  type Pose,
  type Shape,
  shape,
  sprite,
  THEME,
  writeSvg,
} from "@games/core-text/svg";
import { explain, type Step } from "../explain/steps";
import { formatProgress } from "../notation/answer";
import { toMoves } from "../notation/arguments";
import { parseLevels, parsePlays } from "../notation/parse";
import { START } from "../rules/game";
import { lastTile } from "../rules/level";
import type { Play } from "../rules/play";
import { movingPose, restingPose, SURFACE, tilePose } from "./geometry";
import { playerSprite, tileSprite } from "./sprites";

/** What to draw. */
export interface SvgOptions {
  /** Moves to draw on each level, in place of the input's own plays. */
  readonly inputs?: string | undefined;
}

const MAX_PLAYS = 100;
const MAX_TILES = 2000;
const MAX_MOVES = 10_000;

// Sizes in pixels. Each play has a panel: its caption over its level.
const TILE = 56;
const CAPTION = 34;
const BOARD = 3.5 * TILE;
const GAP = 10;
const MIN_WIDTH = 480;
/** About the width of a caption's letter, and the room that its result needs. */
const LETTER = 8.5;
const RESULT = 330;

const STYLE = `
  text { font-family: ${THEME.sans}; font-size: 15px; fill: ${THEME.ink} }
  path { stroke-linecap: round; stroke-linejoin: round }
  .inputs { font-family: ${THEME.mono}; font-size: 14px; font-weight: 600 }
  .unplayed { fill: ${THEME.dim}; font-weight: 400 }
  .result { font-weight: 600; text-anchor: end }
  .completed { fill: ${THEME.good} }
  .game-over { fill: ${THEME.bad} }
  .route { fill: none; stroke: #5b3fe0; stroke-width: 0.04; stroke-dasharray: 0.02 0.09 }
  .points { fill: ${THEME.prize}; font-size: 6px; font-weight: 700; text-anchor: middle }
  .soil { fill: #dcb98f }
  .turf { fill: #4bb163 }
  .tile-number { fill: #6b4c2a; font-size: 5.5px; text-anchor: middle }
  .flag { fill: ${THEME.good}; stroke: ${THEME.good} }
  .taken { opacity: 0.45 }
  .hero { fill: #5b3fe0 }
  .feet { stroke: ${THEME.ink} }`;

/**
 * A standalone picture of an input: for each play, its level, the player's route and the result. A game need not be
 * over, and a lone level with no inputs is drawn with the player at the start.
 *
 * @throws InputError for the first fault in the text; `too-large` past 100 plays, or 2,000 tiles or 10,000 inputs in all.
 */
export function svg(text: TextInput, options?: SvgOptions): string {
  const plays = playsToDraw(text, optionsOf(options).inputs);
  const tiles = Math.max(...plays.map(({ level }) => level.ground.length));
  // The right margin has room for a player who jumps past the last tile.
  const width = Math.max(MIN_WIDTH, (tiles + 1.5) * TILE);
  const pitch = CAPTION + BOARD + GAP;
  const sky = shape("linearGradient", { id: "platform-sky", x2: 0, y2: 1 }, [
    shape("stop", { offset: 0, "stop-color": "#c9ebfb" }),
    shape("stop", { offset: 1, "stop-color": "#f2fbf4" }),
  ]);
  return writeSvg({
    width,
    height: plays.length * pitch - GAP,
    title: `Platform: ${plural(plays.length, "play")}`,
    style: STYLE,
    shapes: [
      shape("defs", {}, [sky]),
      shape("rect", { width: "100%", height: "100%", fill: THEME.panel }),
      ...plays.map((play, index) => shape("g", { transform: `translate(0 ${index * pitch})` }, panel(play, width))),
    ],
  });
}

function playsToDraw(text: TextInput, inputs: string | undefined): Play[] {
  const onEachLevel = (moves: string): Play[] => parseLevels(text).map((level) => ({ level, inputs: moves }));
  const read = inputs === undefined ? attempt(() => parsePlays(text)) : onEachLevel(toMoves(inputs));
  // Only a lone level is drawn without inputs. With several, that would drop the plays of those that have some.
  if (isInputError(read) && (read.code !== "no-inputs" || parseLevels(text).length > 1)) throw read;
  const plays: Play[] = [];
  let count = 0;
  for (const play of isInputError(read) ? onEachLevel("") : read) if (++count <= MAX_PLAYS) plays.push(play);
  const tiles = plays.reduce((sum, { level }) => sum + level.ground.length, 0);
  const moves = plays.reduce((sum, play) => sum + play.inputs.length, 0);
  checkPictureSize(count, MAX_PLAYS, "plays");
  checkPictureSize(tiles, MAX_TILES, "tiles to draw");
  checkPictureSize(moves, MAX_MOVES, "inputs");
  return plays;
}

function panel(play: Play, width: number): Child[] {
  const steps = [...explain(play)];
  const { status } = steps.at(-1)?.after ?? START;
  const inputs = clip(play.inputs, Math.floor((width - RESULT) / LETTER));
  const baseline = CAPTION - 12;
  return [
    shape("text", { class: "inputs", x: 12, y: baseline }, [
      inputs.slice(0, steps.length),
      shape("tspan", { class: "unplayed" }, [inputs.slice(steps.length)]),
    ]),
    inputs !== "" &&
      shape("text", { class: `result ${status}`, x: width - 12, y: baseline }, [formatProgress(play).trimEnd()]),
    shape("rect", { y: CAPTION, width, height: BOARD, fill: "url(#platform-sky)" }),
    shape(
      "g",
      { transform: `translate(${TILE / 2} ${CAPTION + BOARD - 0.4 * TILE}) scale(${TILE})` },
      board(play, steps),
    ),
  ];
}

/** The level and the play, in tiles. */
function board({ level }: Play, steps: readonly Step[]): Shape[] {
  const gains = new Map(steps.filter(({ points }) => points > 0).map(({ after, points }) => [after.collected, points]));
  const state = steps.at(-1)?.after ?? START;
  const tiles = Array.from(level.ground, (ground, tile) => {
    const look = {
      tile,
      ground,
      sky: level.sky.charAt(tile),
      isLast: tile === lastTile(level),
      isTaken: gains.has(tile),
    };
    const label = gains.has(tile) && shape("text", { class: "points", y: -50 }, [`+${gains.get(tile)}`]);
    return sprite(tilePose(tile), [tileSprite(look), label]);
  });
  return [
    ...tiles,
    // A move that is repeated, such as a second U, has the same curve.
    shape("path", { class: "route", d: [...new Set(steps.map(curveOf))].join("") }),
    sprite(restingPose(state, level.ground[state.tile]), [playerSprite(state.status === "game-over")]),
  ];
}

/** The route is drawn at the height of the player's body, not of the feet. */
const BODY = 0.35;

/** A parabola is a quadratic Bézier curve whose control point is twice as high as its top. */
function curveOf(step: Step): string {
  const [from, top, to] = [0, 0.5, 1].map((progress) => movingPose(step, progress)) as [Pose, Pose, Pose];
  const point = (x: number, y: number): string => `${x} ${(y - BODY).toFixed(2)}`;
  const start = `M${point(from.x, from.y)}`;
  if (from.x === to.x) return `${start}L${point(top.x, top.y)}`;
  return `${start}Q${point(top.x, 2 * top.y - SURFACE)} ${point(to.x, to.y)}`;
}
