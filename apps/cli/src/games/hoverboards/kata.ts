export { kata } from "@games/hoverboards/check";
export { handout, problem } from "@games/hoverboards/handout";
export { default as engine } from "@games/hoverboards?engine";
