const NOTEBOOKS_AND_ARCHIVES = "ipynb sb3 zip tar gz tgz bz2 xz zst 7z rar";
/** Shell scripts are left out: they usually only start the program. */
const OTHER_LANGUAGES =
  "adb asm bas clj cob cr dart el elm erl ex exs f f90 fs fsx groovy hs jl kt lisp lua m ml nim pas pde php pl pp r rkt scala scm swift vb zig";
const EXTENSION = new RegExp(`\\.(${`${NOTEBOOKS_AND_ARCHIVES} ${OTHER_LANGUAGES}`.replaceAll(" ", "|")})$`, "i");

/** Whether a file may hold a program, in a form that no check can run. */
export function isOtherWork(name: string): boolean {
  return EXTENSION.test(name);
}
