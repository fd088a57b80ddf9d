import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answer, createRules, formatResult, formatSequence, READINGS } from "../src";
import { Autopilot, MazeGame, parseMaze } from "../src/maze";
import { HUNTERS } from "../src/maze/hunters";
import { STANDARD_MAZE } from "../src/maze/parse";

const RING = "#######\n#o...G#\n#.###.#\n ..P.. \n#######";
const names = (game) => game.collisions.map(({ name }) => name);
const place = ({ cell }) => [cell.x, cell.y];

function until(game, isDone, tick = () => game.tick()) {
  for (let ticks = 0; !isDone(); ticks++) {
    if (ticks > 100_000) throw new Error("It never happened.");
    tick();
  }
}

function started(text = STANDARD_MAZE, options = {}) {
  const game = new MazeGame({ maze: parseMaze(text), ...options });
  until(game, () => game.phase === "playing");
  return game;
}

function autoplay(options, onTick = () => {}) {
  const game = new MazeGame(options);
  const autopilot = new Autopilot(game);
  while (!autopilot.isDone) {
    autopilot.tick();
    onTick(game);
  }
  return game;
}

describe("any game", () => {
  const moves = fc.array(fc.tuple(fc.constantFrom("up", "down", "left", "right"), fc.integer({ min: 1, max: 40 })), {
    minLength: 60,
    maxLength: 90,
  });
  const options = fc.record(
    Object.fromEntries(Object.entries(READINGS).map(([name, all]) => [name, fc.constantFrom(...all)])),
  );
  const games = fc.tuple(fc.constantFrom(STANDARD_MAZE, RING), fc.nat(), options, moves);
  function playAll([text, seed, chosen, turns], tick = (game) => game.tick()) {
    const game = started(text, { seed, rules: createRules(chosen) });
    for (const [direction, ticks] of turns) {
      game.steer(direction);
      for (let count = 0; count < ticks; count++) tick(game);
    }
    return game;
  }

  it("lets nobody through a wall, nor Pac-Man through a ghost without a collision", () => {
    const faults = [];
    let meetings = 0;
    function tick(game) {
      if (game.phase !== "playing") return game.tick();
      const { pacMan, ghosts } = game;
      const before = new Map([pacMan, ...ghosts].map((actor) => [actor, { cell: actor.cell, mood: actor.mood }]));
      const count = game.collisions.length;
      game.tick();
      for (const [actor, { cell }] of before) {
        if (actor.cell !== cell && cell.exits.get(actor.heading) !== actor.cell) faults.push("a step to no neighbour");
        if (game.maze.rows[actor.cell.y][actor.cell.x] === undefined) faults.push("in a wall");
      }
      if (pacMan.cell.isDoor) faults.push("Pac-Man in the door");
      // He moves first, so a swap also takes him to the ghost's old cell.
      const met = ghosts.filter((ghost) => {
        const { cell, mood } = before.get(ghost);
        return mood !== "eaten" && (cell === pacMan.cell || ghost.cell === pacMan.cell);
      });
      meetings += met.length;
      if (met.length > 0 && !/Ghost/.test(names(game).slice(count).join())) faults.push("a meeting with no collision");
    }
    fc.assert(
      fc.property(games, (game) => void playAll(game, tick)),
      { seed: 1, numRuns: 25 },
    );
    expect(faults).toEqual([]);
    expect(meetings).toBeGreaterThan(50);
  });

  it("scores the same as its recording, and repeats itself", () => {
    fc.assert(
      fc.property(games, (setup) => {
        const game = playAll(setup);
        expect(answer(formatSequence(game.collisions), setup[2])).toBe(formatResult(game.result));
        expect(names(playAll(setup))).toEqual(names(game));
      }),
      { seed: 2, numRuns: 15 },
    );
  });
});

describe("Pac-Man", () => {
  it("remembers a turn until it is possible, and stops at a wall", () => {
    const game = started();
    game.steer("up");
    for (let tick = 0; tick < 60; tick++) game.tick();
    expect(place(game.pacMan)).toEqual([11, 11]);
    const late = started();
    late.steer("down");
    for (let tick = 0; tick < 60; tick++) late.tick();
    expect(place(late.pacMan)).toEqual([7, 17]);
  });

  it("reverses in the middle of a step, without a jump in the picture", () => {
    const game = started();
    for (let tick = 0; tick < 3; tick++) game.tick();
    const { x } = game.pacMan.placeAt(1);
    game.steer("right");
    game.tick();
    expect([place(game.pacMan), game.pacMan.placeAt(0).x]).toEqual([[11, 15], x]);
  });

  it("goes through the tunnel", () => {
    const game = started(RING);
    until(game, () => game.pacMan.cell.x === 0);
    until(game, () => game.pacMan.cell.x !== 0);
    expect(place(game.pacMan)).toEqual([6, 3]);
  });

  it("starts again after a lost life, and eaten dots stay eaten", () => {
    const game = started();
    until(game, () => game.phase === "caught");
    const left = game.room.food.size;
    until(game, () => game.phase === "ready");
    expect([game.result.lives, game.room.food.size, game.pacMan.cell]).toEqual([2, left, game.maze.start]);
    expect(game.ghosts.map(({ cell }) => cell)).toEqual(game.maze.homes);
  });
});

it("each ghost has its own target", () => {
  const far = {
    pacMan: { cell: { x: 10, y: 10 }, heading: "up" },
    firstGhost: { x: 8, y: 9 },
    self: { x: 0, y: 0 },
    corner: { x: -1, y: -1 },
  };
  const targets = HUNTERS.map((hunter) => Object.values(hunter.target(far)));
  expect(targets).toEqual([
    [10, 10],
    [10, 6],
    [12, 11],
    [10, 10],
  ]);
  expect(HUNTERS[3].target({ ...far, self: { x: 8, y: 8 } })).toBe(far.corner);
});

describe("the built-in player", () => {
  it("eats pellets, ghosts and each room's fruit, while the ghosts go through all their moods", () => {
    const [moods, fruits, speeds] = [new Set(), [], new Set()];
    let fruit = null;
    const game = autoplay({ seed: 5, rules: createRules({ lives: 6 }) }, ({ ghosts: [ghost], room }) => {
      moods.add(ghost.isRecovering ? "recovering" : ghost.mood);
      speeds.add(room.millisecondsPerTick);
      if (room.fruit && room.fruit !== fruit) fruits.push(room.fruit.name);
      fruit = room.fruit;
    });
    expect([...moods].sort()).toEqual(["chasing", "eaten", "frightened", "recovering", "retreating"]);
    expect(fruits.slice(0, 4)).toEqual(["Cherry", "Cherry", "Strawberry", "Strawberry"]);
    expect([...speeds].slice(0, 2)).toEqual([26, 25]);
    expect(names(game)).toEqual(expect.arrayContaining(["PowerPellet", "VulnerableGhost", "Cherry"]));
    expect(game.result.gameOver).toBe(true);
  });

  it("stops even if the game cannot end", () => {
    const { result } = autoplay({ maze: parseMaze(RING), rules: createRules({ gameOver: "never" }) });
    expect([result.gameOver, result.points > 5000]).toEqual([false, true]);
  });
});

describe("a maze's text", () => {
  it("may have any line ends, blank lines, a fence, and no trailing spaces", () => {
    const typed = `\ufeff\`\`\`\r\n${RING.replaceAll(" \n", "\n").replaceAll("\n", "\r\n\r\n")}\r\n\`\`\`\r\n`;
    expect(names(autoplay({ maze: parseMaze(typed) }))).toEqual(names(autoplay({ maze: parseMaze(RING) })));
  });

  it.each([
    ["between two rows", "#PG#\n    \n#..#", 3],
    ["with blanks after it", "#PG#\r\n\u00a0     \r\n#..#", 3],
    ["at the top and the bottom", "    \n#P.G\n    ", 3],
    ["but not stray spaces around the maze, or a fence of its width", " \n```\nPG.\n```\n     \n", 1],
  ])("keeps a row of spaces %s", (_, text, height) => expect(parseMaze(text).height).toBe(height));

  it.each([
    ["#PG#\n  \n#..#", "uneven-rows", 2, 3, /only spaces/],
    [`PG.\n${"   \n".repeat(60)}`, "too-large", 61, 1, /at most 60/],
    ["#G.#", "bad-maze", 1, 1, /no start/],
    ["#P.#", "bad-maze", 1, 1, /no ghosts/],
    ["#PG#", "bad-maze", 1, 1, /no dots/],
    ["#PG.#\n#.P.#", "bad-maze", 2, 3, /one P too many/],
    ["#PG.#.#", "unreachable", 1, 6, /cannot reach this dot/],
    ["#PG.-o#", "unreachable", 1, 6, /cannot reach this pellet/],
    ["#P.#G#", "unreachable", 1, 5, /cannot get out/],
    ["\n#PG.x#", "unknown-cell", 2, 5, /"x" is not a cell/],
    [".".repeat(61), "too-large", 1, 61, /at most 60/],
    [".\n".repeat(61), "too-large", 61, 1, /at most 60/],
  ])("%j is refused at its fault", (text, code, line, column, message) => {
    expect(() => parseMaze(text)).toThrow(
      expect.objectContaining({ code, line, column, message: expect.stringMatching(message) }),
    );
  });
});

it.each([
  () => new MazeGame({ maze: STANDARD_MAZE }),
  () => new MazeGame({ seed: 0.5 }),
  () => new MazeGame({ rules: { lives: 1 } }),
  () => new MazeGame().steer("north"),
])("refuses a wrong argument: %s", (call) => {
  expect(call).toThrow(expect.objectContaining({ name: "InputError" }));
});
