export type { Sequence } from "../notation/sequence";
