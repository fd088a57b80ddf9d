import { basename, dirname, relative } from "node:path";
import { InputError, printable } from "@games/core-text";
import { decode } from "@games/core-text/decode";
import type { ProjectFiles } from "../system/copy-plan";
import { isInside } from "../system/list";
import type { Entry } from "./builder";
import { wordsOf } from "./code";

/** Parts of a library's name that do not tell it from others. */
const COMMON_WORDS = ["com", "org", "net", "io", "github", "java", "system"];

/** The error for a program that does not compile because a library, which its project file declares, is not there. */
export function missingLibrary(
  project: ProjectFiles,
  { language, files, start }: Entry,
  message: string,
): InputError | undefined {
  const { packages } = language;
  if (packages === undefined) return undefined;
  const words = (text: string): string[] => wordsOf(text.toLowerCase().replaceAll("_", "-"));
  const missing = [...message.matchAll(packages.missing)].map(([, name, other]) => name ?? other ?? "");
  const projectFiles = [...project.contents].flatMap(([path, content]) =>
    packages.projectFile.test(basename(path)) && content.kind === "file" ? { path, text: decode(content.bytes) } : [],
  );
  const declared = projectFiles.flatMap(({ text }) => text.match(packages.declared) ?? []).flatMap(words);
  const library = missing.find((name) =>
    words(name).some((word) => declared.includes(word) && !COMMON_WORDS.includes(word)),
  );
  const own = projectFiles.findLast(({ path }) => isInside(files[0].path, dirname(path)));
  if (library === undefined || own === undefined) return undefined;

  const [build, run] = packages.howToRun(basename(own.path), start);
  const shown = printable(relative(project.folder, own.path));
  return new InputError(
    "missing-library",
    `the program needs ${printable(library)} from ${shown}, and a check fetches no libraries`,
    {
      hint: printable(
        `In that file's folder, build it with: ${build}. If it reads its case from a file, the check needs --input-file NAME. Check it there with: -- ${run}`,
      ),
    },
  );
}
