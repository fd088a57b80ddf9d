export { type Chart, type Marker, type Sample, scoreChart } from "./svg/chart";
export { drawEntity, pacManPaths } from "./svg/drawings";
export { svg } from "./svg/picture";
