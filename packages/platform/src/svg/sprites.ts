// The drawings that the page and the picture share. Each stands on the origin. Colours that depend on the theme come
// from its classes.
import { type Shape, shape, THEME } from "@games/core-text/svg";
import { DOUBLE_COIN, ENEMY, NOTHING, PIT } from "../rules/level";

/** What one tile shows. */
export interface TileLook {
  /** From 0. */
  readonly tile: number;
  /** Its cell of each row. */
  readonly sky: string;
  readonly ground: string;
  readonly isLast: boolean;
  /** Whether its coin has been collected. */
  readonly isTaken: boolean;
}

/** A tile with its number, its coin or enemy, and the flag if it is the last. */
export function tileSprite({ tile, sky, ground, isLast, isTaken }: TileLook): Shape {
  return shape("g", {}, [
    isLast && shape("path", { class: "flag", "stroke-width": 1.2, d: "M8 0v-27l11 4-11 4" }),
    ground !== PIT && shape("rect", { class: "soil", x: -11.5, width: 23, height: 24, rx: 2 }),
    ground !== PIT && shape("rect", { class: "turf", x: -12, width: 24, height: 4.5, rx: 2 }),
    ground === ENEMY && enemy(),
    sky !== NOTHING && coin(sky === DOUBLE_COIN, isTaken),
    shape("text", { class: "tile-number", y: 15 }, [String(tile + 1)]),
  ]);
}

/** The player, whose eyes are crossed after game over. */
export function playerSprite(hasLost: boolean): Shape {
  const eyes = hasLost ? "M-1.5-12l2 2m0-2l-2 2M2.5-12l2 2m0-2l-2 2" : "M0-11.7v1.4M3.2-11.7v1.4";
  return shape("g", { class: "hero" }, [
    shape("path", { class: "feet", fill: "none", "stroke-width": 1.8, d: "M-4-3v2.2h-1.5M3.5-3v2.2H5" }),
    shape("rect", { x: -7.5, y: -17, width: 15, height: 14.5, rx: 5.5 }),
    shape("rect", { fill: "#fff", x: -3.5, y: -14, width: 9.5, height: 6, rx: 3 }),
    shape("path", { stroke: THEME.ink, "stroke-width": 1.1, d: eyes }),
  ]);
}

function enemy(): Shape {
  return shape("g", { class: "enemy", fill: "#e0405a" }, [
    shape("path", { d: "M-9 0l-1-11 4.5 2.5L-4-15l4 4 4-4 1.5 6.5L10-11 9 0z" }),
    shape("path", { stroke: "#fff", "stroke-width": 1.6, d: "M-5-6.5l2.5 1.5M5-6.5L2.5-5" }),
  ]);
}

function coin(isDouble: boolean, isTaken: boolean): Shape {
  const discs = (isDouble ? [-3, 3] : [0]).map((x) =>
    shape("g", { transform: `translate(${x} ${-40 + x / 2})` }, [
      shape("circle", { r: 5.5 }),
      shape("path", { d: "M0-2.2v4.4" }),
    ]),
  );
  const gold = { fill: "#ffcb33", stroke: "#c98a08", "stroke-width": 1.1 };
  return shape("g", { class: isTaken ? "coin taken" : "coin", ...gold }, discs);
}
