export { type Chart, type Marker, type Sample, scoreChart } from "./svg/chart";
export { svg } from "./svg/picture";

// For our own page only.

/** @internal */
export { drawEntity, drawPacMan } from "./svg/drawings";
