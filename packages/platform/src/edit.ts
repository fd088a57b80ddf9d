export { cycleCell, setPlay } from "./edit/edit";
