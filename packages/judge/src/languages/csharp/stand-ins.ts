import { NOT_CODE } from "../code";
import { outline } from "../outline";
import type { SourceFile } from "../source-file";

/** The members of these classes that StandIns.cs has under the same names. */
const REPLACED = {
  Console: [
    ...["ReadKey", "KeyAvailable", "Clear", "Beep", "SetCursorPosition", "OpenStandardInput", "InputEncoding"],
    ...["SetWindowSize", "SetBufferSize", "WindowWidth", "WindowHeight"],
  ],
  Environment: ["Exit"],
  Task: ["Delay"],
  Thread: ["Sleep"],
};

/** A source whose calls such as `Console.ReadKey` go to the stand-ins. Each line stays where it was. */
export function withStandIns(file: SourceFile, sources: readonly SourceFile[]): string {
  const usings = sources
    .flatMap((each) => (each === file || outline(each).words.has("global") ? outline(each).code : []))
    .join("\n");
  const calls = Object.entries(REPLACED).map(([type, members]) => {
    // A class of the program's own, such as a `Task`, hides the library's.
    const declaration = new RegExp(String.raw`\b(?:class|struct|enum|record)\s+${type}\b`);
    const isHidden = sources.some((each) => declaration.test(outline(each).code));
    const qualifier = String.raw`(?:global::)?(?:System\.(?:Threading\.(?:Tasks\.)?)?)${isHidden ? "" : "?"}${type}\.`;
    const usingStatic = new RegExp(String.raw`using\s+static\s+[\w.:]*\b${type}\s*;`);
    const usingAlias = new RegExp(String.raw`using\s+(\w+)\s*=\s*(?:global::)?System\.[\w.]*\b${type}\s*;`, "g");
    const orAlias = [...usings.matchAll(usingAlias)].map(([, alias]) => String.raw`|${alias}\.`).join("");
    // A bare name is the class's only after `using static`, and if the file declares no method of that name.
    const bare = members.filter((name) => !new RegExp(String.raw`\w[ \t]+${name}\s*\([^;]*?\)\s*[{=]`).test(file.text));
    const orBare = usingStatic.test(usings) && bare.length > 0 ? `|(?=(?:${bare.join("|")})\\s*\\()` : "";
    return String.raw`(?:${qualifier}${orAlias}${orBare})(?=(?:${members.join("|")})\b)`;
  });
  const pattern = new RegExp(String.raw`(${NOT_CODE.source})|(?<![\w.])(?:${calls.join("|")})(\w+)`, "gm");
  return file.text.replace(pattern, (_, notCode, member) => notCode ?? `global::GamesCheck.StandIns.${member}`);
}
