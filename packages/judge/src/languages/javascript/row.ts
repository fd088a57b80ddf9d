import type { LanguageRow } from "../row";

const EXTENSIONS = [".js", ".mjs", ".cjs"] as const;

export const JAVASCRIPT = {
  id: "javascript",
  name: "JavaScript",
  extensions: EXTENSIONS,
  importExtensions: [".json"],
  callsFunctions: true,
  debugPrint: "console.error(…)",
} as const satisfies LanguageRow;

export const TYPESCRIPT = {
  id: "typescript",
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  importExtensions: [...EXTENSIONS, ".json"],
  callsFunctions: true,
  debugPrint: JAVASCRIPT.debugPrint,
} as const satisfies LanguageRow;
