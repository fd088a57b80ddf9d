import type { Step } from "../explain/steps";

/** The score after some collisions, and its place on the chart: from 0 to 100, across and down. */
export interface ChartPoint {
  /** How many collisions have been played. */
  readonly tick: number;
  readonly total: number;
  readonly x: number;
  readonly y: number;
}

/** A life that was gained (`good`) or lost (`bad`). */
export interface LifeMarker extends ChartPoint {
  readonly tone: "good" | "bad";
  readonly label: string;
}

/** The chart of a game's score. Its size does not grow with the game's. */
export interface Chart {
  /** How many collisions were played. */
  readonly duration: number;
  /** The scores at the bottom and at the top. */
  readonly low: number;
  readonly high: number;
  /** The `points` of the score's polyline, and of the polygon under it, in a box of 100 by 100. */
  readonly line: string;
  readonly area: string;
  readonly markers: readonly LifeMarker[];
  /** Whether the game has more changes of life than markers. */
  readonly isThinned: boolean;
  /** The point at any tick from 0 to `duration`. */
  at(tick: number): ChartPoint;
}

const MAX_SEGMENTS = 200;
/** More markers than this would hide the line. Past it, each stretch of the chart shows one. */
const MAX_MARKERS = 24;

/** Lays out the score over a game's steps, from its starting points. */
export function scoreChart(steps: Iterable<Step>, start: number): Chart {
  const totals = [start];
  const changes: Pick<LifeMarker, "tick" | "tone" | "label">[] = [];
  let [low, high] = [start, start];
  for (const { total, livesChange, what: label } of steps) {
    const tick = totals.push(total) - 1;
    low = Math.min(low, total);
    high = Math.max(high, total);
    if (livesChange !== 0) changes.push({ tick, tone: livesChange > 0 ? "good" : "bad", label });
  }
  const duration = totals.length - 1;
  const at = (tick: number): ChartPoint => {
    const total = totals[tick] ?? start;
    return {
      tick,
      total,
      x: (100 * tick) / Math.max(1, duration),
      y: 100 - (100 * (total - low)) / Math.max(1, high - low),
    };
  };

  const segments = Math.max(1, Math.min(duration, MAX_SEGMENTS));
  const line = Array.from({ length: segments + 1 }, (_, index) => at(Math.round((index * duration) / segments)))
    .map(({ x, y }) => `${+x.toFixed(2)},${+y.toFixed(2)}`)
    .join(" ");
  const isThinned = changes.length > MAX_MARKERS;
  const shown = new Map<number, (typeof changes)[number]>();
  for (const change of changes) {
    const slot = isThinned ? Math.ceil((MAX_MARKERS * change.tick) / duration) : change.tick;
    // Where a stretch has both tones, they take turns.
    if (!shown.has(slot) || change.tone === (slot % 2 === 0 ? "good" : "bad")) shown.set(slot, change);
  }
  const markers = Array.from(shown.values(), (change) => ({ ...change, ...at(change.tick) }));
  return { duration, low, high, line, area: `0,100 ${line} ${at(duration).x},100`, markers, isThinned, at };
}
