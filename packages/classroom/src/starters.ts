export { isStarter } from "./handout/starters";
