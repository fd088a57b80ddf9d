export { type Attributes, type Child, type Shape, shape, sprite } from "./svg/shape";
export { THEME } from "./svg/theme";
export { checkPictureSize, type Picture, writeSvg } from "./svg/write";
