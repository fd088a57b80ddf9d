export { cycleCell, type Plays, readPlays, setPlay } from "./edit/edit";
export { addBestPlay, addMove, type BestPlayEdit, type PlayEdit, undoMove } from "./edit/moves";
