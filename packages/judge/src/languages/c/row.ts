import { install, type LanguageRow } from "../row";

const C_INSTALL = {
  ...install("build-essential", "", "BrechtSanders.WinLibs.POSIX.UCRT"),
  macos: "xcode-select --install",
};
const C_MAIN = /(?<![\w.])main\s*\([^(){};]*\)[^(){};]*\{/;

export const C = {
  id: "c",
  name: "C",
  extensions: [".c"],
  importExtensions: [".h", ".inc", ".def"],
  main: C_MAIN,
  debugPrint: "fprintf(stderr, …)",
  tool: { name: "a C compiler", commands: ["gcc", "clang", "cc"], probe: ["--version"], install: C_INSTALL },
} as const satisfies LanguageRow;

export const CPP = {
  id: "cpp",
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx"],
  importExtensions: [".h", ".hpp", ".hh", ".hxx", ".tpp", ".inl", ".inc", ".def", ".c"],
  main: C_MAIN,
  debugPrint: "std::cerr << …",
  tool: { name: "a C++ compiler", commands: ["g++", "clang++", "c++"], probe: ["--version"], install: C_INSTALL },
} as const satisfies LanguageRow;
