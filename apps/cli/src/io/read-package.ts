// A bundle of its own, so that a check of one of our games does not load a YAML parser, and a handout does not hold one.
export { readPackage } from "@games/classroom/problem";
