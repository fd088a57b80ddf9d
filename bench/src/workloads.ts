import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { output } from "./measure";
import { GAMES, path } from "./paths";

/** A large input, and its answer worked out by other means than running the CLI on it. */
export interface Workload {
  readonly game: string;
  readonly input: string;
  expected(file: string): string;
}

export const EXAMPLE = path("examples/hoverboards-statement-2.txt");
export const AWK: readonly string[] = ["awk", "-f", path("bench/programs/pacman.awk")];

const range = (length: number): number[] => [...Array(length).keys()];

/** The statement's second map, repeated end to end. Each rider repeats one of its three plans along the way. */
function race(repeats: number, riders: number): Workload {
  const lines = readFileSync(EXAMPLE, "utf8").trimEnd().split("\n");
  const height = Number(lines[0]);
  const width = (lines[1] as string).length - 1;
  const widen = (rows: string[]): string =>
    rows.map((row) => `${row.slice(0, width).repeat(repeats)}${row.slice(width)}\n`).join("");
  const printed = output([...GAMES, "hoverboards", EXAMPLE]).split("\n");
  const plans = lines
    .slice(height + 1)
    .join("\n")
    .split("Participant ")
    .slice(1)
    .map((plan, index) => {
      const [rider, ...actions] = plan.trimEnd().split("\n");
      const moved = (repeat: number): string[] =>
        actions.map((line) => line.replace(/\d+/, (column) => `${repeat * width + Number(column)}`));
      // All three finish on the ground, so the long ride is the short one over and over.
      const block = printed.slice(index * (height + 1), (index + 1) * (height + 1));
      const score = repeats * Number(block.pop()?.split(" ").at(-1));
      return { rider, actions: range(repeats).flatMap(moved).join("\n"), picture: widen(block), score };
    });
  const each = (write: (plan: (typeof plans)[number], number: number) => string): string =>
    range(riders)
      .map((number) => write(plans[number % plans.length] as (typeof plans)[number], number))
      .join("");
  return {
    game: "hoverboards",
    input: `${height}\n${widen(lines.slice(1, height + 1))}${each(({ rider, actions }, n) => `Participant ${rider}${n}\n${actions}\n`)}`,
    expected: (): string => each(({ rider, picture, score }, n) => `${picture}${rider}${n} score is ${score}\n`),
  };
}

/** Draws from a linear congruential generator, with the constants of Numerical Recipes. */
class Dice {
  private value = 1;

  /** Passes over some draws. */
  skip(count: number): this {
    for (let draw = 0; draw < count; draw++) this.roll("x");
    return this;
  }

  roll<T>(faces: ArrayLike<T>): T {
    this.value = (this.value * 1_664_525 + 1_013_904_223) % 2 ** 32;
    return faces[Math.floor((faces.length * this.value) / 2 ** 32)] as T;
  }
}

function pacman(dice: Dice, entities: number): Workload {
  const menu = `${"Dot ".repeat(40)}VulnerableGhost VulnerableGhost Cherry Orange Melon Key`.split(" ");
  const input = Array.from({ length: entities }, () => dice.roll(menu)).join(",");
  return { game: "pacman", input, expected: (file: string): string => output([...AWK, file]) };
}

function platform(dice: Dice, count: number): Workload {
  const rows = [" ° %  ° ° ", "_!__ __ __"];
  const plays = range(count).map(
    () =>
      `J${range(8)
        .map(() => dice.roll("FUJJ"))
        .join("")}${"F".repeat(8)}`,
  );
  const { edaPlatform } = createRequire(import.meta.url)(path("bench/programs/platform.cjs"));
  const level = rows.map((row) => [...row]);
  return {
    game: "platform",
    input: `${[...rows, ...plays].join("\n")}\n`,
    expected: (): string => plays.map((inputs) => `${edaPlatform(level, inputs)}\n`).join(""),
  };
}

const ENTITIES = 2_000_000;

const WORKLOADS: Record<string, (scale: number) => Workload> = {
  "hoverboards-crowd": (scale) => race(10, 3000 * scale),
  "hoverboards-long": (scale) => race(1000 * scale, 30),
  pacman: (scale) => pacman(new Dice(), ENTITIES * scale),
  // One sequence of draws makes both inputs, and Pac-Man's come first.
  platform: (scale) => platform(new Dice().skip(ENTITIES * scale), 200_000 * scale),
};

export const WORKLOAD_NAMES: readonly string[] = Object.keys(WORKLOADS);

/** Each workload grows in step with `scale`. */
export function workload(name: string, scale: number): Workload {
  return (WORKLOADS[name] as (scale: number) => Workload)(scale);
}
