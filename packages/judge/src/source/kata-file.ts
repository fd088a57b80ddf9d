/** Where the kata's file is put, from the working folder. Visual Studio runs a program two or three folders down. */
export function kataFilePaths(name: string): string[] {
  return ["", "../", "../../", "../../../"].map((up) => up + name);
}
