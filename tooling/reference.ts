// Writes TypeDoc's reference to `reference/`, with one module for each entry, named as it is imported.
import { join } from "node:path";
import { Application, Converter, type DeclarationReflection, ReflectionKind } from "typedoc";
import { entriesOf, LIBRARIES, ROOT } from "./libraries.ts";

const entries = LIBRARIES.flatMap((library) =>
  entriesOf(library).map(({ specifier, file }) => ({ specifier, source: `${library}/src/${file}` })),
);

const app = await Application.bootstrap({
  name: "games",
  entryPoints: entries.map(({ source }) => join(ROOT, "packages", `${source}.ts`).replaceAll("\\", "/")),
  tsconfig: join(ROOT, "tooling/tsconfig.reference.json"),
  readme: "none",
  excludeInternal: true,
  // `npm run typecheck` finds those.
  skipErrorChecking: true,
  disableSources: true,
  validation: { notExported: false },
});

app.converter.on(Converter.EVENT_CREATE_DECLARATION, (_context, module: DeclarationReflection): void => {
  if (!module.kindOf(ReflectionKind.Module)) return;
  const entry = entries.find(({ source }) => [module.name, `${module.name}/index`].includes(source));
  if (entry) module.name = entry.specifier;
});

const project = await app.convert();
if (project) await app.generateDocs(project, join(ROOT, "reference"));
if (app.logger.hasErrors()) process.exitCode = 1;
