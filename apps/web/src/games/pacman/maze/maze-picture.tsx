import type { Cell, Direction, GhostActor, Maze, MazeGame, Point } from "@games/pacman/maze";
import { drawEntity, drawPacMan } from "@games/pacman/svg";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Shapes } from "../../../ui/shapes";

/** The drawings are 20 units wide, so Pac-Man is a little larger than a cell. */
const CELL = 16;
const TICKS_PER_BITE = 8;
const FACING: Readonly<Record<Direction, string>> = {
  right: "",
  down: "rotate(90)",
  left: "scale(-1 1)",
  up: "rotate(-90)",
};

/** @param time - In ticks. */
export function MazePicture({ game, time }: { readonly game: MazeGame; readonly time: number }): JSX.Element {
  const { maze, room, pacMan, ghosts, phase, collisions } = game;
  const walls = useMemo(() => <Walls maze={maze} />, [maze]);
  const food = useMemo(
    () => [...room.food].map(([cell, { name }]) => <Entity key={`${cell.x} ${cell.y}`} name={name} at={cell} />),
    [room, room.food.size],
  );
  const isCaught = phase === "caught" || phase === "over";
  const place = pacMan.placeAt(time % 1);
  const isMoving = place.x !== pacMan.cell.x || place.y !== pacMan.cell.y;
  return (
    <svg
      viewBox={`${-CELL / 2} ${-CELL / 2} ${maze.width * CELL} ${maze.height * CELL}`}
      role="img"
      aria-label={`The maze. Pac-Man has met ${collisions.length} of its entities.`}
    >
      {walls}
      <g>{food}</g>
      {room.fruit && <Entity name={room.fruit.name} at={maze.fruitCell} />}
      {ghosts.map((ghost) => (
        <Ghost key={ghost.name} ghost={ghost} at={ghost.placeAt(time % 1)} />
      ))}
      <g class="pacman" transform={`${moveTo(place)} ${FACING[pacMan.heading]} scale(0.9)`}>
        <Shapes of={drawPacMan(isMoving ? time / TICKS_PER_BITE : 0, isCaught)} />
      </g>
    </svg>
  );
}

/** A line joins the middles of neighbouring wall cells, which leaves the corridors wider than the walls. */
function Walls({ maze: { rows } }: { readonly maze: Maze }): JSX.Element {
  const isWall = (x: number, y: number): boolean => x < (rows[y]?.length ?? 0) && rows[y]?.[x] === undefined;
  const segments = (cell: Cell | undefined, x: number, y: number): string => {
    const start = `M${x * CELL} ${y * CELL}`;
    return cell ? "" : `${start}h${isWall(x + 1, y) ? CELL : 0}${start}v${isWall(x, y + 1) ? CELL : 0}`;
  };
  const path = rows.flatMap((row, y) => row.map((cell, x) => segments(cell, x, y))).join("");
  const doors = rows.flat().map((cell) => (cell?.isDoor ? `M${(cell.x - 1) * CELL} ${cell.y * CELL}h${2 * CELL}` : ""));
  return (
    <>
      <path class="door" d={doors.join("")} />
      <path class="wall" d={path} />
      <path class="wall inside" d={path} />
    </>
  );
}

function Ghost({ ghost, at }: { readonly ghost: GhostActor; readonly at: Point }): JSX.Element {
  const { name, mood, isRecovering } = ghost;
  return (
    <g transform={moveTo(at)} class={`ghost ${name.toLowerCase()} ${mood}${isRecovering ? " recovering" : ""}`}>
      <Shapes of={drawEntity(mood === "frightened" ? "VulnerableGhost" : "InvincibleGhost", "")} />
    </g>
  );
}

function Entity({ name, at }: { readonly name: string; readonly at: Point }): JSX.Element {
  return (
    <g transform={moveTo(at)}>
      <Shapes of={drawEntity(name, "var(--dot)")} />
    </g>
  );
}

function moveTo({ x, y }: Point): string {
  return `translate(${x * CELL} ${y * CELL})`;
}
