import { install, type LanguageRow } from "../row";

export const CSHARP = {
  id: "csharp",
  name: "C#",
  extensions: [".cs"],
  importExtensions: [".csproj"],
  debugPrint: "Console.Error.WriteLine(…)",
  tool: {
    name: "the .NET SDK",
    commands: ["dotnet"],
    probe: ["--list-sdks"],
    location: [/\[(.+)sdk\]/, "dotnet"],
    install: {
      ...install("", "--cask dotnet-sdk", "Microsoft.DotNet.SDK.10"),
      debian: "sudo apt install dotnet-sdk-10.0 (Debian needs Microsoft's package feed)",
    },
  },
  // With diagnostics, each run makes pipes in the temporary folder. The compiler, like the program, needs no ICU.
  env: { DOTNET_EnableDiagnostics: "0", DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" },
  foreignFrames: /^ +at (System|Microsoft|Interop|GamesCheck)\..*\r?\n/gm,
  packages: {
    projectFile: /\.csproj$/i,
    declared: /<PackageReference\b[^>]*>|<HintPath>.*/g,
    missing: /error CS0(?:246|234): [^']*'([^']+)'/g,
    howToRun: (file) => [`dotnet build "${file}" -o out`, `dotnet "out/${file.replace(/csproj$/i, "dll")}"`],
  },
} as const satisfies LanguageRow;
