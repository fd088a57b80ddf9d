import { badArgument, Grid, replaceCharacters } from "@games/core-text";
import { GapTable } from "./fast/gap-table";
import { LoopCache } from "./fast/loop-cache";
import { TrackCache } from "./fast/track-cache";

/** A checked map, from `parseRace`. It never changes, so all riders share what has been worked out about it. */
export class Course {
  /** The map's rows, top first, each ending in the finish line. */
  readonly rows: readonly string[];
  /** The number of columns, including the finish line. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** @internal The finish line's column. */
  readonly finish: number;
  /** @internal */
  readonly grid: Grid;
  /** @internal */
  readonly gaps: GapTable;
  /** @internal */
  readonly tracks: TrackCache;
  /** @internal */
  readonly loops: LoopCache;

  private constructor(rows: readonly string[]) {
    this.rows = Object.freeze([...rows]);
    this.grid = Grid.of(rows);
    this.width = this.grid.width;
    this.height = this.grid.height;
    this.finish = this.width - 1;
    this.gaps = new GapTable(this.grid);
    this.tracks = new TrackCache(this.grid);
    this.loops = new LoopCache(this.tracks);
  }

  /** @internal The rows must be valid already. */
  static of(rows: readonly string[]): Course {
    return new Course(rows);
  }

  /** The public fields, for `JSON.stringify`. */
  toJSON(): Pick<Course, "rows" | "width" | "height"> {
    return { rows: this.rows, width: this.width, height: this.height };
  }
}

/** Checks an argument. Unlike `instanceof`, this accepts a course from a second copy of the package. */
export function assertCourse(course: Course): void {
  if (typeof course?.tracks?.follow !== "function") throw badArgument("course", "a course from parseRace", course);
}

/** The course of these rows, with every hole in its ground filled. */
export function withoutHoles(rows: readonly string[]): Course {
  return Course.of(
    rows.with(
      -1,
      replaceCharacters(rows.at(-1) as string, / /g, () => "_"),
    ),
  );
}
