export { scoreOf } from "./grade/score";
export { isStarter } from "./handout/starters";
