import { type Span, type StyledLine, toned } from "@games/core-text/explain";
import { PowerPellet } from "../rules/entities";
import type { GhostActor } from "./ghost";
import type { Cell, Direction } from "./maze";
import type { MazeGame, Phase } from "./maze-game";
import type { Actor } from "./walker";

/** Characters are about twice as high as they are wide, so two make a square cell. */
export const CELL_WIDTH = 2;

const PAC_MAN: Readonly<Record<Direction, string>> = { up: "\\/", left: ">)", down: "/\\", right: "(<" };

const MESSAGES: Readonly<Record<Phase | "paused", string>> = {
  ready: "Get ready!",
  playing: "",
  paused: "Paused",
  caught: "Caught!",
  cleared: "Room cleared!",
  over: "Game over",
};

/** The score, the maze and a message, as text. `isBlinking` alternates a few times a second, for ghosts that flash. */
export function drawMaze(game: MazeGame, status: Phase | "paused", isBlinking: boolean): StyledLine[] {
  const { maze, room, result, pacMan, ghosts, phase } = game;
  // Each entry is half a cell, so that a move to the side is drawn in two steps.
  const rows = maze.rows.map((row) => row.flatMap((cell) => halves(drawCell(game, cell))));
  const put = (actor: Actor, span: Span): void => {
    const { x, y } = actor.placeAt(0);
    const row = rows[Math.round(y)] ?? [];
    const left = Math.round(x * CELL_WIDTH) + row.length;
    for (const [offset, half] of halves(span).entries()) row[(left + offset) % row.length] = half;
  };
  for (const ghost of ghosts) put(ghost, drawGhost(ghost, isBlinking));
  put(pacMan, toned("prize", phase === "caught" || phase === "over" ? "**" : PAC_MAN[pacMan.heading]));
  return [
    ["Score ", toned("prize", `${result.points}`), `   Lives ${result.lives}   Room ${room.number}`],
    ...rows.map(joinTones),
    [MESSAGES[status] ? toned("strong", MESSAGES[status]) : toned("good", room.fruit ? `%% ${room.fruit.name}` : "")],
  ];
}

function drawCell({ maze, room }: MazeGame, cell: Cell | undefined): Span {
  if (cell === undefined) return toned("dim", "██");
  if (cell.isDoor) return toned("dim", "--");
  if (room.fruit !== undefined && cell === maze.fruitCell) return toned("good", "%%");
  const food = room.food.get(cell);
  return food === undefined ? "  " : food instanceof PowerPellet ? toned("strong", "()") : "· ";
}

function drawGhost({ mood, isRecovering }: GhostActor, isBlinking: boolean): Span {
  if (mood === "eaten") return '""';
  if (mood !== "frightened") return toned("bad", "MM");
  return isRecovering && isBlinking ? toned("strong", "WW") : toned("path", "ww");
}

function halves(span: Span): Span[] {
  return typeof span === "string" ? [...span] : [...span.text].map((half) => toned(span.tone, half));
}

/** Joins neighbours of one tone, so that a frame is short enough to arrive in one piece. */
function joinTones(spans: readonly Span[]): StyledLine {
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (typeof last === "object" && typeof span === "object" && last.tone === span.tone) {
      joined[joined.length - 1] = toned(span.tone, last.text + span.text);
    } else joined.push(span);
  }
  return joined;
}
