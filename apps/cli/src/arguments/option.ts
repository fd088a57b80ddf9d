export type { Option } from "./arguments";
