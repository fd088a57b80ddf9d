export { checkWords, findStarter, handoutFiles } from "./handout/files";
