import { type Build, type Builder, CompileError } from "../node/build/builder";
import { prepareJavaScript } from "../node/hosts/javascript";

export async function buildJavaScript(builder: Builder): Promise<Build> {
  const { workspace, context, files } = builder;
  const texts = files.map((file) => ({ name: builder.nameOf(file), text: file.text }));
  const prepared = await prepareJavaScript(workspace, texts, context.functionNames);
  if ("syntaxError" in prepared) throw new CompileError(prepared.syntaxError.text, prepared.syntaxError.line);
  return { command: prepared.program, host: prepared.host, sources: builder.namedFiles() };
}
