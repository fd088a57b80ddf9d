export { LANGUAGES, type Language, type LanguageId, languageOf, type Tool } from "./languages/table";
