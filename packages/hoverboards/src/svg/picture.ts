import { clip, plural, type TextInput } from "@games/core-text";
import { checkPictureSize, type Shape, shape, THEME, writeSvg } from "@games/core-text/svg";
import { ride } from "../notation/answer";
import { parseRace } from "../notation/parse";
import type { Course } from "../rules/course";
import type { Ride } from "../rules/ride";
import { courseShapes, riderSprite } from "./drawings";
import { laneOf, pointsOf, poseAt, ROW_HEIGHT, waypointsOf } from "./geometry";

const MAX_RIDERS = 60;
const MAX_CELLS = 50_000;
const MAX_VISITS = 100_000;

/** A panel shows the course with as many riders as there are colours, and lists them under it. */
const COLOURS = ["#d01a6c", "#00798f", "#b35400", "#1b7d32", "#2757d8", "#8f2cc2"];
const ORIGIN = { column: 0, row: 0 };
const NAME_LENGTH = 24;

// Sizes in pixels.
const CELL = 20;
const MARGIN = 1.4 * CELL;
const EARTH = 2.8 * CELL;
const LINE = 22;
const MIN_WIDTH = 480;

const STYLE = `
  text { font-family: ${THEME.sans} }
  path, polyline { fill: none; stroke-linecap: round; stroke-linejoin: round }
  .grid { stroke: #5b3fe0 }
  .track { stroke: #35305c }
  .finish { stroke: ${THEME.ink}; stroke-linecap: butt }
  .ruler { fill: ${THEME.dim}; font-size: 14px; text-anchor: middle }
  .trail { stroke-width: 0.12 }
  .name { font-size: 15px; font-weight: 600 }`;

/**
 * A standalone picture of a race: the course with each rider's path, and their scores.
 *
 * @throws InputError for the first fault in the text or in a plan; `too-large` past 60 riders, a map of 50,000 cells, or
 * 100,000 visits in all.
 */
export function svg(text: TextInput): string {
  const { course, participants } = parseRace(text, { allowEmpty: true });
  checkPictureSize(participants.length, MAX_RIDERS, "riders");
  checkPictureSize(course.width * course.height, MAX_CELLS, "cells");
  const rides = participants.map((participant) => ride(course, participant));
  const visitCount = rides.flatMap(({ legs }) => legs).reduce((sum, { cells }) => sum + cells, 0);
  checkPictureSize(visitCount, MAX_VISITS, "visits");

  const width = Math.max(MIN_WIDTH, course.width * CELL + 2 * MARGIN);
  const ground = course.height * ROW_HEIGHT * CELL + MARGIN;
  const panels: Shape[] = [];
  let height = 0;
  do {
    const shown = rides.slice(panels.length * COLOURS.length).slice(0, COLOURS.length);
    panels.push(shape("g", { transform: `translate(0 ${height})` }, panel(course, shown, width, ground)));
    height += ground + EARTH + (shown.length + 0.7) * LINE;
  } while (panels.length * COLOURS.length < rides.length);

  const sky = shape("linearGradient", { id: "hoverboards-sky", x2: 0, y2: 1 }, [
    shape("stop", { offset: 0, "stop-color": "#e9e6ff" }),
    shape("stop", { offset: 1, "stop-color": "#fff1ea" }),
  ]);
  const background = [shape("defs", {}, [sky]), shape("rect", { width: "100%", height: "100%", fill: THEME.panel })];
  const title = `Hoverboards: ${plural(rides.length, "rider")}`;
  return writeSvg({ width, height, title, style: STYLE, shapes: [...background, ...panels] });
}

/** `ground` is the y of the ground. */
function panel(course: Course, rides: readonly Ride[], width: number, ground: number): Shape[] {
  const trails = rides.map(({ legs }, index) => {
    const lane = laneOf([ORIGIN, ...legs.flatMap((leg) => waypointsOf(course, leg))], index, ORIGIN);
    // The riders are spread along their paths, so that none hides another.
    const rider = riderSprite(poseAt(lane, (lane.length * (index + 0.5)) / rides.length));
    const colours = { fill: COLOURS[index], stroke: COLOURS[index], "stroke-width": 0 };
    return shape("g", colours, [shape("polyline", { class: "trail", points: pointsOf(lane) }), rider]);
  });
  const names = rides.map(({ name, score }, index) =>
    shape("text", { class: "name", x: MARGIN, y: ground + EARTH + (index + 1) * LINE, fill: COLOURS[index] }, [
      `${clip(name, NAME_LENGTH)}: ${plural(score, "point")}`,
    ]),
  );
  const terrain = courseShapes({ width: course.width, origin: ORIGIN, terrain: course.rows.toReversed() });
  return [
    shape("rect", { width, height: ground, fill: "url(#hoverboards-sky)" }),
    shape("rect", { y: ground, width, height: EARTH, fill: "#e6e1f4" }),
    shape("g", { transform: `translate(${MARGIN} ${ground}) scale(${CELL})` }, [...terrain, ...trails]),
    ...names,
  ];
}
