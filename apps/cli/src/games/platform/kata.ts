export { kata } from "@games/platform/check";
export { handout, problem } from "@games/platform/handout";
export { default as engine } from "@games/platform?engine";
