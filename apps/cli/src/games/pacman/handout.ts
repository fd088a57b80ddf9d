export { kata } from "@games/pacman/check";
export { handout, problem } from "@games/pacman/handout";
export { default as engine } from "@games/pacman?engine";
