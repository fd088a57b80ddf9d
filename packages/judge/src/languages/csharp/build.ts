import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, printable } from "@games/core-text";
import { entriesOf, isInside } from "../../system/list";
import { writeWithFolders } from "../../system/workspace";
import { type Build, type Builder, CompileError } from "../builder";
import { type Outline, outline } from "../outline";
import { isInBuildFolder, type SourceFile } from "../source-file";
import { hasExtension } from "../table";
import host from "./Host.cs?raw";
import standIns from "./StandIns.cs?raw";
import { withStandIns } from "./stand-ins";

const COMPILER_OPTIONS = [
  ...["-nologo", "-nostdlib", "-warn:0", "-unsafe", "-debug:embedded", "-utf8output"],
  // Since .NET 10, a file that is run without a project may start with `#!` and `#:` lines.
  "-features:FileBasedProgram",
];
/** The compiler is set up for long builds. For one small program, these save it 7% of its time. */
const SHORT_RUN = {
  DOTNET_gcServer: "0",
  DOTNET_gcConcurrent: "0",
  DOTNET_TieredPGO: "0",
  DOTNET_TC_CallCounting: "0",
};
const IMPLICIT_USINGS = ["", ".Collections.Generic", ".IO", ".Linq", ".Net.Http", ".Threading", ".Threading.Tasks"]
  .map((name) => `global using global::System${name};\n`)
  .join("");
/** What may stand before a file's first statement or declaration. */
const PREAMBLE = /^[ \t]*#.*|\b(?:global\s+)?using\s+(?:static\s+)?[\w.:]+\s*(?:=[^;]*)?;|\[[^[\]]*\]/gm;
const DECLARATION =
  /^\s*(?:$|(?:(?:public|internal|file|static|sealed|abstract|partial|readonly|ref|unsafe)\s+){0,6}(?:namespace|class|struct|interface|enum|record|delegate)\b)/;
/** What a host can neither see nor put back: threads, handlers that outlive `Main`, and settings of the process. */
const BEYOND_HOST =
  /\bThread\b(?!\s*[.;])|\b(?:LongRunning|ProcessExit|UnhandledException|SetEnvironmentVariable|SetSwitch|SetData)\b/;
/** These start Host.cs, and keep .NET from compiling its library's hot code again, which takes a quarter of a host's time. */
const HOST_PROPERTIES = { STARTUP_HOOKS: "program", "System.Runtime.TieredCompilation": false };

/** The classes with a `Main`; or, for a file of top-level statements, one start with no name. */
export function csharpStarts(file: SourceFile): string[] {
  return hasStatements(file) ? [""] : [...new Set(outline(file).mains.map((scopes) => scopes.join(".")))];
}

/**
 * Calls the SDK's compiler directly. `dotnet build` would need a package source, and refuses .NET Framework projects.
 * A project and those that it refers to become one program.
 */
export async function buildCSharp(builder: Builder): Promise<Build> {
  const dotnet = await builder.findTool();
  const { entry, start, files, job } = builder;
  const { compiler, references, version } = findSdk(dotnet);
  const project = projectOf(entry, files);
  const wanted = project === undefined ? neededFiles(entry, files) : filesOfProject(project, files);
  const sources = [
    entry,
    ...wanted.filter((file) => file !== entry && !hasStatements(file) && !isInBuildFolder(builder.nameOf(file))),
  ];
  for (const file of sources) writeWithFolders(join(builder.folder, builder.nameOf(file)), withStandIns(file, sources));

  const write = (name: string, text: string): string => writeWithFolders(join(job.folder, name), text);
  const { usesHosts, optimises } = builder.context;
  const hasHost = usesHosts && !sources.some((file) => BEYOND_HOST.test(outline(file).code));
  const ours = [write("StandIns.cs", standIns), ...(hasHost ? [write("Host.cs", host)] : [])];
  const assembly = join(job.folder, "program.dll");
  const words = [
    ...COMPILER_OPTIONS,
    ...(optimises ? ["-optimize"] : []),
    `-out:"${assembly}"`,
    ...(start === "" ? [] : [`-main:${start}`]),
    ...references.map((path) => `-r:"${path}"`),
    ...[...ours, ...sources.map((file) => builder.argumentFor(file))].map((path) => `"${path}"`),
  ];
  // The words are too many for a command line on Windows.
  const command = [dotnet, compiler, "-noconfig", `@${write("options.rsp", words.join("\n"))}`];
  let message = await builder.tryToCompile([...command, write("usings.cs", IMPLICIT_USINGS)], SHORT_RUN);
  // The implicit usings can make a name ambiguous in a program that was written without them.
  if (message?.includes("CS0104")) message = await builder.tryToCompile(command, SHORT_RUN);
  if (message !== undefined) throw new CompileError(message);

  const configuration = (properties: object): string => {
    const configProperties = {
      "System.Globalization.PredefinedCulturesOnly": false,
      "System.GC.Concurrent": false,
      ...properties,
    };
    const framework = { name: "Microsoft.NETCore.App", version };
    return JSON.stringify({ runtimeOptions: { framework, rollForward: "Major", configProperties } });
  };
  const hostConfiguration = builder.context.workspace.write("host.runtimeconfig.json", configuration(HOST_PROPERTIES));
  // This is where Visual Studio runs it, so that `..\..\` leads to the same files.
  const outputFolder = /\bSdk\s*=/.test(project?.text ?? "") ? "bin/Debug/net" : "bin/Debug";
  return {
    command: [dotnet, "program.dll"],
    host: hasHost ? [dotnet, "exec", "--runtimeconfig", hostConfiguration, "program.dll"] : undefined,
    sources,
    outputs: new Map([
      ["program.dll", readFileSync(assembly)],
      ["program.runtimeconfig.json", Buffer.from(configuration({}))],
    ]),
    workingFolder: project && join(dirname(project.path), outputFolder),
  };
}

/** The newest compiler and class library of a .NET installation. */
function findSdk(dotnet: string): { compiler: string; references: string[]; version: string } {
  const newestIn = (parent: string): string => {
    const names = entriesOf(parent).flatMap(({ name }) => (/\d/.test(name) ? name : []));
    return join(parent, names.sort(new Intl.Collator("en", { numeric: true }).compare).at(-1) ?? "");
  };
  const root = dirname(dotnet);
  const compiler = join(newestIn(join(root, "sdk")), "Roslyn/bincore/csc.dll");
  const library = newestIn(join(newestIn(join(root, "packs/Microsoft.NETCore.App.Ref")), "ref"));
  if (!existsSync(compiler) || !existsSync(library)) {
    const message = `the .NET SDK in ${printable(realpathSync(root))} lacks its compiler or its class library`;
    throw new InputError("broken-tool", message, { hint: "Install the SDK again." });
  }
  const references = entriesOf(library).flatMap(({ name }) => (name.endsWith(".dll") ? join(library, name) : []));
  return { compiler, references, version: `${basename(library).slice("net".length)}.0` };
}

function hasStatements(file: SourceFile): boolean {
  return !DECLARATION.test(outline(file).code.replace(PREAMBLE, " "));
}

/** The nearest project file above a source. */
function projectOf(file: SourceFile, files: readonly SourceFile[]): SourceFile | undefined {
  return files
    .filter(({ path }) => hasExtension(path, [".csproj"]) && isInside(file.path, dirname(path)))
    .sort((a, b) => dirname(b.path).length - dirname(a.path).length)[0];
}

/** The sources of a project, and of those that it refers to. An old project lists its files; a new one takes them all. */
function filesOfProject(main: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const listed = ({ path, text }: SourceFile, element: string, attribute: string): SourceFile[] =>
    [...text.matchAll(new RegExp(`<${element}\\s+${attribute}="([^"]+)"`, "g"))].flatMap(([, name = ""]) => {
      const wanted = resolve(dirname(path), name.replaceAll("\\", "/")).toLowerCase();
      return files.filter((file) => file.path.toLowerCase() === wanted);
    });
  const projects = new Set([main]);
  const sources = new Set<SourceFile>();
  for (const project of projects) {
    for (const other of listed(project, "ProjectReference", "Include")) projects.add(other);
    const [included, removed] = [listed(project, "Compile", "Include"), listed(project, "Compile", "Remove")];
    const takesAll = included.length === 0 || /\bSdk\s*=/.test(project.text);
    const inFolder = takesAll ? files.filter((file) => projectOf(file, files)?.path === project.path) : [];
    for (const file of [...included, ...inFolder]) if (!removed.includes(file)) sources.add(file);
  }
  return [...sources].filter(({ path }) => hasExtension(path, [".cs"]) && !/AssemblyInfo\.cs$/i.test(path));
}

/** Without a project, the neighbours that declare something which the program uses. The rest may be other programs. */
function neededFiles(entry: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const loose = files.filter((file) => projectOf(file, files) === undefined && !hasStatements(file)).map(outline);
  const isProgram = ({ mains }: Outline): number => Number(mains.length > 0);
  const needed = [outline(entry)];
  for (const user of needed) {
    for (const other of loose.sort((a, b) => isProgram(a) - isProgram(b))) {
      const extensionMethods = other.code.match(/\b\w+(?=\s*(<[\w\s,]+>)?\(\s*this\s)/g) ?? [];
      const isWanted =
        other.words.has("global") || [...other.types, ...extensionMethods].some((name) => user.words.has(name));
      const isRival =
        !other.words.has("partial") && needed.some(({ types }) => types.some((type) => other.types.includes(type)));
      if (isWanted && !isRival && !needed.includes(other)) needed.push(other);
    }
  }
  return needed.map(({ file }) => file);
}
