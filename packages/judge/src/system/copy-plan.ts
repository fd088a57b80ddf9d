import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { foldersAbove, isInside, levelsUp } from "./list";

/** What lies at a path. */
export type PathContent =
  | { readonly kind: "file"; readonly bytes: Uint8Array }
  | { readonly kind: "link"; readonly target: string }
  | { readonly kind: "folder" };

/** A file that is copied from the disk with its mode and its times, which build tools compare. */
export interface OriginalFile {
  readonly kind: "original";
  readonly path: string;
}

/** The user's files that a copy is made of. Paths are absolute. */
export interface ProjectFiles {
  /** The folder that was given, or that of the file. */
  readonly folder: string;
  /** The code and the data. */
  readonly contents: ReadonlyMap<string, PathContent | OriginalFile>;
  /** The nearest `node_modules` above it. */
  readonly packagesAbove: string | undefined;
  /** The file in which the user says that the program finds its case. */
  readonly inputFile?: string | undefined;
}

/** A file, link or folder of a private copy. A `case` is a file that holds the case of the run. */
export type PlannedItem =
  Exclude<PathContent, { kind: "folder" }> | OriginalFile | { readonly kind: "case" } | PlannedFolder;

export interface PlannedFolder {
  readonly kind: "folder";
  readonly items: Map<string, PlannedItem>;
}

/** A program may look this many folders above its own. */
const ROOM_ABOVE = 3;

/**
 * What a private copy holds before each run. The user's folders lie some levels down, so that `../` has somewhere to go:
 * `/home/ada/kata/main.py` becomes `_/_/_/kata/main.py`.
 */
export class CopyPlan {
  readonly root: PlannedFolder = { kind: "folder", items: new Map([["tmp", { kind: "folder", items: new Map() }]]) };
  /** The user's folder that holds all the files, and its path in the copy. */
  private readonly top: string;
  private readonly topInCopy: string;
  private readonly files: string[] = [];

  /** `sources` take the place of the project's files, from which they may differ. */
  constructor(
    readonly project: ProjectFiles,
    sources: readonly { readonly path: string; readonly bytes: Uint8Array }[],
  ) {
    const { folder, contents, packagesAbove, inputFile = "" } = project;
    let top = folder;
    for (const path of [...contents.keys(), ...sources.map((file) => file.path)]) {
      while (!path.startsWith(top + sep) && !isInside(path, top) && dirname(top) !== top) top = dirname(top);
    }
    this.top = top;
    this.topInCopy = join("_/".repeat(Math.max(ROOM_ABOVE, levelsUp(inputFile))), basename(top) || "_");
    this.add(folder, { kind: "folder" });
    for (const [path, content] of contents) this.add(path, content);
    for (const { path, bytes } of sources) this.add(path, { kind: "file", bytes });
    if (packagesAbove !== undefined) this.root.items.set("node_modules", { kind: "link", target: packagesAbove });
  }

  /** The path, from the copy's root, that stands for a path of the user's. `onward` is a relative path to add to it. */
  placeOf(path: string, onward = "."): string {
    const fromTop = relative(this.top, path);
    // On Windows, no relative path leads to another drive. So `D:\kata` becomes `D\kata`.
    return join(this.topInCopy, isAbsolute(fromTop) ? fromTop.replace(":", "") : fromTop, onward);
  }

  /** Puts something at a path. Nothing happens if that lies outside the copy, or if a file or a folder is in the way. */
  add(path: string, content: PathContent | OriginalFile | { readonly kind: "case" }, onward = "."): void {
    const names = this.placeOf(path, onward).split(sep);
    const name = content.kind === "folder" ? undefined : names.pop();
    let folder: PlannedItem = this.root;
    for (const each of names) {
      if (each === ".." || folder.kind !== "folder") return;
      const next: PlannedItem = folder.items.get(each) ?? { kind: "folder", items: new Map() };
      folder.items.set(each, next);
      folder = next;
    }
    if (name === undefined || content.kind === "folder" || folder.kind !== "folder") return;
    if (folder.items.get(name)?.kind === "folder") return;
    folder.items.set(name, content);
    this.files.push(join(path, onward));
  }

  /**
   * The author may have run the program from a folder above its own. So each data file up there whose name appears in
   * `text` is also put in the working folder.
   */
  addDataFromAbove(workingFolder: string, text: string, isData: (path: string) => boolean): void {
    const { contents } = this.project;
    const taken = new Set(contents.keys());
    for (const above of foldersAbove(workingFolder).filter((folder) => isInside(folder, this.top))) {
      for (const [path, content] of contents) {
        const name = path.slice(above.length + 1);
        const isNamed = path.startsWith(above + sep) && text.includes(name.split(sep)[0] as string);
        const copy = join(workingFolder, name);
        if (isNamed && isData(path) && content.kind !== "link" && !taken.has(copy)) this.add(copy, content);
        taken.add(isNamed ? copy : path);
      }
    }
  }

  /** Puts the case in place of each file of this name, in any letter case. */
  replaceWithCase(name: string): void {
    const matching = this.files.filter((path) => basename(path).toLowerCase() === name.toLowerCase());
    for (const path of matching) {
      this.add(path, { kind: "case" });
      this.add(join(dirname(path), name), { kind: "case" });
    }
  }
}
