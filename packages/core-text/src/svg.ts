export { type Attributes, type Child, type Shape, shape } from "./svg/shape";
export { type Picture, writeSvg } from "./svg/write";

// For our own packages only.

/** @internal */
export { type Pose, sprite } from "./svg/shape";
/** @internal */
export { THEME } from "./svg/theme";
/** @internal */
export { checkPictureSize } from "./svg/write";
