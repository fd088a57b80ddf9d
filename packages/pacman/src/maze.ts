export type { GhostActor, Mood } from "./maze/ghost";
export type { Cell, Direction, Maze, Point } from "./maze/maze";
export { MazeGame, type MazeOptions, type Phase } from "./maze/maze-game";
export { parseMaze } from "./maze/parse";
export type { RoomView } from "./maze/room";
export type { Actor } from "./maze/walker";

// For our own packages only.

/** @internal */
export { Autopilot } from "./maze/autopilot";
/** @internal */
export { CELL_WIDTH, drawMaze } from "./maze/picture";
