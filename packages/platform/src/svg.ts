export { type SvgOptions, svg } from "./svg/picture";

// For our own page only.

/** @internal */
export { cellAt, movingPose, ROW_HEIGHT, restingPose, tilePose } from "./svg/geometry";
/** @internal */
export { playerSprite, tileSprite } from "./svg/sprites";
