export { addBestRun, type BestRun } from "./edit/best-run";
export { type CourseSize, paintCells, resizeCourse, type Terrain } from "./edit/course";
export { addParticipant, removeParticipant, renameParticipant, setAction } from "./edit/participants";

// For our own page only.

/** @internal */
export { applyCommand, type EditCommand } from "./edit/commands";
/** @internal */
export { emptyRace } from "./edit/course";
/** @internal */
export { findRider, followRider } from "./edit/selection";
