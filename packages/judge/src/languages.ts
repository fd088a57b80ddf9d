export type { CommandParts, LanguageRow, Packages, Tool } from "./languages/row";
export { LANGUAGES, type Language, type LanguageId, languageOf } from "./languages/table";
