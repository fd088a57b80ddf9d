export { NamedInput as Source, readInput as readSource } from "./input";
