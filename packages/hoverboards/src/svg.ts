export { type CourseView, courseShapes, riderSprite } from "./svg/drawings";
export { laneOf, type Pose, pointsOf, poseAt, ROW_HEIGHT, type Waypoint, waypointsOf } from "./svg/geometry";
export { svg } from "./svg/picture";
