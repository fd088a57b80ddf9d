export { cycleCell, readPlays, resizeLevel } from "./edit/edit";
export type { Plays } from "./edit/editor";
export { addBestPlay, addMove, type BestPlayEdit, type PlayEdit, undoMove } from "./edit/moves";

// For our own page only.

/** @internal */
export { applyCommand, type EditCommand } from "./edit/commands";
