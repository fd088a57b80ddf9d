export { addBestRun, type BestRun } from "./edit/best-run";
export { type CourseSize, emptyRace, paintCells, resizeCourse, type Terrain } from "./edit/course";
export { addParticipant, removeParticipant, renameParticipant, setAction } from "./edit/participants";
