export { Autopilot } from "./maze/autopilot";
export type { GhostActor, Mood } from "./maze/ghost";
export type { Cell, Direction, Maze, Point } from "./maze/maze";
export { MazeGame, type MazeOptions, type Phase } from "./maze/maze-game";
export { parseMaze, STANDARD_MAZE } from "./maze/parse";
export { CELL_WIDTH, drawMaze } from "./maze/picture";
export type { RoomView } from "./maze/room";
export type { Actor } from "./maze/walker";
