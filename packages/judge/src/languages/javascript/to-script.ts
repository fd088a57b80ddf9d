// An engine evaluates an ES module only once, and hides what it does not export. So each file becomes a function:
//
//     import { a } from "fs";        return function* () { "use strict"; __file.define({ b: () => b }, […]);
//     export const b = a + 1;   →        yield; const { a } = __file.imported; const b = a + 1; }
//
// At the `yield`, evaluator.cjs loads the files that it imports. All that is added goes on the first line.
import type { Identifier, Literal, ModuleDeclaration, Node, Pattern, Program, Statement } from "acorn";
import { ancestor } from "acorn-walk";
import { parse } from "./parse";
import type { Binding, Import, ParseError, Script, SourceText } from "./script";

/** Turns JavaScript, whether a script or an ES module, into a {@link Script}. */
export function toScript({ name, text }: SourceText, functionNames: readonly string[]): Script | ParseError {
  const program = parse(text);
  if (!("body" in program)) return program;
  const conversion = new Conversion(text, program);
  const { imports, exports, isAsync } = conversion;
  const isModule = program.sourceType === "module";
  const isStrict = isModule || program.body.some((each) => "directive" in each && each.directive === "use strict");

  const getters = [...exports].map(([exported, local]) => `[${JSON.stringify(exported)}]: () => ${local}`);
  const candidates = functionNames.map((each) => `() => ${each}`);
  const start = `${isStrict ? '"use strict"; ' : ""}__file.define({ ${getters} }, [${candidates}]);`;
  const body = `${conversion.result()}\n}`;
  if (!isModule) return { name, code: `return function () { ${start} ${body}`, isModule, imports };

  const head = `return ${isAsync ? "async " : ""}function* () { ${start} yield;`;
  const locals = imports.flatMap(({ bindings }) => bindings.map(({ local }) => local));
  // A neighbour can change a variable that it exports. Only `with` follows that, but it makes every global slower.
  const code = imports.some(({ specifier }) => specifier.startsWith("."))
    ? `with (__file.imported) ${head} ${body}`
    : `${head} const { ${locals} } = __file.imported; ${body}`;
  return { name, code, isModule, imports };
}

/** Takes out of a text what only a module may hold, and notes what that said. */
class Conversion {
  readonly imports: Import[] = [];
  /** The variable behind each name that is exported. */
  readonly exports = new Map<string, string>();
  isAsync = false;
  private readonly edits: { readonly start: number; readonly end: number; readonly text: string }[] = [];

  constructor(
    private readonly text: string,
    program: Program,
  ) {
    if (text.startsWith("#!")) this.replace(0, 2, "//");
    for (const statement of program.body) this.convert(statement);
    const noteAwait = (ancestors: readonly Node[]): void => {
      this.isAsync ||= !ancestors.some(({ type }) => type.includes("Function"));
    };
    ancestor(program, {
      MetaProperty: ({ meta, start, end }) => meta.name === "import" && this.replace(start, end, "__file.meta"),
      ImportExpression: ({ start }) => this.replace(start, start + "import".length, "__file.import"),
      AwaitExpression: (_node, _state, ancestors) => noteAwait(ancestors),
      ForOfStatement: (node, _state, ancestors) => node.await && noteAwait(ancestors),
    });
  }

  result(): string {
    const edits = this.edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
    const pieces = edits.map(({ start, text }, index) => this.text.slice(edits[index - 1]?.end ?? 0, start) + text);
    return pieces.join("") + this.text.slice(edits.at(-1)?.end ?? 0);
  }

  private convert(node: Statement | ModuleDeclaration): void {
    if (node.type === "ImportDeclaration") {
      const bindings = node.specifiers.map((each): Binding => {
        const local = each.local.name;
        if (each.type === "ImportSpecifier") return { local, imported: nameOf(each.imported) };
        return { local, imported: each.type === "ImportDefaultSpecifier" ? "default" : "*" };
      });
      this.addImport(node, node.source, bindings);
    } else if (node.type === "ExportAllDeclaration") {
      const { exported } = node;
      this.addImport(node, node.source, exported ? [this.passOn("*", nameOf(exported))] : [], !exported);
    } else if (node.type === "ExportNamedDeclaration") {
      const { declaration, source, specifiers } = node;
      if (source) {
        const bindings = specifiers.map(({ local, exported }) => this.passOn(nameOf(local), nameOf(exported)));
        this.addImport(node, source, bindings);
        return;
      }
      const declared = declaration?.type === "VariableDeclaration" ? declaration.declarations : [declaration];
      for (const name of declared.flatMap((each) => variablesOf(each?.id))) this.exports.set(name, name);
      for (const { local, exported } of specifiers) this.exports.set(nameOf(exported), nameOf(local));
      this.replace(node.start, declaration?.start ?? node.end, ";");
    } else if (node.type === "ExportDefaultDeclaration") {
      const { declaration } = node;
      const name = "id" in declaration ? declaration.id?.name : undefined;
      this.exports.set("default", name ?? "__default");
      this.replace(node.start, declaration.start, name ? ";" : ";const __default =");
      this.replace(node.end, node.end, ";");
    }
  }

  private addImport({ start, end }: Node, source: Literal, bindings: Binding[], exportsAll = false): void {
    this.imports.push({ specifier: nameOf(source), bindings, exportsAll });
    this.replace(start, end, ";");
  }

  /** Exports another module's name, through a variable of our own. */
  private passOn(imported: string, exported: string): Binding {
    const local = `__passed${this.exports.size}`;
    this.exports.set(exported, local);
    return { local, imported };
  }

  /** The line ends stay, so that every line keeps its number. */
  private replace(start: number, end: number, text: string): void {
    this.edits.push({ start, end, text: text + this.text.slice(start, end).replace(/./g, "") });
  }
}

function nameOf(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}

function variablesOf(pattern: Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ObjectPattern":
      return pattern.properties.flatMap((each) => variablesOf(each.type === "Property" ? each.value : each));
    case "ArrayPattern":
      return pattern.elements.flatMap(variablesOf);
    case "RestElement":
      return variablesOf(pattern.argument);
    case "AssignmentPattern":
      return variablesOf(pattern.left);
    default:
      return [];
  }
}
