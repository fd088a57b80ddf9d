export { movingPose, type Pose, restingPose, tilePose } from "./svg/geometry";
export { type SvgOptions, svg } from "./svg/picture";
export { playerSprite, type TileLook, tileSprite } from "./svg/sprites";
