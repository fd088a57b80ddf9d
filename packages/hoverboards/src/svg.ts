export { svg } from "./svg/picture";

// For our own page only.

/** @internal */
export type { Pose } from "@games/core-text/svg";
/** @internal */
export { type CourseView, cellAt, courseShapes, riderSprite } from "./svg/drawings";
/** @internal */
export { laneOf, placeTags, pointsOf, poseAt, ROW_HEIGHT } from "./svg/geometry";
/** @internal */
export { indexAt, type Marker, positionOf, TimedRide, type Trail } from "./svg/timed-ride";
