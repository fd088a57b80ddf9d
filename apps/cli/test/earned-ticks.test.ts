// For each checkpoint, a program that lacks its rule: a plain solution, with texts to find and their replacements.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are pieces of a solution's source
import { judge } from "@games/judge/core";
import { describe, expect, it } from "vitest";
import { KATAS, runnerWith } from "./plain-solutions";

const DEADLY = 'ground[position] === " " || ground[position] === "!"';
const [END, FORWARD, JUMP, JUMP_COLLECTS] = [
  "position >= ground.length - 1",
  "position += 1;",
  "position += 2;",
  "collect(position + 1);",
];
const PLAYS_ON = ["    break;", ""];
const PLATFORM = {
  sentence: ["console.log(ending)", "console.log(score)"],
  "only-answer": ["console.log(ending)", "console.log(position); console.log(ending)"],
  enemy: ['=== "!"', '=== "?"'],
  "game-over-sentence": ["Game over!", "Game Over!"],
  pit: ['ground[position] === " "', "false"],
  "game-over-is-final": PLAYS_ON,
  "no-early-end": [END, "position >= 2"],
  "forward-moves": [FORWARD, ""],
  "no-coins": ["score = 0", "score = 5"],
  "coin-scores": ["+= 25", "+= 0"],
  "double-coin-scores": ["+= 50", "+= 0"],
  "up-collects": ["collect(position);", ""],
  "safe-tile": [DEADLY, "position > 0"],
  "forward-reaches": [FORWARD, "position += 3;"],
  "jump-moves": [JUMP, ""],
  "forward-one-tile": [FORWARD, JUMP],
  "jump-lands": [DEADLY, `input !== "J" && (${DEADLY})`],
  "up-stays": ["collect(position);", "collect(position++);"],
  "up-overhead": ["collect(position);", JUMP_COLLECTS],
  "jump-two-tiles": [JUMP, "position += 3;"],
  "jump-collects": [JUMP_COLLECTS, ""],
  "last-tile": [END, "position >= ground.length"],
  "completed-sentence": ["Level completed!", "Game over!"],
  "last-tile-but-one": [END, "position >= ground.length - 2"],
  "jump-clears": [DEADLY, `${DEADLY} || (input === "J" && ground[position - 1] !== "_")`],
  "coin-value": ["+= 25", "+= 20"],
  "double-coin-value": ["+= 50", "+= 25"],
  "coins-add-up": ["+= 25", "= 25", "+= 50", "= 50"],
  "coin-once": ['sky[tile] = " ";', ""],
  "forward-collects-nothing": [FORWARD, "collect(++position);"],
  "jump-collects-one": [JUMP, `${JUMP} collect(position);`],
  "past-the-end": [END, "position === ground.length - 1"],
  "last-coin": [JUMP_COLLECTS, `if (position < 8) ${JUMP_COLLECTS}`],
  "last-input": ["of inputs", "of inputs.slice(0, 9)"],
  "inputs-after-completing": ["    break;\n  }\n}", "  }\n}"],
  "inputs-after-game-over": [...PLAYS_ON, "    break;", ""],
  "score-at-game-over": ["ending = `Game over!", "score = 0; ending = `Game over!"],
  "coin-on-fatal-jump": [JUMP_COLLECTS, `if ((ground[position + 2] ?? "_") === "_") ${JUMP_COLLECTS}`],
  "hazard-on-last-tile": [DEADLY, `position < 9 && (${DEADLY})`],
  "over-last-hazard": [JUMP, "position = Math.min(position + 2, 9);"],
};

const [FALLS, LOOPS, RIDDEN] = ['if (cell(x, y) === " ") {', 'if (action?.kind === "loop") {', "score += y;\n    x++;"];
const [DOT, UP, DOWN] = ['visit(x, y, ".");', 'visit(x, y, "/");', 'visit(x, y, "\\\\");'];
const [FINISH, BLANK] = ['drawing[y][x] = "|";', 'Array(width).fill(" ")'];
const unscored = (visit) => [visit, `${visit} score -= y;`];
const HOVERBOARDS = {
  layout: [" score is ", ": "],
  "only-answer": [FINISH, `${FINISH} console.log("at", x);`],
  "ground-score": ["score = 0", "score = 1"],
  "blank-cells": [BLANK, 'Array(width).fill("#")'],
  "ride-ground": ['drawing[y][x] = "_";', ";"],
  "finish-drawn": [FINISH, ""],
  padding: ['.join("")', '.join("").trimEnd()'],
  "actions-read": ['"Action"', '"action"'],
  "jump-dots": [DOT, 'visit(x, y, "_");'],
  "map-read": ["map[y]?.[x]", 'y === 0 ? "_" : " "', LOOPS, "if (false) {"],
  "ramp-up-slash": [UP, 'visit(x, y, "_");'],
  "track-holds": [FALLS, "y = 0; if (false) {"],
  "finish-row": [FINISH, 'drawing[0][x] = "|";'],
  "jump-lands": [`${DOT}\n        x++;\n      }`, `${DOT} x++; } y--;`],
  "fall-to-ground": [FALLS, "if (false) {"],
  "height-score": [RIDDEN, "x++;"],
  "finish-score": [`${FINISH}\n  score += y;`, FINISH],
  "jump-score": unscored(DOT),
  "several-actions": ["actions[x]", "x === Number(Object.keys(actions)[0]) ? actions[x] : undefined"],
  "jump-anywhere": ["x < width - 1; flown", 'x < width - 1 && cell(x, y) !== "/"; flown'],
  "jump-to-finish": [" && x < width - 1; flown", " && x < width; flown"],
  "ramp-up-drawn": ['while (cell(x, y) === "/")', 'if (cell(x, y) === "/")'],
  "ramp-up-score": unscored(UP),
  "fall-comes-first": [FALLS, 'if (cell(x, y) === " " && action?.kind !== "jump") {'],
  "fall-to-track": ['y > 0 && cell(x, y) !== "_"', "y > 0"],
  "ramp-down-one": ['"ramp_down"', '"down"'],
  "ramp-down-long": ["while (cell(x, y - 1) ===", "if (cell(x, y - 1) ==="],
  "ramp-down-score": unscored(DOWN),
  "ramp-down-along": [' || cell(x, y) === "\\\\"', ""],
  "fall-through-slash": ['y > 0 && cell(x, y) !== "_"', 'y > 0 && cell(x, y) === " "'],
  "slash-holds": [FALLS, 'if (cell(x, y) !== "_") {'],
  "own-drawing": ["let score = 0;", "", "function cell", "let score = 0; function cell"],
  "long-numbers": ["actions[words[1]]", "actions[words[1][0]]"],
  "lap-drawn": [LOOPS, "if (false) {"],
  "lap-score": [LOOPS, `${LOOPS} const visit = (column, row, glyph) => { drawing[row][column] = glyph; };`],
  "lap-start": [LOOPS, 'if (action?.kind === "loop" && cell(x - 1, y) !== "_") {'],
  "start-twice": [LOOPS, `${LOOPS} score -= y;`],
  "lap-and-jump": [DOT, `if (drawing[y][x] === " ") ${DOT} else score += y;`],
  "slash-kept": ['drawing[y][x] !== "/" && ', ""],
  "lap-after-fall": [
    FALLS,
    `const fell = cell(x, y) === " "; ${FALLS}`,
    LOOPS,
    'if (action?.kind === "loop" && !fell) {',
  ],
  "lap-ignores-track": ['while (cell(column, row - 1) !== "\\\\")', 'while (cell(column, row - 1) === " ")'],
  "long-name": ["name: words[1]", "name: words[1].slice(0, 9)"],
  "wide-course": ["map[0].length", "Math.min(100, map[0].length)"],
  "tall-course": ["Number(lines[0])", "Math.min(50, Number(lines[0]))"],
};

const [LOSES, GHOST, FOOD, EARNS] = [
  "lives -= 1;",
  "points += ghostPoints;",
  "points += FOOD[entity];",
  "points >= nextLife",
];
const [ENDS, PRINTS] = ["if (lives <= 0) break;", "console.log(`Total"];
const FRUITS = ["Dot", "Cherry", "Strawberry", "Orange", "Apple", "Melon", "Galaxian", "Bell", "Key"];
const PACMAN = {
  "prints-points": [PRINTS, "void (`Total"],
  "prints-lives-gained": ["Lives gained: ${livesGained}", "Lives: ${lives}"],
  "invincible-ghost": [LOSES, "return;"],
  "starting-points": ["points = 5000", "points = 0"],
  ...Object.fromEntries(FRUITS.map((name) => [name.toLowerCase(), [`${name}: `, `${name}: 10 + `]])),
  commas: ['.split(",")', '.split(",").slice(0, 1)'],
  "food-takes-no-life": [FOOD, FOOD + LOSES],
  "first-ghost": [GHOST, ""],
  "ghosts-double": ["*= 2", "*= 1"],
  "food-between-ghosts": [FOOD, `${FOOD} ghostPoints = 200;`],
  "no-early-life": ["nextLife = 10000", "nextLife = 9000"],
  "extra-life": [EARNS, "false"],
  "exactly-10000": [EARNS, "points > nextLife"],
  "life-given-once": ["nextLife += 10000;", ""],
  "death-gives-no-life": [EARNS, `${EARNS} || points % 10000 === 0`],
  "ghost-earns-life": [EARNS, `${EARNS} && entity !== "VulnerableGhost"`],
  "later-lives": ["nextLife += 10000;", "nextLife = points + 10000;"],
  "death-keeps-points": [LOSES, `${LOSES} points -= 100;`],
  "end-of-list": [PRINTS, `if (lives > 0) return; ${PRINTS}`],
  "plays-on": [LOSES, "lives = 0;"],
  "starting-lives": ["lives = 3", "lives = 2"],
  "one-life-at-a-time": [LOSES, "lives -= 2;"],
  "game-ends": [ENDS, ""],
  "game-over": ["lives <= 0", "lives < 0"],
  "fifth-ghost": ["if (ghostPoints < 1600) ", ""],
  "death-between-ghosts": [LOSES, `${LOSES} ghostPoints *= 2;`],
  "extra-life-is-usable": ["lives++;", ""],
  "points-after-last-life": [PRINTS, `if (lives <= 0 && entities.includes("Bell")) livesGained ||= 1; ${PRINTS}`],
  "long-line": ["text.trim()", "text.slice(0, 3000).trim()"],
};

/** A crash or a hang would cost a tick whatever the rule. So where the changed program has one, the plain one answers. */
function wrongAnswersOnly(game, edits) {
  const [changed, plain] = [runnerWith(game, edits), runnerWith(game, [])];
  const run = async (input) => {
    const outcome = await changed.run(input);
    return outcome.fault === undefined ? outcome : plain.run(input);
  };
  return { ...changed, run };
}

describe.each(Object.entries({ platform: PLATFORM, hoverboards: HOVERBOARDS, pacman: PACMAN }))(
  "%s",
  (game, programs) => {
    // Only a function can keep state between calls. The tests of known mistakes have one.
    const checkpoints = KATAS[game]().checkpoints.filter(({ habit }) => habit !== "state");

    it.each(checkpoints.map(({ id }) => id))("a program without its rule does not pass %s", async (id) => {
      const report = await judge(KATAS[game](), wrongAnswersOnly(game, programs[id]), { count: 0 });
      expect(report.checkpoints.find((each) => each.id === id).status).not.toBe("passed");
    });
  },
);
