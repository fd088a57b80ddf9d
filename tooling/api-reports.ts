// Writes API Extractor's report of each entry to its package's `api/`. With --check, fails if one is out of date.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { entriesOf, LIBRARIES, ROOT } from "./libraries.ts";

const { check = false } = parseArgs({ options: { check: { type: "boolean" } } }).values;
const scratch = mkdtempSync(join(tmpdir(), "games-api-"));

/** The reports describe the built declarations, which are what users get. */
function configOf(library: string, entry: string): ExtractorConfig {
  const projectFolder = join(ROOT, "packages", library);
  const compilerOptions = { target: "es2023", module: "nodenext", strict: true, types: [], skipLibCheck: true };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: join(projectFolder, "dist", `${entry}.d.ts`),
      compiler: { overrideTsconfig: { compilerOptions, include: ["dist/*.d.ts"] } },
      newlineKind: "lf",
      apiReport: {
        enabled: true,
        reportFileName: entry,
        reportFolder: join(projectFolder, "api"),
        reportTempFolder: scratch,
        // A type that an export mentions is a promise too, even if this entry does not export it.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}

/** Returns whether all is well. */
function report(library: string): boolean {
  const folder = join(ROOT, "packages", library, "api");
  if (!check) rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const entries = entriesOf(library).map(({ file }) => file);
  const configs = entries.map((entry) => configOf(library, entry));
  const compilerState = CompilerState.create(configs[0] as ExtractorConfig);
  const results = configs.map((config) =>
    Extractor.invoke(config, {
      compilerState,
      localBuild: !check,
      printApiReportDiff: check,
      messageCallback(message): void {
        message.handled = !check && message.logLevel !== ExtractorLogLevel.Error;
        if (message.messageId === "console-preamble") message.handled = true;
      },
    }),
  );
  const strays = readdirSync(folder).filter((name) => !entries.some((entry) => name === `${entry}.api.md`));
  for (const name of strays) console.error(`${join(folder, name)} is the report of no entry.`);
  return strays.length === 0 && results.every(({ succeeded }) => succeeded);
}

const failed = LIBRARIES.filter((library) => !report(library));
rmSync(scratch, { recursive: true });
if (failed.length > 0) {
  const advice = check ? " If the change is on purpose, run `npm run api` and commit the reports." : "";
  console.error(`The API reports failed for ${failed.join(", ")}.${advice}`);
  process.exitCode = 1;
}
