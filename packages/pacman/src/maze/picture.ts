import { type Span, type StyledLine, toned } from "@games/core-text/explain";
import { PowerPellet } from "../rules/entities";
import type { GhostActor } from "./ghost";
import type { Cell, Direction } from "./maze";
import type { MazeGame } from "./maze-game";
import type { Actor } from "./walker";

/** Characters are about twice as high as they are wide, so two make a square cell. */
export const CELL_WIDTH = 2;

const PAC_MAN: Readonly<Record<Direction, string>> = { up: "\\/", left: ">)", down: "/\\", right: "(<" };

/** The game as lines of text. `isBlinking` alternates a few times a second, for the ghosts that flash. */
export function drawMaze(game: MazeGame, isBlinking: boolean): StyledLine[] {
  const { maze, pacMan, ghosts, phase } = game;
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
  return rows.map(joinTones);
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
