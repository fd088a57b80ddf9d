import { dirname } from "node:path";
import type { Build, Builder } from "./builder";
import { buildC } from "./c/build";
import { codeOnly } from "./code";
import { buildCSharp, csharpStarts } from "./csharp/build";
import { buildJava, javaStarts } from "./java/build";
import { buildJavaScript } from "./javascript/build";
import { buildPython } from "./python/build";
import { isTestOrTool, type SourceFile } from "./source-file";
import type { Language, LanguageId } from "./table";

/** The languages that need more than a row. */
const OWN_FILES: Partial<Record<LanguageId, { build: typeof build; starts?(file: SourceFile): string[] }>> = {
  javascript: { build: buildJavaScript },
  typescript: { build: buildJavaScript },
  python: { build: buildPython },
  java: { build: buildJava, starts: javaStarts },
  c: { build: buildC },
  cpp: { build: buildC },
  csharp: { build: buildCSharp, starts: csharpStarts },
};

/** The places in a file where a program can start. One has a name only in a language where a file can have several. */
export function startsOf({ id, main }: Language, file: SourceFile): string[] {
  return OWN_FILES[id]?.starts?.(file) ?? (main?.test(codeOnly(file.text)) === false ? [] : [""]);
}

/** @throws CompileError */
export function build(builder: Builder): Promise<Build> {
  return (OWN_FILES[builder.language.id]?.build ?? buildByRow)(builder);
}

async function buildByRow(builder: Builder): Promise<Build> {
  const { language, entry, files, program } = builder;
  const helpers = files.filter(
    (file) =>
      file !== entry &&
      dirname(file.path) === dirname(entry.path) &&
      startsOf(language, file).length === 0 &&
      !isTestOrTool(builder.nameOf(file)),
  );
  const { compile = [], run = [] } =
    language.commands?.({
      tool: await builder.findTool(),
      entry: builder.argumentFor(entry),
      helpers: helpers.map((file) => builder.argumentFor(file)),
      program,
      optimises: builder.context.optimises === true,
      write: (name, text) => builder.context.workspace.write(name, text),
    }) ?? {};
  await builder.compile(compile);
  return {
    command: run,
    sources: builder.namedFiles([entry, ...helpers]),
    outputs: run.includes(program) ? builder.executable() : undefined,
  };
}
