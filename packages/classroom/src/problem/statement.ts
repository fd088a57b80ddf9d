import { posix } from "node:path";
import { PackageFolder } from "./package-folder";
import { caseText } from "./problem-package";

const STATEMENT_FOLDERS = ["statement", "problem_statement", "."];
/** Those that are easiest to read come first. */
const FORMS = ["md", "pdf", "html", "txt", "tex"];
const STATEMENT = new RegExp(String.raw`^problem(?:\.([\w-]+))?\.(${FORMS.join("|")})$`, "i");
const PICTURE = /\.(png|jpe?g|gif|svg|webp)$/i;

/** What a student is given to read. */
export interface Statement {
  /** The statement, if it is in Markdown. */
  readonly markdown?: string | undefined;
  /** The name of its file in `files`, if it has another form. */
  readonly file?: string | undefined;
  /** The files that go with it, by their paths in a handout. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** The format's own statements, English first. A README is one only if there is no other: it may be the setter's notes. */
function statementPaths(folder: PackageFolder): string[] {
  const paths = STATEMENT_FOLDERS.flatMap((each) => folder.list(each));
  const ranked = paths.flatMap((path) => {
    const [, language = "en", form] = STATEMENT.exec(posix.basename(path).toLowerCase()) ?? [];
    return form ? [{ path, rank: FORMS.indexOf(form) + (language === "en" ? 0 : FORMS.length) }] : [];
  });
  if (ranked.length === 0) return paths.filter((path) => path.toLowerCase() === "readme.md");
  return ranked.sort((a, b) => a.rank - b.rank).map(({ path }) => path);
}

function isMarkdown(path: string): boolean {
  return /\.md$/i.test(path);
}

/** The heading that a Markdown statement opens with. */
export function statementTitle(folder: PackageFolder): string | undefined {
  const [path] = statementPaths(folder);
  return path && isMarkdown(path) ? /^\s*# +(.*\S)/.exec(folder.text(path))?.[1] : undefined;
}

/** A package's statements, the pictures that they name, and its attachments. A solution can lie beside those, and is left. */
export function readStatement(root: string): Statement {
  const folder = new PackageFolder(root);
  const paths = statementPaths(folder);
  const [first] = paths;
  const markdown = first !== undefined && isMarkdown(first) ? caseText(folder.text(first)) : undefined;
  const files = new Map<string, Uint8Array>();
  for (const path of paths) {
    const [bytes, home] = [folder.bytes(path), posix.dirname(path)];
    if (path !== first || markdown === undefined) files.set(posix.basename(path), bytes);
    const text = Buffer.from(bytes).toString();
    const neighbours = folder.list(home).flatMap((each) => (each === "data" ? [] : [each, ...folder.list(each)]));
    for (const picture of neighbours.filter((each) => PICTURE.test(each))) {
      const name = posix.relative(home, picture);
      // LaTeX may leave out the extension.
      if (text.includes(name) || text.includes(`{${name.replace(PICTURE, "")}}`))
        files.set(name, folder.bytes(picture));
    }
  }
  for (const path of folder.list("attachments")) if (!folder.isFolder(path)) files.set(path, folder.bytes(path));
  return { markdown, file: markdown === undefined ? first && posix.basename(first) : undefined, files };
}
