import { type Shape, shape, THEME } from "@games/core-text/svg";

const LEAF = "#3fae5a";
const GHOST = "M-8 8V-1a8 8 0 0116 0v9l-2.7-2.5L2.7 8 0 5.5-2.7 8l-2.6-2.5z";

const fill = (d: string, colour: string): Shape => shape("path", { d, fill: colour });
const circle = (cx: number, cy: number, r: number, colour: string): Shape =>
  shape("circle", { cx, cy, r, fill: colour });
const stroke = (d: string, colour: string, width: number = 1.5): Shape =>
  shape("path", { d, fill: "none", stroke: colour, "stroke-width": width });

/**
 * One of the kata's entities, drawn around 0, 0 in a square of 20. Any other name gives a plain dot.
 *
 * @param dotColour - The colour of dots and pellets, which depends on the background.
 */
export function drawEntity(name: string, dotColour: string): Shape[] {
  switch (name) {
    case "PowerPellet":
      return [shape("circle", { r: 8, fill: dotColour, opacity: 0.25 }), circle(0, 0, 5, dotColour)];
    case "Cherry":
      return [stroke("M-4 3Q-2-5 4-8 3-3 4.5 4", LEAF), circle(-4.5, 3.5, 4, "#e5384f"), circle(4.5, 5, 4, "#c92640")];
    case "Strawberry":
      return [
        fill("M0 9C-9 3-9-6 0-6s9 9 0 15z", "#ee4466"),
        stroke("M-5-6l5 1.5L5-6M0-9v4.5", LEAF, 2),
        stroke("M-3.5-1v.3M0 0v.3M3.5-1v.3M-1.8 3.5v.3M1.8 3.5v.3", "#ffe9b0", 1.2),
      ];
    case "Orange":
      return [circle(0, 1.5, 7.5, "#f7941d"), fill("M0-5q1-5 7-4-1 5-7 4z", LEAF)];
    case "Apple":
      return [
        fill("M0-4c8-5 11 5 5 11.5Q3 9.5 0 8q-3 1.5-5-.5C-11 1-8-9 0-4z", "#dd3b32"),
        stroke("M0-4q0-3 2.5-5", "#9a6a3a"),
      ];
    case "Melon":
      return [
        fill("M-10-3a10 10 0 0020 0z", LEAF),
        fill("M-7.5-3a7.5 7.5 0 0015 0z", "#ff7b8a"),
        stroke("M-3.5-.5V0M0 1v.5M3.5-.5V0", "#4a2430", 1.3),
      ];
    case "Galaxian":
      return [
        fill("M0-2l9 9-9-3-9 3z", "#22a9c9"),
        fill("M0-9.5q5 6 3 14.5h-6q-2-8.5 3-14.5z", "#9b7bff"),
        stroke("M0 6.5V9", "#f7941d", 2),
      ];
    case "Bell":
      return [circle(0, 6.5, 2.4, "#b97d10"), fill("M-8.5 6Q-6 3-6-2a6 6.5 0 0112 0q0 5 2.5 8z", "#f2b824")];
    case "Key":
      return [stroke("M-1.5-1.5a3.8 3.8 0 10-5.4-5.4 3.8 3.8 0 005.4 5.4L7.5 7.5M6 6L3.5 8.5M3 3L1 5", "#4fa8d8", 2.2)];
    case "VulnerableGhost":
      return [fill(GHOST, "#4f74f0"), stroke("M-3-3v.5M3-3v.5", "#fff", 2.2), stroke("M-3 2.8q3-2.5 6 0", "#fff", 1.1)];
    case "InvincibleGhost":
      return [fill(GHOST, "#ef4444"), fill("M-6-4l5 2.2q-1 3-3.5 2T-6-4zM6-4L1-1.8q1 3 3.5 2T6-4z", "#fff")];
    default:
      return [circle(0, 0, 2.2, dotColour)];
  }
}

/** Pac-Man, at the entities' scale. His mouth opens and closes once as `time` grows by 1. */
export function drawPacMan(time: number, isOut: boolean): Shape[] {
  const gape = 0.1 + 0.7 * Math.abs(Math.cos(Math.PI * (time + 0.25)));
  const [lipX, lipY] = [(10 * Math.cos(gape)).toFixed(2), (10 * Math.sin(gape)).toFixed(2)];
  const colours = isOut ? { fill: "#c9c2a6", stroke: "#8d876f" } : { fill: "#ffcc1f", stroke: "#c99400" };
  return [
    shape("path", { d: `M-2 0L${lipX} -${lipY}A10 10 0 1 0 ${lipX} ${lipY}z`, ...colours, "stroke-width": 0.6 }),
    stroke(isOut ? "M-2.5-7l3 3m0-3l-3 3" : "M-1-6v1", THEME.ink, 1.6),
  ];
}
